"""Numeric arrow labels such as ">= 18" or "2 to 3": parsed by pattern, never evaluated."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from flowcharts.answers.amounts import CURRENCY_SIGNS, SLOT, Amount, find_amounts, json_number
from flowcharts.answers.units import is_unit, unit_in
from flowcharts.answers.wording import NEGATIONS, word_set

# A longer label is a sentence, and the limit bounds the patterns' time.
LONGEST_CONDITION = 80


@dataclass(frozen=True)
class Condition:
    """The numbers from `low` to `high`, where None is no bound. `unit` is "" if none is known."""

    low: float | None = None
    high: float | None = None
    includes_low: bool = True
    includes_high: bool = True
    unit: str = ""

    def holds(self, number: float) -> bool:
        above = self.low is None or number > self.low or (self.includes_low and number == self.low)
        below = (
            self.high is None or number < self.high or (self.includes_high and number == self.high)
        )
        return above and below

    def same_numbers(self, other: "Condition") -> bool:
        return replace(self, unit=other.unit) == other


_BEFORE = {
    ">=": r">=|=>|at least|(?:no|not) (?:less|fewer|lower|younger) than|min(?:imum)?\.?(?: of)?"
    r"|^from|not (?:under|below)|(?:greater|more) than or equal to|at or above",
    "<=": r"<=|=<|at most|(?:no|not) (?:more|greater|higher|older|longer) than|up ?to|within"
    r"|not (?:over|above)|max(?:imum)?\.?(?: of)?|less than or equal to|at or below"
    r"|up to and including",
    ">": r">|over|above|exceeds|(?:more|greater|higher|older|larger|bigger|longer) than",
    "<": r"<|under|below|(?:less|fewer|lower|younger|smaller|shorter) than",
    "=": r"={1,3}|exactly|equals?(?: to)?",
}
_AFTER = {
    ">=": r"\+|plus|(?:or|and|&) (?:more|over|above|up|older|higher|greater|longer|larger)",
    "<=": r"max|(?:or|and|&) (?:less|fewer|under|below|younger|lower|shorter|smaller)",
}
_MIRRORED = {"<": ">", "<=": ">="}
# Words that would change the meaning, and so can be neither a subject nor a unit.
_RESERVED = NEGATIONS | word_set(
    "and or to but if than over under above below more less up plus between yes about"
)
_WORD = rf"(?!(?:{'|'.join(sorted(_RESERVED))})\b)[^\W\d][\w/]*"
_NUMBER = rf"[{CURRENCY_SIGNS}]? ?{SLOT}(?: ?[%{CURRENCY_SIGNS}]| ?°[cf]?|[a-z]+(?:/[a-z]+)?)?"
_UNIT = rf"(?:/\w+)?(?: {_WORD}){{0,4}}"
_SUBJECT = rf"(?:{_WORD}:? ?)?(?:(?<= ){_WORD}:? ?){{0,3}}"
# Before a bare number or range, any other word makes a name: "Windows 11", "Python 3.8+".
_MEASURES = "age[ds]?|scores?|rating|count|size|total|amount|value|nps|price|cost|budget|income"
_MEASURE = rf"(?:(?:{_MEASURES})(?: is|:)? )?"


def _any_of(operators: dict[str, str]) -> str:
    return "(" + "|".join(operators.values()) + ")"


# Any subject may stand before a sign, but not before words: "Roll over 401k".
_NAMED_MEASURE = rf"(?:{_SUBJECT}(?<= )(?:is|are|has|have|takes|costs) |{_MEASURE})"
_COMPARED = (
    rf"(?:(?:{_SUBJECT})??(?=[<>=])|{_NAMED_MEASURE})\s?{_any_of(_BEFORE)} ?{_NUMBER}{_UNIT}"
)
# Each is compiled on first use: together they would take a tenth of `hearout check`'s time.
_COMPARISON = rf"(?:if )?{_COMPARED}"
_TWO_COMPARISONS = rf"{_COMPARED}(?:,| and| but| &&?| to)? {_COMPARED}"
_CHAIN = rf"{_NUMBER} ?(<=?) ?{_SUBJECT}(<=?) ?{_NUMBER}{_UNIT}"
_OPEN_ENDED = rf"{_MEASURE}{_NUMBER}{_UNIT} ?{_any_of(_AFTER)}%?{_UNIT}"
_RANGE = (
    rf"(?:{_SUBJECT}between {_NUMBER}{_UNIT} ?(?:and|&|-|to)"
    rf"|{_MEASURE}(?:from )?{_NUMBER}{_UNIT} ?(?:-|to|through|\.\.\.?|~))"
    rf" ?(<|under |less than )? ?{_NUMBER}{_UNIT}"
)
_CAPTIONED = re.compile(rf"[^\W\d][\w ]* \(([^()]*{SLOT}[^()]*)\)")
_EXACT = rf"{_MEASURE}{_NUMBER}(?: (\w+)(?: old| (?:a|per) \w+)?)?"
_COUNTED = word_set("person people child children item user employee time star point seat")


def parse_condition(label: str) -> Condition | None:
    """The condition that a label states, or None if it only holds a number ("Windows 11")."""
    if len(label) > LONGEST_CONDITION:
        return None
    if re.fullmatch(r"\dD|[Hh]alf", label):
        return None
    shape, amounts = find_amounts(label)
    # "Adult (18+)" is a condition with a caption, but "Error (404)" is a name.
    if (captioned := _CAPTIONED.fullmatch(shape)) and captioned[1] != SLOT:
        shape = captioned[1]
    shape = re.sub(r"(?<=[\w ])\([^\W\d][\w ]*\)$", "", shape).strip(" .?\"'()")
    if not 1 <= len(amounts) <= 2 or not all(amount.readings for amount in amounts):
        return None
    glued = re.findall(rf"{SLOT}([a-z]+)", shape)
    if not all(map(is_unit, glued)) or re.search(rf"[a-z]{SLOT}", shape):
        return None
    units = {unit_in(part) for part in shape.split(SLOT)[1:]} - {""}
    condition = _with_one(shape, amounts[0]) if len(amounts) == 1 else _with_two(shape, *amounts)
    if condition is None or len(units) > 1:
        return None
    sign = unit_in("".join(re.findall(f"[{CURRENCY_SIGNS}]", shape)))
    return replace(condition, unit=sign or next(iter(units), ""))


def comparable(conditions: Sequence[Condition]) -> bool:
    """Whether one number can be tested against them all: not so for "< 2 days" and "> 1 week"."""
    return len({condition.unit for condition in conditions} - {""}) <= 1


def _with_one(shape: str, amount: Amount) -> Condition | None:
    number = json_number(amount.readings[0])
    if found := re.fullmatch(_COMPARISON, shape):
        return _compared(_operator(found[1], _BEFORE), number)
    if found := re.fullmatch(_OPEN_ENDED, shape):
        return _compared(_operator(found[1], _AFTER), number)
    if found := re.fullmatch(_EXACT, shape):
        noun = found[1]
        if not noun or is_unit(noun) or noun in _COUNTED or re.search("[^s]s$", noun):
            return Condition(number, number)
    return None


def _with_two(shape: str, first: Amount, second: Amount) -> Condition | None:
    one, other = json_number(first.readings[0]), json_number(second.readings[0])
    if found := re.fullmatch(_RANGE, shape):
        # In "5-10k" both ends are thousands; in "500-10k" only the second is.
        if first.scale == 1 and one * second.scale < other:
            one = json_number(first.readings[0] * second.scale)
        return Condition(one, other, includes_high=not found[1]) if one <= other else None
    if found := re.fullmatch(_CHAIN, shape):
        return _both(_compared(_MIRRORED[found[1]], one), _compared(found[2], other))
    if found := re.fullmatch(_TWO_COMPARISONS, shape):
        left = _compared(_operator(found[1], _BEFORE), one)
        right = _compared(_operator(found[2], _BEFORE), other)
        return _both(left, right) or _both(right, left)
    return None


def _operator(spelling: str, operators: dict[str, str]) -> str:
    return next(name for name, pattern in operators.items() if re.fullmatch(pattern, spelling))


def _compared(operator: str, number: float) -> Condition:
    if operator == "=":
        return Condition(number, number)
    if operator.startswith(">"):
        return Condition(low=number, includes_low=operator == ">=")
    return Condition(high=number, includes_high=operator == "<=")


def _both(lower: Condition, upper: Condition) -> Condition | None:
    if lower.low is None or upper.high is None or lower.low >= upper.high:
        return None
    if lower.high is not None or upper.low is not None:
        return None
    return replace(lower, high=upper.high, includes_high=upper.includes_high)


class Flaw(StrEnum):
    GAP = "gap"
    OVERLAP = "overlap"


@dataclass(frozen=True)
class Finding:
    """`example` fits no condition, or two. `positions` says where `conditions` were in the list.

    For an overlap they are the two that hold; for a gap, its one or two neighbours.
    """

    kind: Flaw
    example: float
    conditions: tuple[Condition, ...]
    positions: tuple[int, ...]


# A place on the number line: just below a number (0) or just above it (1).
_Cut = tuple[float, int]


def gaps_and_overlaps(
    conditions: Sequence[Condition],
    whole_numbers: bool,
    minimum: float | None = None,
    maximum: float | None = None,
) -> list[Finding]:
    """The gaps and overlaps from `minimum` to `maximum`, lowest first, by one sorted sweep.

    Each condition is reported against one earlier condition at most, so findings stay linear.
    """
    if not conditions or not comparable(conditions):
        return []
    findings = []
    for kind, start, end, positions in _sweep(conditions, _cuts(Condition(minimum, maximum))):
        example = _example(start, end, whole_numbers)
        if example is not None:
            concerned = tuple(conditions[position] for position in positions)
            findings.append(Finding(kind, example, concerned, positions))
    return findings


def _sweep(
    conditions: Sequence[Condition], limits: tuple[_Cut, _Cut]
) -> Iterator[tuple[Flaw, _Cut, _Cut, tuple[int, ...]]]:
    floor, ceiling = limits
    covered = floor
    furthest: tuple[int, ...] = ()
    for (start, end), position in sorted((_cuts(each), at) for at, each in enumerate(conditions)):
        if start > covered:
            yield Flaw.GAP, covered, min(start, ceiling), (*furthest, position)
        elif furthest:
            yield Flaw.OVERLAP, max(start, floor), min(end, covered, ceiling), (*furthest, position)
        if end > covered:
            covered, furthest = end, (position,)
    yield Flaw.GAP, covered, ceiling, furthest


def _cuts(condition: Condition) -> tuple[_Cut, _Cut]:
    return (
        (-math.inf, 0) if condition.low is None else (condition.low, not condition.includes_low),
        (math.inf, 1) if condition.high is None else (condition.high, condition.includes_high),
    )


def _example(start: _Cut, end: _Cut, whole_numbers: bool) -> float | None:
    """A number between two cuts, whole if possible."""
    if start >= end:
        return None
    low, high = start[0], end[0]
    if math.isfinite(low):
        tries: list[float] = [math.ceil(low), math.ceil(low) + 1]
    else:
        tries = [math.floor(high), math.floor(high) - 1] if math.isfinite(high) else [0]
    if not whole_numbers:
        tries += [low, round((low + high) / 2, 10), (low + high) / 2]
    return next((each for each in tries if start <= (each, 0) and (each, 1) <= end), None)
