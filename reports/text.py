"""People's text, made fit to show."""

import re

from agents.sentences import Sentences
from flowcharts.questionnaire import Value

say = Sentences("reports")

# Terminal controls, direction overrides, and code points that UTF-8 or XML cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_UNENCODABLE = re.compile("[\x00\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", "\n".join(text.splitlines()))


def encodable(text: str) -> str:
    return _UNENCODABLE.sub("\ufffd", text)


def one_line(text: str, limit: int | None = None) -> str:
    return shortened(printable(" ".join(text.split())), limit)


def shortened(text: str, limit: int | None) -> str:
    return text if limit is None or len(text) <= limit else text[: limit - 1].rstrip() + "…"


def in_words(value: Value) -> str:
    if value is None:
        return say("answer.skipped")
    return "; ".join(value) if isinstance(value, list) else str(value)


def counted(number: int, noun: str) -> str:
    """ "1 person", "1,200 people"."""
    return say(f"{'one' if number == 1 else 'many'}.{noun}", number=f"{number:,}")
