"""When the loop stops, what it fixes next and what it hands over. No model has a say."""

import difflib
import re
from collections.abc import Sequence

from agents.codegen.examples import EXAMPLE_TEST
from agents.codegen.executor import PROGRAM, TESTS
from agents.codegen.job import Attempt, CodeJob, CodeWork, Result
from agents.codegen.settings import CodeSettings
from agents.codegen.testfiles import asserts_something, declared_tests
from agents.codegen.usage import takes_input
from agents.codegen.verdict import Case, CodeGrade, Outcome, Verdict, some
from agents.codegen.wording import say
from languages.sentences import Words

_HEARD_IN_A_PASS = 4


def spent(work: CodeWork, now: float, settings: CodeSettings) -> Words:
    """Why no further model call may be made, or nothing."""
    if now >= work.ends:
        return say("limit.time")
    return say("limit.tokens") if work.tokens >= settings.max_tokens else ""


def has_passed(work: CodeWork) -> bool:
    return any(attempt.verdict.passed for attempt in work.attempts)


def reason_to_stop(work: CodeWork, now: float, settings: CodeSettings) -> Words:
    """With nothing to write, what is left is to run the tests that remain, which is no pass."""
    if why := work.stopped or spent(work, now, settings):
        return why
    return say("limit.passes") if work.fixes and work.passes >= settings.max_passes else ""


def add_doubts(attempt: Attempt, work: CodeWork) -> None:
    """What the loop asks of a pass, beyond what any folder must meet."""
    verdict = attempt.verdict
    if work.job.usage is None and lacks_a_command(work.job, attempt):
        verdict.add(CodeGrade.UNTRUSTED, say("verdict.not_tried"))
    if verdict.cases and not asserts_something(attempt.tests):
        verdict.add(CodeGrade.UNTRUSTED, say("verdict.no_assertions"))
    # An earlier test that a change outdates casts no doubt on the rest.
    overruled = set(work.overruled) - declared_tests(work.earlier_tests).keys()
    unquestioned = {case.test for case in verdict.with_outcome(Outcome.PASSED)} - overruled
    if len(overruled) > len(unquestioned):
        verdict.add(CodeGrade.UNTRUSTED, say("verdict.mostly_wrong"))


def merit(attempt: Attempt) -> tuple[int, ...]:
    verdict = attempt.verdict
    passes = verdict.with_outcome(Outcome.PASSED)
    loads = not any(remark.fatal and remark.file == PROGRAM for remark in verdict.lint)
    examples = sum(EXAMPLE_TEST in case.name for case in passes)
    return verdict.passed, loads, examples, not verdict.program_failed, len(passes)


def best(attempts: Sequence[Attempt]) -> Attempt:
    """Of equals it is the earliest: a rewrite has to do better to take the first one's place."""
    return max(attempts, key=merit)


def furthest(attempts: Sequence[Attempt]) -> Attempt:
    """The one to go on from. Of equals it is the latest, which may be part of the way there."""
    return max(reversed(attempts), key=merit)


def should_start_afresh(work: CodeWork) -> bool:
    """After a repair that gained nothing: shown its own code again, a model makes the same one."""
    is_second_repair = len(work.versions) == 2 and not work.job.result
    return is_second_repair and best(work.attempts) is work.attempts[0]


def lacks_a_command(job: CodeJob, attempt: Attempt) -> bool:
    """Whether the trouble is the command that the program is tried with."""
    if job.usage is None:
        return bool(job.research and job.research.is_program) or takes_input(attempt.code)
    missing, verdict = job.usage.missing(job.inputs), attempt.verdict
    complained = any(name in verdict.program_output for name in missing)
    return job.usage.stdin in missing or (verdict.program_failed and complained)


