"""What each agent is shown. Quality assurance is never shown the code."""

import re

from agents.codegen.job import Attempt, Fault, Job, Work
from agents.codegen.limits import LONGEST_REQUEST
from agents.codegen.verdict import Outcome
from agents.prompts import Prompts, clipped

_LONGEST_FILE = 40_000
_FAILURES_SHOWN = 2
_FAILURE_LENGTH = 600


def for_researcher(job: Job) -> str:
    earlier = job.research.interface if job.research else ""
    return _blocks(**_wishes(job), interface_so_far=earlier)


def for_programmer(work: Work, prompts: Prompts) -> str:
    return prompts(
        "fix_code" if work.code else "write_code",
        specification=_specification(work.job),
        code=_blocks(current_code=_fenced(work.code)),
        advice=_blocks(to_fix=work.fixes.get(Fault.CODE, "")),
    )


def for_qa(work: Work, prompts: Prompts) -> str:
    return prompts(
        "fix_tests" if work.tests else "write_tests",
        specification=_specification(work.job),
        tests=_blocks(current_tests=_fenced(work.tests)),
        advice=_blocks(to_fix=without_code(work.fixes.get(Fault.TESTS, ""), work.code)),
    )


def for_interpreter(job: Job, attempt: Attempt, prompts: Prompts) -> str:
    files = _blocks(code=_fenced(attempt.code), tests=_fenced(attempt.tests), log=log_of(attempt))
    return prompts("read_log", specification=_specification(job), files=files)


def log_of(attempt: Attempt) -> str:
    verdict = attempt.verdict
    failures = verdict.with_outcome(Outcome.FAILED)[:_FAILURES_SHOWN]
    parts = [*verdict.problems, *(clipped(case.message, _FAILURE_LENGTH) for case in failures)]
    if verdict.program_failed:
        parts.append(verdict.program_output[-_FAILURE_LENGTH:])
    if not verdict.cases:
        parts.append(verdict.test_output[-_FAILURE_LENGTH:])
    elif not failures:
        parts += [f"{file}, never run: {lines}" for file, lines in verdict.missed.items()]
    return re.sub(r"^\s*\^+\n", "", "\n".join(parts), flags=re.M)


def without_code(advice: str, code: str) -> str:
    """The Interpreter has seen the code, and may quote it although it was told not to."""
    for line in map(str.strip, code.splitlines()):
        if len(line) > 12 and not line.startswith(("def ", "class ")):
            advice = advice.replace(line, "…")
    return advice


def _specification(job: Job) -> str:
    if job.research is None:
        return _blocks(**_wishes(job))
    return _blocks(
        interface=job.research.interface,
        requirements="\n".join(dict.fromkeys(job.research.requirements)),
        edge_cases="\n".join(dict.fromkeys(job.research.edge_cases)),
        **_wishes(job),
    )


def _wishes(job: Job) -> dict[str, str]:
    """The person's own words, which outrank whatever a model made of them."""
    return {
        "request": job.request,
        "meaning": job.chosen,
        "earlier_changes": clipped("\n".join(job.changes), LONGEST_REQUEST),
        "change_now_wanted": job.change,
    }


def _blocks(**texts: str) -> str:
    """Plain headings: given tags, a small model copies out its prompt instead of answering it."""
    return "\n\n".join(
        f"{title.replace('_', ' ').capitalize()}:\n{_inert(text)}"
        for title, text in texts.items()
        if text.strip()
    )


def _fenced(source: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", source))])
    return source and f"{fence}python\n{source.rstrip()}\n{fence}"


def _inert(text: str) -> str:
    """`<|` opens the control tokens of local models' chat templates."""
    return (
        clipped(text.strip(), _LONGEST_FILE).replace("<|", "‹|").encode(errors="replace").decode()
    )
