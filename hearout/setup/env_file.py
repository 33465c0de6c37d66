"""Writes a new `.env`."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from hearout.setup.variables import VARIABLES
from hearout.setup.wording import say

_NEEDS_NO_QUOTES = re.compile(r"[\w./:,@+=-]+")


@contextmanager
def creating(path: Path) -> Iterator[dict[str, str]]:
    """Gives the values to fill in. Raises `FileExistsError` before anyone has typed a token.

    Values are saved even after Ctrl-C, since a platform may show a token only once.
    """
    values: dict[str, str] = {}
    interrupted = True
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with os.fdopen(descriptor, "wb") as file:
            try:
                yield values
                interrupted = False
            finally:
                file.write(text_of(values).encode())
    finally:
        if interrupted and not values:
            path.unlink()


def can_hold(value: str) -> bool:
    """No quoting keeps `${NAME}` from being replaced when the file is read."""
    return value.isascii() and value.isprintable() and "${" not in value


def text_of(values: Mapping[str, str]) -> str:
    """A default stays commented out, so that a later release can improve on it."""
    lines = [say("env.heading")]
    for section, variables in groupby(VARIABLES.values(), lambda variable: variable.section):
        lines += ["", f"# ---- {section} ----"]
        for variable in variables:
            name, value = variable.name, values.get(variable.name)
            setting = f"{name}={_quoted(value)}" if value else f"#{name}={variable.default}"
            lines += ["", f"# {variable.description}", setting]
    return "\n".join(lines) + "\n"


def _quoted(value: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(value):
        return value
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
