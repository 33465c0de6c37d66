"""What a question expects, and what reading an answer to it can give."""

from dataclasses import dataclass
from enum import StrEnum


class AnswerType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    YES_NO = "yes_no"
    CHOICE = "choice"
    CHOICES = "choices"
    DATE = "date"
    EMAIL = "email"


@dataclass(frozen=True)
class Expected:
    """Bounds are inclusive: numbers, ISO dates for a date, counts for several choices.

    `question` is the question's text, which may state a unit or a date order.
    """

    type: AnswerType
    options: tuple[str, ...] = ()
    minimum: float | str | None = None
    maximum: float | str | None = None
    question: str = ""


@dataclass(frozen=True)
class Understood:
    """`exact` is False when the rules interpreted, so the bot should repeat `shown`."""

    value: int | float | str | list[str]
    shown: str
    exact: bool


class Doubt(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    UNSURE = "unsure"
    NOT_YES_OR_NO = "not_yes_or_no"
    NOT_A_NUMBER = "not_a_number"
    RANGE = "range"
    SEVERAL_NUMBERS = "several_numbers"
    AMBIGUOUS_NUMBER = "ambiguous_number"  # Candidates: its readings, in plain digits.
    WRONG_UNIT = "wrong_unit"  # Candidates: the question's unit, if it names one.
    TOO_LOW = "too_low"  # For a date, too early.
    TOO_HIGH = "too_high"  # For a date, too late.
    NO_SUCH_OPTION = "no_such_option"  # Candidates: options that come close, if any.
    SEVERAL_OPTIONS = "several_options"  # Candidates: the options that fit.
    NEGATED = "negated"
    TOO_FEW = "too_few"
    TOO_MANY = "too_many"
    NOT_A_DATE = "not_a_date"
    IMPOSSIBLE_DATE = "impossible_date"
    AMBIGUOUS_DATE = "ambiguous_date"  # Candidates: its readings, as ISO dates.
    NOT_AN_EMAIL = "not_an_email"
    SEVERAL_EMAILS = "several_emails"  # Candidates: the addresses.


@dataclass(frozen=True)
class Unclear:
    reason: Doubt
    candidates: tuple[str, ...] = ()
