"""The processor time of whole processes: `--help`, `check`, and `hearout` to its first question.

python -m benchmarks.start_speed
"""

import os
import subprocess
import sys
from importlib.resources import files
from statistics import median
from tempfile import TemporaryDirectory

RUNS = 9
CHART = str(files("flowcharts") / "examples" / "health_intake.md")
ADK_ALONE = """
from hearout.startup import loading_for_good
with loading_for_good():
    from google.adk import Runner
    from google.adk.workflow import FunctionNode
"""


def seconds(*arguments: str) -> float:
    """In an empty folder, so that a conversation has its database to make."""
    before = os.times()
    with TemporaryDirectory() as folder:
        command = [sys.executable, *arguments]
        subprocess.run(command, check=True, capture_output=True, input=b"", cwd=folder)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


if __name__ == "__main__":
    commands = {
        "hearout --help": ("-m", "hearout", "--help"),
        "hearout check": ("-m", "hearout", "check", CHART),
        "hearout": ("-m", "hearout"),
        "importing ADK alone": ("-c", ADK_ALONE),
    }
    for name, command in commands.items():
        seconds(*command)
        print(f"{name}: {median(seconds(*command) for _ in range(RUNS)):.2f} s")
