"""Reads one date. Every reading of the text is listed, and only a single one is accepted.

General date parsers fill in and reorder what they are given until it fits, which is the guess
that must not be made here. So the shapes are matched by pattern.
"""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta
from typing import TypeVar

from flowcharts.answers.amounts import in_digits
from flowcharts.answers.readings import Doubt, Expected, Unclear, Understood
from flowcharts.answers.wording import plain, sounds_unsure

# Not from `calendar`, whose names follow the machine's locale.
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_SHORTEST_NAME = 3
_NEARBY_DAYS = {
    **dict.fromkeys(["today", "tonight", "now", "this morning", "this afternoon"], 0),
    **dict.fromkeys(["tomorrow", "tmrw", "tmr", "tommorow", "tomorow", "tommorrow"], 1),
    **dict.fromkeys(["yesterday", "last night"], -1),
    "day after tomorrow": 2,
    "day before yesterday": -2,
}
# A two-digit year is taken to be in the century that ends this far ahead: 85 is 1985, 30 is 2030.
_YEARS_AHEAD = 20

_FILLER = re.compile(
    r"\b(?:it'?s|it is|it was|that was|i was born|born|i (?:started|joined|start)|on|the|of|by"
    r"|since|starting|please|thanks|i think|probably)\b|[,!\"]|\.+$"
)
_TIME = re.compile(
    r"(?:(?<=\d)t| at | )(?:\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?|\d\d? ?[ap]m|noon"
    r"|(?<!this )(?:morning|afternoon|evening))(?:z|[+-]\d\d:?\d\d)?$"
)
_OFFSET = re.compile(
    r"(in )?(\d{1,4}|an?) (day|week|fortnight|month|year)s?( ago| from (?:now|today))?"
)
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. 年년] ?(\d\d?)[-/. 月월] ?(\d\d?)[日일]?|(\d\d)(\d\d))")
_NUMERIC = re.compile(r"(\d\d?) ?([-/. ]) ?(\d\d?)(?: ?\2 ?(\d{4}|\d\d))?")
_DAY, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]+)"
_YEAR = r"(?:[-/. ]+'?(?P<year>\d{4}|\d\d)|(?<=[a-z])(?P<joined>\d{4}))?"
_NAMED = [
    re.compile(rf"{_DAY}[-/. ]*{_NAME}{_YEAR}"),
    re.compile(rf"{_NAME}[-/. ]*{_DAY}{_YEAR}"),
    re.compile(rf"(?P<year>\d{{4}})[-/. ]+{_NAME}[-/. ]+{_DAY}"),
]
_STATED_ORDER = re.compile(r"\b(dd?|mm?|yy(?:yy)?|day|month)[-/. ](dd?|mm?|day|month)\b")

_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_LOOKS_BACK = re.compile(r"\b(?:did|was|were|last)\b")
_LOOKS_AHEAD = re.compile(r"\b(?:will|next|due|deadline|would you like)\b")
_OF_BIRTH = re.compile(r"\b(?:born|birth|birthdate|dob)\b")
_When = TypeVar("_When", int, date)

# Year, month and day as written. The year may be missing or have two digits.
_Parts = tuple[str | None, int, int]


def read_date(typed: str, expected: Expected, today: date) -> Understood | Unclear:
    text = " ".join(_FILLER.sub(" ", plain(typed)).split())
    readings = _readings(_TIME.sub("", text), plain(expected.question), today)
    if readings is None:
        return Unclear(Doubt.UNSURE if sounds_unsure(plain(typed)) else Doubt.NOT_A_DATE)
    if not readings:
        return Unclear(Doubt.IMPOSSIBLE_DATE)
    late_enough = [day for day in readings if day.isoformat() >= str(expected.minimum or "")]
    allowed = [day for day in late_enough if day.isoformat() <= str(expected.maximum or date.max)]
    if not allowed:
        return Unclear(Doubt.TOO_HIGH if late_enough else Doubt.TOO_LOW)
    if len({(day.month, day.day) for day in readings}) > 1:
        # Bounds may settle a year, but "03/04" may well be a date that is out of bounds.
        allowed = readings
    if len(allowed) > 1:
        return Unclear(Doubt.AMBIGUOUS_DATE, tuple(day.isoformat() for day in allowed))
    (day,) = allowed
    return Understood(day.isoformat(), in_words(day), exact=typed == day.isoformat())


def in_words(day: date) -> str:
    """A form that nobody can misread: "3 April 2026"."""
    return f"{day.day} {_MONTHS.split()[day.month - 1].title()} {day.year}"


