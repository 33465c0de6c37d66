"""Prompts from files, and people's words inside them."""

import logging
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from studyfiles.text import Unreadable, decode

logger = logging.getLogger(__name__)

# About 1,000 tokens: a long answer fits whole, and a prompt still fits a small model's window.
LONGEST_QUOTED = 4000
GAP = " […] "


class Prompts:
    """The files `prompts/NAME.md` of one package. A `NAME.md` in the operator's folder wins."""

    def __init__(self, package: str, overrides: Path | None = None) -> None:
        self._package = package
        self._overrides = overrides

    def __call__(self, name: str, /, **blanks: object) -> str:
        """Fills each `$blank`. Braces and unknown blanks stay, so no edit can break a prompt."""
        text = self._override(name) or _built_in(self._package, name)
        return Template(text).safe_substitute(blanks).strip()

    def _override(self, name: str) -> str | None:
        if self._overrides is None:
            return None
        file = self._overrides / f"{name}.md"
        try:
            return decode(file.read_bytes()).strip()
        except FileNotFoundError:
            return None
        except (OSError, Unreadable) as error:
            logger.warning("%s cannot be read (%s). Using the built-in prompt.", file, error)
            return None


@cache
def _built_in(package: str, name: str) -> str:
    return files(package).joinpath("prompts", f"{name}.md").read_text("utf-8")


def clipped(text: str, limit: int) -> str:
    """At most `limit` characters. People put their point at the start or the end of a paste."""
    if len(text) <= limit:
        return text
    tail = max(limit - len(GAP), 0) // 3
    return text[: limit - len(GAP) - tail] + GAP + text[-tail:] if tail else text[:limit]


def quoted(tag: str, text: str, limit: int = LONGEST_QUOTED) -> str:
    """Someone's words as a bounded block that nothing in them can close."""
    # `<|` opens the control tokens of local models' chat templates.
    breakout = rf"<(?=[\s/]*{re.escape(tag)}\b|\|)"
    words = re.sub(breakout, "‹", clipped(text.strip(), limit), flags=re.IGNORECASE)
    return f"<{tag}>\n{words.encode(errors='replace').decode()}\n</{tag}>"
