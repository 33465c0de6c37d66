"""How long `hearout --help` and `hearout check` take, as whole processes.

python -m benchmarks.start_speed
"""

import subprocess
import sys
import time
from importlib.resources import files
from statistics import median

RUNS = 9
CHART = str(files("flowcharts") / "examples" / "health_intake.md")


def seconds(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "hearout", *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    for command in (("--help",), ("check", CHART)):
        seconds(*command)
        print(f"hearout {command[0]}: {median(seconds(*command) for _ in range(RUNS)):.2f} s")
