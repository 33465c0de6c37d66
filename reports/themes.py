"""Has a model name a topic's themes and sort statements into them.

The model gives only names and numbers, so it can neither count people nor word a quote.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from pydantic import BaseModel

from agents.model_failure import Cause, ModelFailed
from agents.model_replies import at_most
from agents.model_settings import Agent, Provider, split_model
from agents.models import Models
from agents.pipeline import Meter
from agents.prompts import quoted
from reports.evidence import Statement, Topic
from reports.text import one_line

ReplyT = TypeVar("ReplyT", bound=BaseModel)

# With these a prompt is about 2,500 tokens at most, which fits a small model's window.
STATEMENTS_A_PROMPT = 25
LONGEST_LINE = 300
LONGEST_PROMPT = STATEMENTS_A_PROMPT * (LONGEST_LINE + 8)
THEMES_A_ROUND = 6
# Themes are named from a sample. Later rounds name what the samples before them missed.
ROUNDS = 3
CALLS_AT_ONCE = 4
# A model that is down is not waited for hundreds of times.
MOST_FAILURES_IN_A_ROW = 3


class Names(BaseModel):
    themes: Annotated[list[Annotated[str, *at_most(120)]], *at_most(THEMES_A_ROUND)]


class Placing(BaseModel):
    statement: int
    theme: int


class Sorting(BaseModel):
    placings: Annotated[list[Placing], *at_most(2 * STATEMENTS_A_PROMPT)]


class Pair(BaseModel):
    one: int
    other: int


class Opposites(BaseModel):
    pairs: Annotated[list[Pair], *at_most(4)]


@dataclass
class Theme:
    name: str
    statements: list[Statement] = field(default_factory=list)


@dataclass
class Themed:
    themes: list[Theme] = field(default_factory=list)
    rest: list[Statement] = field(default_factory=list)
    disagreements: list[tuple[Theme, Theme]] = field(default_factory=list)


class Analyst:
    """`progress` is told how many statements are settled, and of how many."""

    def __init__(
        self, models: Models, meter: Meter | None, progress: Callable[[int, int], None]
    ) -> None:
        self.failure: Cause | None = None
        self._models, self._meter, self._progress = models, meter, progress
        self._prompts = models.prompts("reports")
        self._failures_in_a_row = self._done = self._total = 0
        # Ollama answers one call at a time, and the others' deadlines would pass while they wait.
        provider, _ = split_model(models.settings.model_for(Agent.THEMES) or "")
        slots = min(CALLS_AT_ONCE, models.settings.calls_at_once or CALLS_AT_ONCE)
        self._slots = asyncio.Semaphore(1 if provider is Provider.OLLAMA else slots)

    async def themes_of(self, topics: Sequence[Topic]) -> list[Themed]:
        self._total = sum(len(topic.statements) for topic in topics)
        self._settle(0)
        return await asyncio.gather(*map(self._theme, topics))

    async def _theme(self, topic: Topic) -> Themed:
        themes: list[Theme] = []
        rest = topic.statements
        for _ in range(ROUNDS):
            if len(rest) < 2 or not (new := await self._name(topic, rest, themes)):
                break
            themes += new
            before, rest = len(rest), await self._sort(topic, rest, themes)
            if len(rest) == before:
                break
        themes = [theme for theme in themes if theme.statements]
        disagreements = await self._oppose(topic, themes) if len(themes) > 1 else []
        self._settle(len(rest))
        return Themed(themes, rest, disagreements)

    async def _name(self, topic: Topic, rest: list[Statement], known: list[Theme]) -> list[Theme]:
        size = min(len(rest), STATEMENTS_A_PROMPT)
        sample = [rest[index * len(rest) // size] for index in range(size)]
        reply = await self._ask("themes_name", Names, topic, known, sample)
        names = (
            {one_line(name).casefold(): one_line(name) for name in reply.themes} if reply else {}
        )
        taken = {"", *(theme.name.casefold() for theme in known)}
        return [Theme(name) for folded, name in names.items() if folded not in taken]

    async def _sort(
        self, topic: Topic, statements: list[Statement], themes: list[Theme]
    ) -> list[Statement]:
        """Gives back those that fit no theme."""
        rest = []
        for start in range(0, len(statements), STATEMENTS_A_PROMPT):
            some = statements[start : start + STATEMENTS_A_PROMPT]
            reply = await self._ask("themes_sort", Sorting, topic, themes, some)
            placed = {p.statement: p.theme for p in reply.placings} if reply else {}
            for number, statement in enumerate(some, 1):
                if 1 <= placed.get(number, 0) <= len(themes):
                    themes[placed[number] - 1].statements.append(statement)
                    self._settle(1)
                else:
                    rest.append(statement)
        return rest

    async def _oppose(self, topic: Topic, themes: list[Theme]) -> list[tuple[Theme, Theme]]:
        reply = await self._ask("themes_oppose", Opposites, topic, themes, [])
        pairs = (
            {(min(p.one, p.other), max(p.one, p.other)) for p in reply.pairs} if reply else set()
        )
        real = [
            (themes[a - 1], themes[b - 1]) for a, b in sorted(pairs) if 1 <= a < b <= len(themes)
        ]
        # One person with two minds is no disagreement.
        return [(a, b) for a, b in real if len({s.person for s in a.statements + b.statements}) > 1]

    async def _ask(
        self,
        job: str,
        reply: type[ReplyT],
        topic: Topic,
        themes: list[Theme],
        said: list[Statement],
    ) -> ReplyT | None:
        lists = {
            "themes": [theme.name for theme in themes],
            "statements": [f"{s.details} “{s.quote}”" for s in said],
        }
        parts = [quoted("topic", topic.name, LONGEST_LINE)]
        parts += [_numbered(tag, lines) for tag, lines in lists.items() if lines]
        instruction = self._prompts(job, most=THEMES_A_ROUND)
        async with self._slots:
            if self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
                return None
            try:
                answer = await self._models.ask(
                    Agent.THEMES, instruction, "\n\n".join(parts), reply, meter=self._meter
                )
            except ModelFailed as failed:
                self.failure = failed.cause
                self._failures_in_a_row += 1
                return None
        self._failures_in_a_row = 0
        return answer

    def _settle(self, statements: int) -> None:
        self._done += statements
        self._progress(self._done, self._total)


def _numbered(tag: str, lines: list[str]) -> str:
    numbered = (f"{n}. {one_line(line, LONGEST_LINE)}" for n, line in enumerate(lines, 1))
    return quoted(tag, "\n".join(numbered), LONGEST_PROMPT)
