"""The arrow between two nodes, with its label."""

import re
from dataclasses import dataclass

from flowcharts.graph import Stroke
from flowcharts.mermaid.brackets import QUOTED, Brackets, matched_label, take_label
from flowcharts.mermaid.scanner import Mistake, Scanner, excerpt

HEADS = {">": "arrow_point", "o": "arrow_circle", "x": "arrow_cross"}
TAILS = {">": "<", "o": "o", "x": "x"}

_ENDS = {
    Stroke.NORMAL: r"[xo<]?--+[-xo>]",
    Stroke.THICK: r"[xo<]?==+[=xo>]",
    Stroke.DOTTED: r"[xo<]?-?\.++-[xo>]?",
}
# Mermaid looks past the end of the line for an arrow, and so a node called `o` can be lost in one.
_LINK = re.compile(
    rf"""(?P<gap>\s*+)(?:(?P<id>[\w-]++)@[ \t]*+)?
         (?:(?P<whole>{"|".join(_ENDS.values())}|~~~++)|(?P<opening>[xo<]?(?:--|==|-\.)))""",
    re.VERBOSE,
)
_LABELLED = {
    stroke: re.compile(
        rf"\s*+(?:{QUOTED})?(?P<bare>(?>(?:(?!{_ENDS[stroke]}){bare})*))(?P<end>{_ENDS[stroke]})"
    )
    for stroke, bare in (
        (Stroke.NORMAL, r'(?!--)[^"]'),
        (Stroke.THICK, r'[^="]'),
        (Stroke.DOTTED, r'[^."]'),
    )
}
_EXAMPLES = {Stroke.NORMAL: "-->", Stroke.THICK: "==>", Stroke.DOTTED: "-.->"}
_BARS = (Brackets("|", "|"),)
_BEFORE_BAR = re.compile(r"\s*+(?=\|)")
_SPACE = re.compile(r"\s*+")
_BLANKS = re.compile(r"[ \t]*+")
_WORD = re.compile(r"\w++")


@dataclass(frozen=True)
class Link:
    label: str
    stroke: Stroke
    arrow: str
    line: int
    id: str | None


def take_link(scanner: Scanner) -> Link | None:
    """Reads an arrow and the space after it, if an arrow comes next."""
    match = scanner.take(_LINK)
    if not match:
        return None
    line = scanner.line
    written = match["whole"] or match["opening"]
    stroke = _stroke(written)
    if written[0] in "ox" and "\n" in match["gap"]:
        scanner.warn(
            f'Mermaid takes "{written[0]}" here for the tail of an arrow from the line above, '
            "not for a node. Give the node a longer id."
        )
    if match["whole"]:
        _warn_of_lost_letter(scanner, written)
        label, end = _take_label_in_bars(scanner), written
    else:
        label, end = _take_label_in_arrow(scanner, written, stroke)
    return Link(label, stroke, _arrow(written[0], end[-1]), line, match["id"])


def _take_label_in_bars(scanner: Scanner) -> str:
    if not scanner.take(_BEFORE_BAR):
        _go_to_target(scanner)
        return ""
    _, label = take_label(scanner, _BARS)
    gap = scanner.take(_BLANKS)
    if gap and len(gap[0]) > 1:
        scanner.tolerate("Several spaces follow an arrow's label", "Leave one.")
    return label.text


def _take_label_in_arrow(scanner: Scanner, opening: str, stroke: Stroke) -> tuple[str, str]:
    match = scanner.peek(_LABELLED[stroke])
    if not match or not (match["markdown"] or match["quoted"] or match["bare"]):
        arrow = _EXAMPLES[stroke]
        if scanner.text.startswith("&gt;", scanner.position):
            raise scanner.mistake('A web page turned the ">" of this arrow into "&gt;". Undo that.')
        raise scanner.mistake(
            f'The arrow that starts with "{opening}" is not finished, or its label needs quotes. '
            f'Write A {arrow} B, or A {arrow}|"label"| B.'
        )
    label, end = matched_label(scanner, match).text, match["end"]
    if "\n" in match["bare"].strip():
        scanner.warn(
            f'"{opening}" starts a label that runs on into the next line: "{excerpt(label)}". '
            f'For a plain arrow, write "{_EXAMPLES[stroke]}".'
        )
    elif end[0] in "ox" and end[0] != opening[0] and match["bare"][-1:].strip():
        word = excerpt(label)
        scanner.warn(
            f'Mermaid reads this label as "{word}", and takes its last "{end[0]}" for part of the '
            f"arrow. Write {_EXAMPLES[stroke]}|{word}{end[0]}|."
        )
    scanner.position = match.end()
    _go_to_target(scanner)
    return label, end


def _go_to_target(scanner: Scanner) -> None:
    line = scanner.line
    scanner.take(_SPACE)
    if scanner.position == len(scanner.text):
        raise Mistake(line, "This arrow leads nowhere. Name a node after it, or remove it.")
    if scanner.line != line:
        scanner.warn(
            f"This arrow has no node after it, so it leads to the one on line {scanner.line}. "
            "Name its target on the same line.",
            line,
        )


def _warn_of_lost_letter(scanner: Scanner, arrow: str) -> None:
    if arrow[-1] in "ox" and arrow[0] != arrow[-1] and (rest := scanner.peek(_WORD)):
        node = excerpt(rest[0])
        scanner.warn(
            f'Mermaid takes the "{arrow[-1]}" of "{arrow[-1]}{node}" for an arrowhead, and makes a '
            f'node "{node}". Put a space before "{arrow[-1]}{node}", or after the arrowhead.'
        )


def _stroke(written: str) -> Stroke:
    if "." in written:
        return Stroke.DOTTED
    if "~" in written:
        return Stroke.INVISIBLE
    return Stroke.THICK if "=" in written else Stroke.NORMAL


def _arrow(first: str, last: str) -> str:
    if last not in HEADS:
        return "arrow_open"
    return f"double_{HEADS[last]}" if first == TAILS[last] else HEADS[last]
