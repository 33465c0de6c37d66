"""Decides whether code passed, from what the linter and the sandbox found. No model has a say."""

import re
from enum import StrEnum

from pydantic import BaseModel, ValidationError

from agents.codegen.sandbox.interface import Files, Run, Stop
from agents.codegen.settings import CodeSettings
from agents.codegen.testfiles import declared_tests, is_test_file
from agents.codegen.wording import say

# How asking for too much memory looks: a 32-bit Python cannot even count to 4 GB.
_OUT_OF_MEMORY = re.compile(r"^(E +)?(MemoryError|OverflowError: .*index-sized integer)", re.M)
_NAMES_SHOWN = 5


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


class Case(BaseModel):
    name: str
    outcome: Outcome
    message: str = ""


class Finding(BaseModel):
    """One remark of the linter."""

    file: str
    line: int
    message: str
    fatal: bool

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class _TestReport(BaseModel):
    finished: bool = False
    cases: list[Case] = []
    tampered: list[str] = []
    coverage: float = 0
    missed: dict[str, str] = {}


class _ProgramReport(BaseModel):
    error: str = ""
    wants_input: bool = False


class Verdict(BaseModel):
    problems: list[str]
    """Every reason why this is not a pass."""
    cases: list[Case] = []
    coverage: float = 0
    missed: dict[str, str] = {}
    """The lines and branches that no test ran, by file."""
    lint: list[Finding] = []
    program_output: str = ""
    program_failed: bool = False
    test_output: str = ""

    @property
    def passed(self) -> bool:
        return not self.problems

    def with_outcome(self, outcome: Outcome) -> list[Case]:
        return [case for case in self.cases if case.outcome is outcome]

    @property
    def figures(self) -> str:
        skipped = len(self.with_outcome(Outcome.SKIPPED))
        return say(
            "verdict.figures",
            passes=len(self.with_outcome(Outcome.PASSED)),
            tests=say.counted(len(self.cases), "test"),
            skipped=say("verdict.skipped", number=skipped) if skipped else "",
            coverage=int(self.coverage),
        )


def judge(
    files: Files, lint: list[Finding], program: Run | None, tests: Run, settings: CodeSettings
) -> Verdict:
    try:
        report = _TestReport.model_validate_json(tests.report)
    except ValidationError:
        report = _TestReport()
    program_problems = _program_problems(program, settings) if program else []
    if tests.stop:
        test_problems = [say("verdict.tests_stopped", why=_why(tests.stop, settings))]
    else:
        test_problems = _report_problems(files, report, settings)
    return Verdict(
        problems=[*(str(f) for f in lint if f.fatal), *program_problems, *test_problems],
        cases=report.cases,
        coverage=report.coverage,
        missed=report.missed,
        lint=lint,
        program_output=program.output if program else "",
        program_failed=bool(program_problems),
        test_output=tests.output.replace("../code/", "").replace("/code/", ""),
    )


def _program_problems(program: Run, settings: CodeSettings) -> list[str]:
    if program.stop:
        return [say("verdict.program_stopped", why=_why(program.stop, settings))]
    try:
        report = _ProgramReport.model_validate_json(program.report)
    except ValidationError:
        return [say("verdict.program_stopped", why=_why(Stop.CRASH, settings))]
    if _OUT_OF_MEMORY.search(report.error):
        return [say("verdict.program_stopped", why=_why(Stop.MEMORY, settings))]
    if report.error and not report.wants_input:
        return [say("verdict.program_error", error=report.error)]
    return []


def _report_problems(files: Files, report: _TestReport, settings: CodeSettings) -> list[str]:
    if report.tampered:
        return [say("verdict.tampered", names=_some(report.tampered))]
    if not report.finished:
        return [say("verdict.tests_stopped", why=_why(Stop.EXIT, settings))]
    if not report.cases:
        return [say("verdict.no_tests")]
    failed = [case for case in report.cases if case.outcome is Outcome.FAILED]
    passes = sum(case.outcome is Outcome.PASSED for case in report.cases)
    problems = []
    if any(_OUT_OF_MEMORY.search(case.message) for case in failed):
        problems.append(say("verdict.tests_stopped", why=_why(Stop.MEMORY, settings)))
    if unloaded := [case.name for case in failed if "::" not in case.name]:
        return [*problems, say("verdict.unloaded", names=_some(unloaded))]
    if absent := _absent(files, report.cases):
        problems.append(say("verdict.absent", names=_some(absent)))
    if not passes and not failed:
        problems.append(say("verdict.all_skipped"))
    elif 100 * passes < settings.pass_percent * (passes + len(failed)):
        names = _some([case.name.partition("::")[2] for case in failed])
        problems.append(say("verdict.failed", tests=say.counted(len(failed), "test"), names=names))
    elif report.coverage < settings.coverage_percent:
        needed = f"{settings.coverage_percent:g}"
        problems.append(say("verdict.coverage", coverage=int(report.coverage), needed=needed))
    return problems


def _absent(files: Files, cases: list[Case]) -> list[str]:
    """The tests in the files that the report lacks. The files are read outside the sandbox."""
    reported = {case.name.partition("[")[0] for case in cases}
    return [
        name
        for path, source in files.items()
        if is_test_file(path)
        for name in declared_tests(source)
        if f"{path}::{name}" not in reported
    ]


def _why(stop: Stop, settings: CodeSettings) -> str:
    return say(
        f"stopped.{stop}",
        seconds=f"{settings.sandbox_seconds:g}",
        memory=settings.sandbox_memory_mb,
        output=settings.sandbox_output_kb,
        disk=settings.sandbox_disk_mb,
    )


def _some(names: list[str]) -> str:
    shown = ", ".join(name[:80] for name in names[:_NAMES_SHOWN])
    return f"{shown}, …" if len(names) > _NAMES_SHOWN else shown
