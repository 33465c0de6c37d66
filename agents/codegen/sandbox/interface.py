"""What any sandbox takes and gives. A second back end implements `Sandbox` and nothing else."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeAlias

Files: TypeAlias = Mapping[str, bytes]
"""Contents by relative path, with forward slashes."""


class Task(StrEnum):
    PROGRAM = "program"
    """Run main.py."""
    TESTS = "tests"
    """Run pytest under coverage."""


class Stop(StrEnum):
    """Why a run did not reach its end."""

    TIME = "time"
    MEMORY = "memory"
    OUTPUT = "output"
    DISK = "disk"
    EXIT = "exit"
    CRASH = "crash"


@dataclass(frozen=True)
class Run:
    output: str
    report: str = ""
    """JSON from the task's runner. Unlike the output, nothing that the code prints is in it."""
    stop: Stop | None = None


class SandboxUnavailable(Exception):
    """The message names the cause and the fix."""


class Sandbox(Protocol):
    async def prepare(self, on_build: Callable[[], Awaitable[None]]) -> None:
        """Makes the sandbox ready, first awaiting `on_build` if that will take a while."""

    async def run(self, files: Files, task: Task) -> Run:
        """Cancelling this ends the run at once and leaves nothing behind."""