def is_plainly_the_code(job: CodeJob, attempt: Attempt) -> bool:
    """Whether the code has a fault that no change to the tests could mend."""
    verdict = attempt.verdict
    failed = verdict.with_outcome(Outcome.FAILED)
    asked_for = re.findall(r"\w+", f"{job.interface} {job.request} {job.change}")
    absent = re.findall(r"cannot import name '(\w+)' from 'main'", "".join(c.error for c in failed))
    return (
        verdict.program_failed
        or any(remark.fatal and remark.file == PROGRAM for remark in verdict.lint)
        or any(EXAMPLE_TEST in case.name or not (case.test or case.is_broken) for case in failed)
        or any(name in asked_for for name in absent)
        or (verdict.grade is CodeGrade.FAILING and not failed)
    )


def needs_new_tests(attempt: Attempt) -> bool:
    """Whether the file is of no use as it stands."""
    verdict = attempt.verdict
    failed = verdict.with_outcome(Outcome.FAILED)
    return (
        not (declared_tests(attempt.tests) and asserts_something(attempt.tests))
        or any(case.is_broken and not case.test for case in failed)
        or (not failed and any(remark.fatal and remark.file == TESTS for remark in verdict.lint))
    )


def disputed(verdict: Verdict, work: CodeWork) -> list[Case]:
    """One failure of each test that works, disagrees with the code and may still be heard."""
    failed = reversed(verdict.with_outcome(Outcome.FAILED))
    cases = {case.test: case for case in failed if case.test and not case.is_broken}
    heard = [case for case in reversed(cases.values()) if case.test not in standoffs(work)]
    return heard[:_HEARD_IN_A_PASS]


def standoffs(work: CodeWork) -> set[str]:
    """Tests that were overruled, rewritten and overruled again. They stay, for the person to judge.

    A weak model blames the test every time, so dropping them would let any code pass.
    """
    return {test for test in work.overruled if work.overruled.count(test) > 1}


def is_settled(case: Case, work: CodeWork) -> bool:
    """A test that was upheld is heard once more, if a second version gives the same result.

    Heard without end, any test would be overruled by chance.
    """
    agreeing = sum(
        any((other.name, other.error) == (case.name, case.error) for other in attempt.verdict.cases)
        for attempt in work.attempts
    )
    return work.upheld.count(case.test) >= min(agreeing, 2)


def changed_and_dropped(versions: Sequence[str]) -> tuple[list[str], list[str]]:
    """The tests that the last version of a file has changed or lost since each first appeared."""
    first: dict[str, str] = {}
    for version in versions:
        first |= {name: body for name, body in declared_tests(version).items() if name not in first}
    last = declared_tests(versions[-1])
    changed = [name for name, body in last.items() if body != first[name]]
    return changed, [name for name in first if name not in last]


def result_of(work: CodeWork) -> Result:
    attempt = best(work.attempts)
    changed, dropped = changed_and_dropped([work.earlier_tests, *work.test_history, attempt.tests])
    before = work.job.result.attempt.code if work.job.result else None
    return Result(
        attempt=attempt.model_copy(update={"verdict": _with_rulings(attempt, work)}),
        passes=work.passes,
        stopped=work.stopped,
        changed=changed,
        dropped=dropped,
        same_code=before == attempt.code,
        diff="" if before is None else _diff(before, attempt.code),
    )


def _with_rulings(attempt: Attempt, work: CodeWork) -> Verdict:
    """Code is not called failing on the word of tests that were just found to be wrong."""
    verdict = attempt.verdict
    failed = [case.test for case in verdict.with_outcome(Outcome.FAILED) if not case.is_broken]
    dropped = set(work.overruled) - declared_tests(work.tests).keys()
    wrong = {*(work.rewrite or ()), *dropped, *standoffs(work)}
    if not failed or not wrong.issuperset(failed) or is_plainly_the_code(work.job, attempt):
        return verdict
    problems = list(verdict.problems)
    if blamed := [test for test in failed if test not in standoffs(work)]:
        problems.append(say("verdict.overruled", names=some(blamed)))
    return verdict.model_copy(update={"shortfall": CodeGrade.UNTRUSTED, "problems": problems})


def _diff(before: str, after: str) -> str:
    versions = (before.splitlines(), after.splitlines())
    return "\n".join(difflib.unified_diff(*versions, f"a/{PROGRAM}", f"b/{PROGRAM}", lineterm=""))
