"""When the loop stops, what it fixes next and what it hands over. No model has a say."""

from collections.abc import Sequence

from agents.codegen.examples import EXAMPLE_TEST
from agents.codegen.executor import PROGRAM, TESTS
from agents.codegen.job import Attempt, Fault, Research, Result, Work
from agents.codegen.settings import CodeSettings
from agents.codegen.testfiles import asserts_something, declared_tests
from agents.codegen.verdict import Outcome
from agents.codegen.wording import say
from studyfiles.showing import one_line


def distinct_readings(research: Research) -> list[str]:
    readings = [one_line(reading) for reading in research.readings]
    return list({r.lower().rstrip("."): r for r in readings if r}.values())


def spent(work: Work, now: float, settings: CodeSettings) -> str:
    """Why no further model call may be made, or nothing."""
    if now >= work.ends:
        return say("limit.time")
    return say("limit.tokens") if work.tokens >= settings.max_tokens else ""


def has_passed(work: Work) -> bool:
    return bool(work.attempts) and work.attempts[-1].verdict.passed


def reason_to_stop(work: Work, now: float, settings: CodeSettings) -> str:
    """Why a failed pass is the last one, or nothing."""
    if why := work.stopped or spent(work, now, settings):
        return why
    return say("limit.passes") if work.passes >= settings.max_passes else ""


def plain_faults(attempt: Attempt) -> dict[Fault, str]:
    """The faults that need no interpreting, since the message is the fix."""
    faults = {}
    for fault, file in ((Fault.CODE, PROGRAM), (Fault.TESTS, TESTS)):
        if found := [str(f) for f in attempt.verdict.lint if f.fatal and f.file == file]:
            faults[fault] = "\n".join(found[:5])
    if not declared_tests(attempt.tests):
        faults.setdefault(Fault.TESTS, say("verdict.no_tests"))
    elif not asserts_something(attempt.tests):
        faults.setdefault(Fault.TESTS, say("verdict.no_assertions"))
    return faults


def at_fault(attempt: Attempt, blamed: Fault) -> Fault:
    """The Interpreter's view holds, unless no change to the tests could help."""
    failed = attempt.verdict.with_outcome(Outcome.FAILED)
    if attempt.verdict.program_failed or any(EXAMPLE_TEST in case.name for case in failed):
        return Fault.CODE
    return blamed


def best(attempts: Sequence[Attempt]) -> int:
    """The index of the best attempt. Of equals it is the earliest, whose tests changed least."""

    def merit(index: int) -> tuple[float, ...]:
        verdict = attempts[index].verdict
        passes = len(verdict.with_outcome(Outcome.PASSED))
        loads = not any(finding.fatal and finding.file == PROGRAM for finding in verdict.lint)
        share = passes / max(len(verdict.cases), 1)
        return verdict.passed, loads, share, not verdict.program_failed, passes, verdict.coverage

    return max(range(len(attempts)), key=merit)


def changed_and_dropped(versions: Sequence[str]) -> tuple[list[str], list[str]]:
    """The tests that the last version of a file has changed or lost since each first appeared."""
    first: dict[str, str] = {}
    for version in versions:
        first |= {name: body for name, body in declared_tests(version).items() if name not in first}
    last = declared_tests(versions[-1])
    changed = [name for name, body in last.items() if body != first[name]]
    return changed, [name for name in first if name not in last]


def result_of(work: Work) -> Result:
    index = best(work.attempts)
    earlier = [work.job.result.attempt] if work.job.result else []
    history = [*earlier, *work.attempts[: index + 1]]
    changed, dropped = changed_and_dropped([attempt.tests for attempt in history])
    return Result(
        attempt=work.attempts[index],
        passes=work.passes,
        stopped=work.stopped,
        changed=changed,
        dropped=dropped,
        same_code=any(attempt.code == history[-1].code for attempt in earlier),
    )
