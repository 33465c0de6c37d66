"""Finds where a label in brackets or between bars ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from flowcharts.mermaid.labels import Label, read_label
from flowcharts.mermaid.scanner import Scanner, excerpt

# Mermaid skips an empty pair of quotes, so Python's triple quotes work too.
QUOTED = r'(?>(?:"")*)(?:"`(?P<markdown>[^`"]++)`"|"(?P<quoted>[^`"][^"]*+)")(?>(?:"")*)'

_PAIRS = {"[": "]", "(": ")", "{": "}", ">": "]", "|": "|"}
_BRACKET = re.compile(r"[][(){}|]")
_ARROW = re.compile(r"-->|==>|\.->")
_CURLY = re.compile(r"\s*+[“”„]([^“”„]*+)[”“]\s*+")
_IN_QUOTES = re.compile(r'\s*+["“”„](.*)["”“]\s*+', re.DOTALL)
_AT_IN_FIRST_WORD = re.compile(r'[^\s"@]*+@')
_QUOTE_IT = "Put the label in straight double quotes."


@dataclass(frozen=True)
class Brackets:
    opener: str
    closer: str
    bare: str = r'[^][(){}|"]'
    """What Mermaid lets stand between them without quotes."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        opener, closer = re.escape(self.opener), re.escape(self.closer)
        return re.compile(
            rf'{opener}(?:{QUOTED}|(?!"|{closer}))(?P<bare>(?>(?:{self.bare})*)){closer}'
        )


def take_label(scanner: Scanner, kinds: Sequence[Brackets]) -> tuple[Brackets, Label]:
    """Reads the label that starts here. Of `kinds`, the first that fits is taken."""
    kinds = [kind for kind in kinds if scanner.text.startswith(kind.opener, scanner.position)]
    for kind in kinds:
        if len(kind.opener) < len(kinds[0].opener):
            break
        if match := scanner.peek(kind.pattern):
            _check_bare(scanner, match)
            label = matched_label(scanner, match)
            scanner.position = match.end()
            return kind, label
    return _take_loosely(scanner, kinds)


def matched_label(scanner: Scanner, match: re.Match[str]) -> Label:
    """For a pattern made of `QUOTED` and a group named `bare`."""
    quoted, bare = match["markdown"] or match["quoted"] or "", match["bare"]
    if not quoted and (curly := _CURLY.fullmatch(bare)):
        scanner.warn(
            "Mermaid takes curly quotes around a label for part of its text; they are left out "
            'here. Retype them as straight quotes (").'
        )
        bare = curly[1]
    return checked_label(scanner, quoted + bare, markdown=bool(match["markdown"]))


def checked_label(scanner: Scanner, written: str, *, markdown: bool = False) -> Label:
    label = read_label(written, markdown=markdown)
    if label.lost:
        scanner.warn(
            f'"{excerpt(label.lost)}" is taken for an HTML tag and is not shown. '
            'Put a space after the "<", or write it as #lt;.'
        )
    return label


def _check_bare(scanner: Scanner, match: re.Match[str]) -> None:
    written = match["quoted"] or match["bare"]
    if "\n" in written and _ARROW.search(written):
        scanner.warn(
            "This label runs on over the next lines and takes in an arrow. "
            "Check that its quote and its bracket are closed."
        )
    if not (match["markdown"] or match["quoted"]) and _AT_IN_FIRST_WORD.match(match["bare"]):
        scanner.tolerate('This label has an "@" outside quotes', _QUOTE_IT)


def _take_loosely(scanner: Scanner, kinds: Sequence[Brackets]) -> tuple[Brackets, Label]:
    """A label that Mermaid refuses is still plain if it opens and closes on one line."""
    start = scanner.position
    whole = scanner.text[start : _closing(scanner, kinds)]
    kind = next(
        kind
        for kind in kinds
        if whole.startswith(kind.opener) and whole[len(kind.opener) :].endswith(kind.closer)
    )
    written = whole[len(kind.opener) : -len(kind.closer)]
    in_quotes = _IN_QUOTES.fullmatch(written)
    if _ARROW.search(written) or (not in_quotes and written.count('"') % 2 and '"' in written[:2]):
        raise scanner.mistake(
            f'The label at "{scanner.ahead()}" has a quote or a bracket that is not closed. '
            f'Write it as {kind.opener}"text"{kind.closer}.'
        )
    inner = in_quotes[1] if in_quotes else written
    markdown = bool(in_quotes) and len(inner) > 1 and inner[0] == inner[-1] == "`"
    scanner.tolerate(*_why_refused(written, inner))
    label = checked_label(scanner, inner[1:-1] if markdown else inner, markdown=markdown)
    scanner.position = start + len(whole)
    return kind, label


def _closing(scanner: Scanner, kinds: Sequence[Brackets]) -> int:
    """The position after the bracket that closes the one here."""
    text, start, line_end = scanner.text, scanner.position, scanner.line_end()
    opener = text[start]
    closer = _PAIRS[opener]
    depth = 1
    for bracket in _BRACKET.finditer(text, start + 1, line_end):
        depth += -1 if bracket[0] == closer else bracket[0] == opener.replace(">", "[")
        if depth == 0:
            return bracket.end()
    raise scanner.mistake(
        f'The label at "{scanner.ahead()}" is not closed. End it with "{kinds[0].closer}", '
        "and put it in double quotes if it holds brackets."
    )


def _why_refused(written: str, inner: str) -> tuple[str, str]:
    if not inner:
        return "This label is empty", "Give it text, or remove it."
    if '"' in inner:
        return "This label has quotes inside it", 'Write each as #quot;, inside "…".'
    if written.lstrip()[0] in "“”„" or written.rstrip()[-1] in "“”":
        return "This label is in curly quotes", 'Retype them as straight quotes (").'
    if inner != written and written != written.lstrip():
        return "There is a space before this label's quote", "Remove it."
    special = re.search(r"[][(){}|`]|^[/\\-]", inner)
    return f'The label "{excerpt(inner)}" has a bare "{(special or inner)[0]}"', _QUOTE_IT
