"""A node's shape and label: in brackets, as in `A[text]`, or as data, as in `A@{ shape: hex }`."""

import re
from dataclasses import dataclass

from flowcharts.mermaid.brackets import Brackets, checked_label, take_label
from flowcharts.mermaid.labels import Label
from flowcharts.mermaid.scanner import Mistake, Scanner, excerpt
from studyfiles.fields import nearest
from studyfiles.yaml_text import load_yaml

_IN_SLANTS = r"[^][(){}/\\]|[/\\](?!\])"
# Longer openers come first.
BRACKETS = {
    "doublecircle": Brackets("(((", ")))"),
    "circle": Brackets("((", "))"),
    "stadium": Brackets("([", "])"),
    "ellipse": Brackets("(-", "-)", r'[^][(){}"-]|-(?!\))'),
    "subroutine": Brackets("[[", "]]"),
    "cylinder": Brackets("[(", ")]"),
    "lean_right": Brackets("[/", "/]", _IN_SLANTS),
    "trapezoid": Brackets("[/", "\\]", _IN_SLANTS),
    "lean_left": Brackets("[\\", "\\]", _IN_SLANTS),
    "inv_trapezoid": Brackets("[\\", "/]", _IN_SLANTS),
    "hexagon": Brackets("{{", "}}"),
    "round": Brackets("(", ")"),
    "square": Brackets("[", "]"),
    "diamond": Brackets("{", "}"),
    "odd": Brackets(">", "]"),
}
_KINDS = tuple(BRACKETS.values())
_SHAPE_OF = {brackets: shape for shape, brackets in BRACKETS.items()}
_DECISIONS = frozenset({"diam", "diamond", "decision", "question"})
_NAMED_SHAPES = _DECISIONS | frozenset(
    """anchor bang bolt bow-rect bow-tie-rectangle brace brace-l brace-r braces browser bucket card
    choice circ circle cloud collate com-link comment composite console cross-circ crossed-circle
    curv-trap curved-trapezoid cyl cylinder das data-store database datastore db dbl-circ delay
    directory disk display div-proc div-rect divided-process divided-rectangle doc docs document
    documents double-circle doublecircle event extract f-circ filled-circle flag flip-tri
    flipped-triangle folder fork fr-circ fr-rect framed-circle framed-rectangle h-cyl
    half-rounded-rectangle hex hexagon horizontal-cylinder hourglass icon in-out internal-storage
    inv-trapezoid join junction lean-l lean-left lean-r lean-right lightning-bolt lin-cyl lin-doc
    lin-proc lin-rect lined-cylinder lined-document lined-process lined-rectangle loop-limit manual
    manual-file manual-input notch-pent notch-rect notched-pentagon notched-rectangle note odd
    out-in paper-tape person pill prepare priority proc process processes procs rect rectangle
    rounded shaded-process sl-rect sloped-rectangle sm-circ small-circle st-doc st-rect
    stacked-document stacked-rectangle stadium start state stop stored-data subproc subprocess
    subroutine summary tag-doc tag-proc tag-rect tagged-document tagged-process tagged-rectangle
    terminal text trap-b trap-t trapezoid trapezoid-bottom trapezoid-top tri triangle win-pane
    window-pane""".split()  # noqa: SIM905
)

_OPENER = re.compile(r"(?P<gap>[ \t]*+)(?=[\[({])|(?=>)")
_WITH_BORDERS = re.compile(r'\[\|\w++:\w++\|(?:"([^"]++)"|([^][(){}|"]++))\]')
_DATA_OPENER = re.compile(r"@\{")
_DATA = re.compile(r'@\{((?>(?:"[^"]*+"|[^}"])*))\}')
_STRING = re.compile(r'"[^"]*+"')


@dataclass(frozen=True)
class Look:
    """What one mention of a node says about it. None leaves things as they were."""

    shape: str | None = None
    label: Label | None = None
    is_picture: bool = False


def take_brackets(scanner: Scanner) -> Look | None:
    opener = scanner.take(_OPENER)
    if not opener:
        return None
    if opener["gap"]:
        scanner.tolerate("There is a space between a node's id and its bracket", "Remove it.")
    if match := scanner.take(_WITH_BORDERS):
        return Look("rect", checked_label(scanner, match[1] or match[2]))
    brackets, label = take_label(scanner, _KINDS)
    return Look(_SHAPE_OF[brackets], label)


def take_data(scanner: Scanner) -> Look | None:
    if not scanner.peek(_DATA_OPENER):
        return None
    line = scanner.line
    match = scanner.take(_DATA)
    if not match:
        raise scanner.mistake('This "@{" is not closed. Close its quotes, and end it with "}".')
    data = _settings(match[1], line)
    if cramped := next((key for key in data if ":" in key), None):
        scanner.warn(f'"{excerpt(cramped)}" is ignored. Put a space after the colon.', line)
    label = None
    if data.get("label"):
        markdown = data.get("labelType") not in {"text", "string"}
        label = checked_label(scanner, data["label"], markdown=markdown)
    return Look(_shape(data.get("shape"), line), label, bool(data.get("icon") or data.get("img")))


def _settings(written: str, line: int) -> dict[str, str]:
    body = _STRING.sub(lambda string: string[0].replace("\n", "<br>"), written)
    loaded = load_yaml(body if "\n" in body else f"{{{body}}}", line)
    if loaded.study is None:
        raise Mistake(loaded.errors[0].line, loaded.errors[0].message)
    entries = loaded.study.value or {}
    if not isinstance(entries, dict):
        raise Mistake(line, 'This "@{…}" has no settings. Write it like @{ shape: hex }.')
    return {key: it.value if isinstance(it.value, str) else "" for key, it in entries.items()}


def _shape(name: str | None, line: int) -> str | None:
    if not name:
        return None
    if name not in _NAMED_SHAPES:
        meant = nearest(name.lower(), _NAMED_SHAPES)
        fix = f'Did you mean "{meant}"?' if meant else "Use one such as rect, rounded or diamond."
        raise Mistake(line, f'Mermaid has no shape "{excerpt(name)}". {fix}')
    return "diamond" if name in _DECISIONS else name
