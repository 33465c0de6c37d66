"""Tables here are lists of answers parted by " | "."""

from datetime import date

from flowcharts.answers import AnswerType, Expected, Unclear, read

TODAY = date(2026, 6, 10)  # A Wednesday.


def each(listed):
    return listed.split(" | ")


def table(*rows):
    """One case for each answer in a row's last column."""
    return [(*row[:-1], typed) for row in rows for typed in each(row[-1])]


def reading(typed, kind, options=(), **expected):
    return read(typed, Expected(AnswerType(kind), tuple(options), **expected), TODAY)


def outcome(typed, kind, options=(), **expected):
    """The value, or the doubt."""
    result = reading(typed, kind, options, **expected)
    return result.reason if isinstance(result, Unclear) else result.value
