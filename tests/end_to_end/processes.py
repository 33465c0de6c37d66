"""The `hearout` command in processes of its own, in the test's working folder."""

import asyncio
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
_HEAROUT = ("-c", "from hearout.cli import main; main()")
# Only a test that is failing waits this long, so it can allow for a very busy machine.
PATIENCE = 300

_numbers = count(1)


async def until(holds, *, within=PATIENCE):
    """Gives the first true value of `holds()`. Nothing announces what another process does."""
    async with asyncio.timeout(within):
        while not (found := holds()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found


def _environment(settings):
    ours = {"PYTHONPATH": str(PROJECT), "PYTHONUTF8": "1", "HEAROUT_METRICS_PORT": "0"}
    environment = os.environ | ours | settings
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return environment


async def hearout(*arguments, typed="", settings=None):
    """Runs a command to its end, while the stand-ins on this event loop go on answering."""
    return await asyncio.to_thread(
        subprocess.run,
        [sys.executable, *_HEAROUT, *arguments],
        input=typed,
        env=_environment(settings or {}),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


class Serve:
    """`hearout serve`, from now until the end of a `with` block at the latest."""

    def __init__(self, settings):
        self.log_file = Path(f"serve-{next(_numbers)}.log").resolve()
        self.log_file.touch()
        self.process = self._start(_environment(settings))

    def _start(self, environment):
        with self.log_file.open("wb") as log:
            return subprocess.Popen(
                [sys.executable, *_HEAROUT, "serve"],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def __enter__(self):
        return self

    def __exit__(self, _, error, __):
        self.kill()
        if error:
            error.add_note(f"{self.log_file}:\n{self.log[-4000:]}")

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def status(self):
        return self.process.poll()

    @property
    def running(self):
        return self.status is None

    async def logs(self, text):
        await until(lambda: text in self.log or not self.running)
        assert text in self.log, f"It ended with {self.status}:\n{self.log}"

    async def connected(self, *platforms):
        for platform in platforms:
            await self.logs(f"Connected to {platform.name.title()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def stop(self):
        """Gives the exit status after SIGTERM."""
        self.process.terminate()
        await until(lambda: not self.running)
        return self.status
