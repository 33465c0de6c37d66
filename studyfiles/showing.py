"""People's text, made fit to show or to store."""

import re

# With these, text could move a terminal's cursor, retitle its window or hide other text.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# A NUL, or half an emoji, cannot be stored or encoded as text.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str, limit: int) -> str:
    """At most `limit` characters, counting the ellipsis."""
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def without_controls(text: str) -> str:
    """Keeps tabs and line feeds."""
    return _CONTROLS.sub("", text)


def printable_line(text: str) -> str:
    """A space stands for whatever has no glyph, so that columns stay in line."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)
