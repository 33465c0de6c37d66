"""Reads a chart from its first line to its last, one statement at a time."""

import re

from flowcharts.graph import Graph
from flowcharts.mermaid.brackets import QUOTED, Brackets, matched_label, take_label
from flowcharts.mermaid.builder import Builder
from flowcharts.mermaid.chains import take_chain
from flowcharts.mermaid.limits import MAX_BYTES, TOO_LARGE, OverLimit
from flowcharts.mermaid.scanner import Mistake, Scanner, excerpt
from flowcharts.mermaid.styling import take_styling
from studyfiles.problems import Level, Loaded, Problem

MAX_ERRORS = 20
"""By then the cause is usually one thing, such as a file that is not a chart."""

_DIRECTIONS = {"TD": "TB", "V": "TB", "BR": "TB", "^": "BT", ">": "LR", "<": "RL"}
_HEADER = re.compile(
    r"""(?P<kind>flowchart-elk|flowchart|graph)\b
        (?:[ \t]*+(?P<direction>(?:TB|TD|BT|LR|RL|BR|v)\b|[<>^]))?""",
    re.VERBOSE | re.IGNORECASE,
)
_SPACE = re.compile(r"\s*+")
_BETWEEN = re.compile(r"[\s;]*+")
_END_OF_STATEMENT = re.compile(r"[ \t]*+(?:[;\n]|\Z|(?P<comment>%%.*))")
_SUBGRAPH = re.compile(r"subgraph(?:[ \t]++|(?=[;\n]|\Z))")
_SUBGRAPH_NAME = re.compile(rf"(?:{QUOTED})?(?P<bare>(?>(?:#\w++;|%(?!%)|[^\[;\n%])*))")
_NEEDS_QUOTES = re.compile(r'[](){}|"<>=,@~]|--|[^\w\s!-~]')
_DIRECTION = re.compile(r"direction\s++(?:TB|TD|BT|LR|RL)")
_TITLE = (Brackets("[", "]"),)
_END = re.compile(r"end(?=[ \t]*+(?:[;\n]|%%|\Z)|[ \t]++\w)")


def parse(text: str, first_line: int = 1) -> Loaded[Graph]:
    """`first_line` is the line of the file on which `text` begins."""
    if len(text) > MAX_BYTES:
        return Loaded(None, (Problem(Level.ERROR, first_line, TOO_LARGE),))
    scanner, builder = Scanner(text, first_line), Builder()
    errors: list[Problem] = []
    graph = None
    try:
        direction = _take_header(scanner)
        _take_statements(scanner, builder, errors)
        graph = None if errors else builder.graph(direction)
    except (Mistake, OverLimit) as fault:
        errors.append(Problem(Level.ERROR, fault.line, str(fault)))
    return Loaded(graph, tuple(sorted(errors + scanner.warnings, key=lambda it: it.line)))


def is_flowchart(text: str) -> bool:
    """Whether the text begins as a flowchart does, whatever follows."""
    scanner = Scanner(text, 1)
    scanner.take(_SPACE)
    return scanner.peek(_HEADER) is not None


def _take_header(scanner: Scanner) -> str:
    if not scanner.text.strip():
        raise scanner.mistake('The chart is empty. Begin it with the line "flowchart TD".')
    scanner.take(_SPACE)
    header = scanner.take(_HEADER)
    if not header:
        raise scanner.mistake(
            f'A flowchart begins with a line like "flowchart TD", but this begins with '
            f'"{scanner.ahead()}". Add that line. Other kinds of diagram cannot be run.'
        )
    kind, direction = header["kind"], header["direction"] or "TD"
    if not kind.islower() or direction not in {direction.upper(), "v"}:
        fix = f'Write "{kind.lower()} {direction.upper()}".'
        scanner.tolerate(f'The capitals in "{excerpt(header[0])}" are wrong', fix)
    if not scanner.peek(_END_OF_STATEMENT):
        if not header["direction"]:
            raise scanner.mistake(f'"{scanner.ahead()}" is not a direction. Write TD or LR.')
        scanner.tolerate("The first line goes on after the direction", "Start a new line there.")
    _take_end_of_statement(scanner)
    return _DIRECTIONS.get(direction.upper(), direction.upper())


def _take_statements(scanner: Scanner, builder: Builder, errors: list[Problem]) -> None:
    while scanner.take(_BETWEEN) and scanner.position < len(scanner.text):
        try:
            _take_statement(scanner, builder)
            _take_end_of_statement(scanner)
        except Mistake as mistake:
            errors.append(Problem(Level.ERROR, mistake.line, str(mistake)))
            if len(errors) == MAX_ERRORS:
                return
            scanner.position = scanner.line_end()
    if builder.open_subgraph_line is not None and not errors:
        raise Mistake(
            builder.open_subgraph_line,
            'This subgraph is not closed. Add a line "end", in small letters, after its nodes.',
        )


def _take_statement(scanner: Scanner, builder: Builder) -> None:
    if scanner.peek(_END_OF_STATEMENT) or take_styling(scanner, builder):
        return
    if scanner.take(_SUBGRAPH):
        _open_subgraph(scanner, builder)
    elif scanner.take(_END):
        if builder.open_subgraph_line is None:
            raise scanner.mistake('This "end" closes no subgraph. Remove it, or call a node "End".')
        builder.close_subgraph()
    elif (header := scanner.peek(_HEADER)) and header["direction"] and header["kind"].islower():
        raise scanner.mistake("A second chart begins here. Give it a fence or a file of its own.")
    else:
        take_chain(scanner, builder)


def _take_end_of_statement(scanner: Scanner) -> None:
    end = scanner.peek(_END_OF_STATEMENT)
    if end and end["comment"]:
        scanner.tolerate("A comment follows other text", "Move the %% to a line of its own.")
        scanner.position = end.end()


def _open_subgraph(scanner: Scanner, builder: Builder) -> None:
    line = scanner.line
    match = scanner.take(_SUBGRAPH_NAME)
    assert match, "every part of the pattern is optional"
    name = ((match["markdown"] or match["quoted"] or "") + match["bare"]).strip()
    if not name or _NEEDS_QUOTES.search(match["bare"]):
        fix = 'Write it like: subgraph one ["Its title"]'
        scanner.tolerate("This subgraph's name is missing or needs quotes", fix)
    if _DIRECTION.search(match["bare"]):
        scanner.tolerate("A direction follows the subgraph's name", "Give it a line of its own.")
    if scanner.text.startswith("[", scanner.position):
        # Opened first, so that a mistake in the title does not make its `end` a second one.
        block = builder.open_subgraph(_usable(name), line)
        block.title = take_label(scanner, _TITLE)[1].text
        if not scanner.peek(_END_OF_STATEMENT):
            scanner.tolerate("This line goes on after the title", "Start a new line there.")
    else:
        # Mermaid takes a title of one word for the id too.
        block = builder.open_subgraph(_usable(name) if len(name.split()) == 1 else None, line)
        block.title = matched_label(scanner, match).text


def _usable(name: str) -> str | None:
    """No arrow can name an id with these in it, and it could not be written back."""
    return None if re.search(r'["`\n<]', name) else name or None
