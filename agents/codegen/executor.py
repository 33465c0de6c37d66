"""The checks that every attempt goes through, and `hearout code --verify` too."""

from agents.codegen.lint import lint
from agents.codegen.sandbox.interface import Files, Sandbox, Task
from agents.codegen.settings import CodeSettings
from agents.codegen.verdict import Verdict, judge

PROGRAM = "main.py"
TESTS = "test_main.py"


async def check(files: Files, sandbox: Sandbox, settings: CodeSettings) -> Verdict:
    """Lints the files, then runs the program and its tests. The sandbox must be prepared."""
    findings = await lint(files)
    program = await sandbox.run(files, Task.PROGRAM) if PROGRAM in files else None
    tests = await sandbox.run(files, Task.TESTS)
    return judge(files, findings, program, tests, settings)
