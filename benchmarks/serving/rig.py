"""A bot in a process of its own, and people who each wait for its question."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from tests.standins.slack import SlackStandIn

HEAROUT = ("-m", "hearout", "serve")
PEER = ("-m", "benchmarks.serving.peer")
QUESTIONS = 210
_ROOT = Path(__file__).parents[2]
_SETTINGS = ("HEAROUT_", "SLACK_", "DISCORD_", "GOOGLE_", "OPENAI_", "FLOWCHART_")


def add_long_chart(folder: Path) -> Path:
    steps = [f'Q{n}["What is thing {n}?"] --> Q{n + 1}' for n in range(1, QUESTIONS + 1)]
    path = folder / "studies" / "long.mmd"
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(["flowchart TD", *steps]), encoding="utf-8")
    return path


class Slack(SlackStandIn):
    """Tells each thread when a question shows there, in a new message or in an edited one."""

    def __init__(self) -> None:
        super().__init__()
        self._awaited: dict[tuple[str, str], asyncio.Future[float]] = {}
        show = self.workspace.show

        def show_and_tell(message, view):
            show(message, view)
            spot = message.post.spot
            if "?" in message.post.text and (key := (spot.channel, spot.thread)) in self._awaited:
                self._awaited.pop(key).set_result(time.perf_counter())

        self.workspace.show = show_and_tell

    def connections(self) -> int:
        return self.courier.connections_made

    def question_in(self, spot) -> asyncio.Future[float]:
        future = asyncio.get_running_loop().create_future()
        self._awaited[spot.channel, spot.thread] = future
        return future


class Person:
    def __init__(self, slack: Slack, name: str) -> None:
        self._slack, self._user, self._channel = slack, slack.user(name), slack.channel(name)
        self._turns = 0

    async def begin(self, opening: str = "start long") -> None:
        post = await self._slack.say(self._user, self._channel, opening, mention=True)
        self._thread = self._slack.thread_under(post)
        await asyncio.wait_for(self._slack.question_in(self._thread), 120)

    async def answer(self, within: float = 60) -> float:
        """The seconds from their message to the next question."""
        self._turns += 1
        asked, began = self._slack.question_in(self._thread), time.perf_counter()
        text = f"The printer by my desk jams, for the {self._turns}th time this week"
        await self._slack.say(self._user, self._thread, text)
        return await asyncio.wait_for(asyncio.shield(asked), within) - began


@asynccontextmanager
async def running(
    program: tuple[str, ...], folder: Path, settings: Mapping[str, str]
) -> AsyncIterator[psutil.Process]:
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)
    }
    environment = inherited | {"PYTHONPATH": str(_ROOT), "HEAROUT_METRICS_PORT": "0", **settings}
    with (folder / "log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            sys.executable, *program, cwd=folder, env=environment, stdout=log, stderr=log
        )
    try:
        yield psutil.Process(process.pid)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
