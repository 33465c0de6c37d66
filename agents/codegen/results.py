"""How the end of the work is put to the person."""

from collections.abc import Iterator

from agents.codegen.executor import PROGRAM, TESTS
from agents.codegen.job import Job, Result
from agents.codegen.wording import say
from agents.pipeline import File, Line, Step, Style
from agents.prompts import clipped

# With the rest of the result, this fits one Discord message.
_OUTPUT_SHOWN = 800
_CHANGE_SHOWN = 200


def outcome_of(job: Job) -> str:
    return "passed" if job.result and job.result.attempt.verdict.passed else "failed"


def result_step(job: Job, result: Result) -> Step:
    sources = {PROGRAM: result.attempt.code, TESTS: result.attempt.tests}
    return Step(
        lines=(*_verdict_lines(result), *_detail_lines(job, result)),
        files=tuple(File(name, text.encode()) for name, text in sources.items() if text),
        completed=True,
        outcome=outcome_of(job),
    )


def empty_handed_step(job: Job, why: str) -> Step:
    headline = say("result.kept" if job.result else "result.nothing")
    lines = (Line(headline, Style.STRONG), Line(why))
    return Step(lines=lines, completed=True, outcome=outcome_of(job))


def _verdict_lines(result: Result) -> Iterator[Line]:
    verdict, passes = result.attempt.verdict, say.counted(result.passes, "pass")
    if verdict.passed:
        yield Line(say("result.passed", figures=verdict.figures, passes=passes), Style.STRONG)
        return
    yield Line(say("result.failed", passes=passes), Style.STRONG)
    figures = [say("result.figures", figures=verdict.figures)] if verdict.cases else []
    yield Line("\n".join([*figures, *verdict.problems[:5], result.stopped]))


def _detail_lines(job: Job, result: Result) -> Iterator[Line]:
    if job.reading:
        yield Line(say("result.reading", reading=clipped(job.reading, _CHANGE_SHOWN)))
    if job.changes:
        yield Line(say("result.change", change=clipped(job.changes[-1], _CHANGE_SHOWN)))
    if result.same_code:
        yield Line(say("result.same_code"))
    for sentence, names in (("result.changed", result.changed), ("result.dropped", result.dropped)):
        if names:
            yield Line(say(sentence, names=", ".join(names)))
    if output := result.attempt.verdict.program_output.strip():
        yield Line(say("result.output"))
        yield Line(clipped(output, _OUTPUT_SHOWN), Style.CODE)
    if job.sources:
        yield Line(say("result.sources"), Style.NOTE)
        yield from (Line(address, Style.LINK) for address in job.sources)
