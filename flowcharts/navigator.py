"""Where a run stands. The path is never stored: it follows from the chart and the answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from flowcharts.answers import AnswerType
from flowcharts.questionnaire import NONE_OF_THESE, Branch, Questionnaire, Stop, Value

Key: TypeAlias = tuple[str, int]
"""A node, and which visit to it, counted from 1."""

Values: TypeAlias = Mapping[Key, Value]


class Answered(NamedTuple):
    node: str
    visit: int
    value: Value


class Ending(Enum):
    DRAWN = auto()
    """At a node with no exit."""
    EARLY = auto()
    """The chart has no arrow for the last answer."""
    CYCLE = auto()
    """In a cycle that has no question, and so no way out."""


@dataclass(frozen=True)
class Walk:
    nodes: tuple[str, ...]
    """The path. It ends with the open question or the outcome."""
    answered: tuple[Answered, ...]
    positions: tuple[int, ...]
    """Where each of `answered` stands in `nodes`."""
    open: Key | None = None
    ending: Ending | None = None

    @property
    def outcome(self) -> str | None:
        return self.nodes[-1] if self.ending else None


@dataclass(frozen=True)
class Progress:
    number: int
    most: int | None
    """The most questions that the run can come to, or None if a cycle lies ahead."""
    exact: bool


class Unsettled(Enum):
    """The answer does not say which way to go."""

    WAY = auto()


def walk(questionnaire: Questionnaire, values: Values) -> Walk:
    """Follows the answers from the start. Those off the path are passed over."""
    nodes: list[str] = []
    answered: list[Answered] = []
    positions: list[int] = []
    visits: dict[str, int] = {}
    passed_at: dict[str, int] = {}
    previous: Value = None
    opened: Key | None = None
    ending: Ending | None = None
    stop = questionnaire.stops[questionnaire.start]
    while True:
        node = stop.id
        way = way_from(stop, previous) if stop.decided else stop.onward
        if stop.ask and (way is Unsettled.WAY or not stop.decided):
            visit = visits[node] = visits.get(node, 0) + 1
            value = values.get((node, visit), Unsettled.WAY)
            nodes.append(node)
            if value is Unsettled.WAY or (way := way_from(stop, value)) is Unsettled.WAY:
                opened = (node, visit)
                break
            answered.append(Answered(node, visit, value))
            positions.append(len(nodes) - 1)
            previous = previous if stop.decided else value
        elif passed_at.get(node) == len(answered):
            ending = Ending.CYCLE
            break
        else:
            passed_at[node] = len(answered)
            nodes.append(node)
        if not isinstance(way, str):
            ending = Ending.EARLY if stop.branches else Ending.DRAWN
            break
        stop = questionnaire.stops[way]
    return Walk(tuple(nodes), tuple(answered), tuple(positions), opened, ending)


def way_from(stop: Stop, value: Value) -> str | Unsettled | None:
    """The node that an answer leads to, or None if it ends the run."""
    if not stop.branches:
        return stop.onward
    if value is None:
        return stop.after_skip if stop.ask and stop.ask.optional else Unsettled.WAY
    if isinstance(value, list):
        picked = [branch.target for branch in stop.branches if branch.option in value]
        return next(filter(None, picked), None) if picked else Unsettled.WAY
    if not isinstance(value, str):
        return _way_of_number(stop, value)
    if branch := stop.by_option.get(value):
        return branch.target
    if stop.decided and value.isdecimal():  # An option of a scale, such as (1/2/3/4/5).
        return _way_of_number(stop, int(value))
    return stop.onward if value == NONE_OF_THESE else Unsettled.WAY


def _way_of_number(stop: Stop, number: float) -> str | Unsettled | None:
    tests: list[Branch] = [branch for branch in stop.branches if branch.condition]
    targets = {b.target for b in tests if b.condition and b.condition.holds(number)}
    if len(targets) == 1:
        return targets.pop()
    if not targets and (len(tests) == 1 or (tests and stop.onward)):
        return stop.onward
    return Unsettled.WAY


def labels(stop: Stop) -> tuple[str, ...]:
    """What is offered when a number does not settle the way."""
    if stop.ask and stop.ask.type is not AnswerType.NUMBER:
        return stop.ask.options
    return (*stop.by_option, NONE_OF_THESE)


def progress(questionnaire: Questionnaire, node: str, answered: int) -> Progress:
    """For the question at `node`, when `answered` questions lie before it."""
    left = questionnaire.lengths[node]
    before = answered + questionnaire.stops[node].decided
    if left.loops:
        return Progress(answered + 1, None, exact=False)
    return Progress(answered + 1, before + left.longest, exact=left.shortest == left.longest)
