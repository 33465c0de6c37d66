"""`hearout code --verify DIR`."""

import json
from pathlib import Path

import typer

from agents.codegen.executor import check
from agents.codegen.folders import read_folder
from agents.codegen.sandbox.wasi import WasiSandbox
from agents.codegen.settings import CodeSettings
from agents.codegen.verdict import Outcome, Verdict
from agents.codegen.wording import say
from agents.prompts import clipped
from hearout.coding.screen import show, show_progress
from studyfiles.environment import read

_LOG_SHOWN = 20_000


async def verify_folder(folder: Path, *, as_json: bool) -> bool:
    settings = read(CodeSettings)
    files = read_folder(folder, settings.sandbox_disk_mb)
    sandbox = WasiSandbox(settings)
    await sandbox.prepare(lambda: show_progress(say("progress.building")))
    verdict = await check(files, sandbox, settings)
    if as_json:
        typer.echo(json.dumps(_fields(verdict)))
    else:
        show(_account(verdict))
    return verdict.passed


def _fields(verdict: Verdict) -> dict[str, object]:
    return {
        "passed": verdict.passed,
        "tests": len(verdict.cases),
        "failures": len(verdict.with_outcome(Outcome.FAILED)),
        "skipped": len(verdict.with_outcome(Outcome.SKIPPED)),
        "coverage": round(verdict.coverage, 1),
        "output": _account(verdict),
        "program_output": verdict.program_output,
        "problems": verdict.problems,
        "lint": [str(finding) for finding in verdict.lint],
    }


def _account(verdict: Verdict) -> str:
    printed = clipped(verdict.program_output.strip(), _LOG_SHOWN)
    headline = say(f"terminal.{'passed' if verdict.passed else 'failed'}", figures=verdict.figures)
    sections = [
        "\n".join(str(finding) for finding in verdict.lint if not finding.fatal),
        printed and f"{say('result.output')}\n{printed}",
        clipped(verdict.test_output.strip(), _LOG_SHOWN),
        "\n".join([headline, *verdict.problems]),
    ]
    return "\n\n".join(filter(None, sections))
