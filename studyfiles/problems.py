"""What is wrong with a study's file, in words that its author can act on."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

StudyT = TypeVar("StudyT", covariant=True)


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Problem:
    level: Level
    line: int
    """The line of the file as saved, counted from 1."""
    message: str
    """The cause, then the fix."""

    def describe(self, file: str) -> str:
        return f"{file}:{self.line}: {self.level}: {self.message}"


@dataclass(frozen=True)
class Loaded(Generic[StudyT]):
    """A file, read. There is no study if any problem is an error."""

    study: StudyT | None
    problems: tuple[Problem, ...]

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.level is Level.ERROR)
