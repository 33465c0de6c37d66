"""A position in a chart's text, and the problems found so far."""

import re
from bisect import bisect_left

from studyfiles.problems import Level, Problem
from studyfiles.showing import one_line, shortened
from studyfiles.text import plain_spaces

MAX_WARNINGS = 100
"""Nobody reads more, and a generated chart can repeat one fault on every line."""

_EXCERPT = 40
_FRONTMATTER = re.compile(r"\A\s*+---[ \t]*+\n(?:.*+\n)*?[ \t]*+---[ \t]*+$", re.MULTILINE)
_DIRECTIVE = re.compile(r"^[ \t]*+%%\{(?>(?:[^%]|%(?!%))*)(?<=\})%%", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*+%%.*", re.MULTILINE)
_TAG = re.compile(r"<[A-Za-z][^<>\n]*+>")
_ATTRIBUTE = re.compile(r'="([^"]*+)"')


class Mistake(Exception):
    """The statement cannot be read. Reading goes on with the next line."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Scanner:
    def __init__(self, text: str, first_line: int) -> None:
        self.text = _without_asides(plain_spaces(re.sub(r"\r\n?", "\n", text)))
        self.position = 0
        self._first_line = first_line
        self._line_ends = [match.start() for match in re.finditer("\n", self.text)]
        self._warnings: dict[Problem, None] = {}

    @property
    def warnings(self) -> list[Problem]:
        return list(self._warnings)

    @property
    def line(self) -> int:
        return self.line_at(self.position)

    def line_at(self, position: int) -> int:
        return self._first_line + bisect_left(self._line_ends, position)

    def line_end(self) -> int:
        index = bisect_left(self._line_ends, self.position)
        return self._line_ends[index] if index < len(self._line_ends) else len(self.text)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.position)
        if match:
            self.position = match.end()
        return match

    def ahead(self) -> str:
        """The rest of the line, short enough to quote."""
        return excerpt(self.text[self.position : self.line_end()])

    def mistake(self, message: str) -> Mistake:
        return Mistake(self.line, message)

    def warn(self, message: str, line: int | None = None) -> None:
        if len(self._warnings) < MAX_WARNINGS:
            self._warnings[Problem(Level.WARNING, line or self.line, message)] = None

    def tolerate(self, cause: str, fix: str) -> None:
        """For what Mermaid refuses although its meaning is plain."""
        self.warn(f"{cause}: the chart runs here, but Mermaid will not draw it. {fix}")


def excerpt(text: str) -> str:
    words = "".join(filter(str.isprintable, one_line(text[: _EXCERPT * 4])))
    return shortened(words, _EXCERPT)


def _without_asides(text: str) -> str:
    """Blanks frontmatter, directives and comments, and leaves their lines."""
    for aside in (_FRONTMATTER, _DIRECTIVE, _COMMENT):
        text = aside.sub(lambda match: "\n" * match[0].count("\n"), text)
    # The quotes of an HTML attribute do not end the quoted label around it.
    return _TAG.sub(lambda tag: _ATTRIBUTE.sub(r"='\1'", tag[0]), text)
