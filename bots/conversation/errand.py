"""One chore in the doing, and what it leaves to be stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from sqlalchemy import Connection

from bots.conversation.adapter import Adapter
from bots.conversation.services import Services
from persistence.records import Chore, OutboxRow


class Task(StrEnum):
    """The kinds of chore. They are stored, so the names are final."""

    LEARN_NAME = "learn_name"
    INVITE = "invite"
    REMIND = "remind"
    DEADLINE = "deadline"
    RESULTS = "results"
    REPORT = "report"
    ERASE = "erase"


@dataclass
class Errand:
    chore: Chore
    services: Services
    now: float
    replies: list[OutboxRow] = field(default_factory=list)
    chores: list[Chore] = field(default_factory=list)
    queries: list[Callable[[Connection], object]] = field(default_factory=list)
    rest: float = 0
    """How long its lane waits afterwards. This is what paces bulk sends."""

    @property
    def adapter(self) -> Adapter:
        return self.services.adapters[self.chore.station]