def _readings(text: str, question: str, today: date) -> list[date] | None:
    """The days that the text may mean: none if it is impossible, None if it is no date."""
    with suppress(OverflowError, ValueError):
        if relative := _relative(text, question, today):
            return relative
    first, _, rest = text.partition(" ")
    weekday = _position(first.rstrip("."), _WEEKDAYS)
    written = _written(_ordinals_in_digits(text if weekday is None else rest), question)
    if written is None or (written[0][0] is None and _OF_BIRTH.search(question)):
        return None
    days = set()
    for year, month, day in written:
        for full_year in _years(year, month, day, question, today):
            with suppress(ValueError):
                days.add(date(full_year, month, day))
    return sorted(day for day in days if weekday in (None, day.weekday()))


def _relative(text: str, question: str, today: date) -> list[date]:
    if text in _NEARBY_DAYS:
        return [today + timedelta(_NEARBY_DAYS[text])]
    if (found := _OFFSET.fullmatch(in_digits(text))) and (
        found[4] != " ago" if found[1] else found[4]
    ):
        count = int(found[2]) if found[2].isdigit() else 1
        return [_shifted(today, -count if found[4] == " ago" else count, found[3])]
    which, _, name = text.rpartition(" ")
    weekday = _position(name, _WEEKDAYS)
    return [] if weekday is None else _by_weekday(which, weekday, question, today)


def _shifted(today: date, count: int, unit: str) -> date:
    if unit in _DAYS_IN:
        return today + timedelta(count * _DAYS_IN[unit])
    months = today.year * 12 + today.month - 1 + count * (12 if unit == "year" else 1)
    year, month = months // 12, months % 12 + 1
    return date(year, month, min(today.day, monthrange(year, month)[1]))


def _by_weekday(which: str, weekday: int, question: str, today: date) -> list[date]:
    """People disagree on "next Friday" while this week's is still ahead, so both are listed."""
    week = timedelta(7)
    this_week = today + timedelta(weekday - today.weekday())
    coming = this_week if this_week > today else this_week + week
    past = this_week if this_week < today else this_week - week
    meanings = {
        "": set(_by_tense(past, coming, question)) | ({today} if this_week == today else set()),
        "this": {this_week} if this_week >= today else {this_week, coming},
        "next": {coming, this_week + week},
        "coming": {coming},
        "this coming": {coming},
        "last": {past, this_week - week},
        "this past": {past},
    }
    return sorted(meanings.get(which, ()))


def _written(text: str, question: str) -> list[_Parts] | None:
    if found := _YEAR_FIRST.fullmatch(text):
        return [(found[1], int(found[2] or found[4]), int(found[3] or found[5]))]
    if found := _NUMERIC.fullmatch(text):
        return _numeric(found[1], int(found[3]), found[4], question)
    for shape in _NAMED:
        found = shape.fullmatch(text)
        if found and (month := _position(found["month"], _MONTHS)) is not None:
            year = found["year"] or found.groupdict().get("joined")
            return [(year, month + 1, int(found["day"]))]
    return None


def _numeric(first: str, second: int, last: str | None, question: str) -> list[_Parts]:
    orders: dict[str, _Parts] = {"d": (last, second, int(first)), "m": (last, int(first), second)}
    stated = _STATED_ORDER.search(question)
    if stated and stated[1][0] in orders:
        return [orders[stated[1][0]]]
    if stated and last and len(last) == len(first) == 2:
        year_first: list[_Parts] = [(first, second, int(last))]
        return year_first if stated[1] == "yy" else [*year_first, *orders.values()]
    return list(orders.values())


def _years(written: str | None, month: int, day: int, question: str, today: date) -> list[int]:
    """Without a year, a day is its last or its next occurrence, unless the question says which."""
    if written and len(written) == 2:
        is_past = _OF_BIRTH.search(question) or _LOOKS_BACK.search(question)
        latest = today.year if is_past else today.year + _YEARS_AHEAD
        return [latest - (latest - int(written)) % 100]
    if written:
        return [int(written)]
    last = today.year - ((month, day) > (today.month, today.day))
    upcoming = today.year + ((month, day) < (today.month, today.day))
    return _by_tense(last, upcoming, question)


def _by_tense(past: _When, coming: _When, question: str) -> list[_When]:
    back, ahead = bool(_LOOKS_BACK.search(question)), bool(_LOOKS_AHEAD.search(question))
    return [past, coming] if back == ahead else [past if back else coming]


def _ordinals_in_digits(text: str) -> str:
    if not re.search(r"[a-z](?:st|nd|rd|th)\b", text):
        return in_digits(text)
    from text_to_num import alpha2digit

    return str(alpha2digit(text, "en", 0))


def _position(word: str, names: str) -> int | None:
    """Where the name that `word` spells or shortens stands among `names`."""
    if len(word) < _SHORTEST_NAME:
        return None
    return next((at for at, name in enumerate(names.split()) if name.startswith(word)), None)
