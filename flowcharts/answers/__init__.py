"""Reads what a person typed as the answer to a question, by rules alone.

A wrong branch is far worse than asking again, so whatever the rules cannot account for comes
back as `Unclear`, with a reason that lets the bot ask better.
"""

from datetime import date

from flowcharts.answers.choice import read_choice
from flowcharts.answers.choices import read_choices
from flowcharts.answers.emails import read_email
from flowcharts.answers.numbers import read_number
from flowcharts.answers.options import markers
from flowcharts.answers.readings import AnswerType, Doubt, Expected, Unclear, Understood
from flowcharts.answers.yes_no import yes_or_no

__all__ = [
    "AnswerType",
    "Doubt",
    "Expected",
    "Unclear",
    "Understood",
    "markers",
    "read",
    "yes_or_no",
]

# Anything longer, beyond the options' own text, is a paste or an essay: no rule could be sure
# of it, and turning it down unread keeps every rule's time bounded.
LONGEST_SHORT_ANSWER = 400


def read(typed: str, expected: Expected, today: date) -> Understood | Unclear:
    """The value that `typed` gives, or why it gives none. `today` anchors "tomorrow"."""
    trimmed = typed.strip()
    if not trimmed:
        return Unclear(Doubt.EMPTY)
    if expected.type == AnswerType.TEXT:
        return Understood(typed, typed, exact=True)
    if len(trimmed) > LONGEST_SHORT_ANSWER + _room_for_options(expected):
        return Unclear(Doubt.TOO_LONG)
    match expected.type:
        case AnswerType.NUMBER:
            return read_number(trimmed, expected)
        case AnswerType.YES_NO | AnswerType.CHOICE:
            return read_choice(trimmed, expected)
        case AnswerType.CHOICES:
            return read_choices(trimmed, expected)
        case AnswerType.DATE:
            from flowcharts.answers.dates import read_date  # `hearout check` is spared dateutil.

            return read_date(trimmed, expected, today)
        case AnswerType.EMAIL:
            return read_email(trimmed)


def _room_for_options(expected: Expected) -> int:
    if expected.type == AnswerType.CHOICES:
        return sum(len(option) + len(" and ") for option in expected.options)
    return max(map(len, expected.options), default=0)
