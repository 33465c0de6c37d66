"""The statement that draws: nodes joined by arrows, as in `A[text] & B --> C --> D`."""

import re

from flowcharts.mermaid.builder import Builder
from flowcharts.mermaid.links import take_link
from flowcharts.mermaid.scanner import Mistake, Scanner, excerpt
from flowcharts.mermaid.shapes import Look, take_brackets, take_data

ID = re.compile(r"(?!&)(?>(?:[\w!#$&'*+.`?\\/,]|%(?!%)|:(?!::)|-(?![->.]))+)")

RESERVED = re.compile(
    r"""(?:end|subgraph|graph|flowchart|style|linkStyle|classDef|class|interpolate
          |_self|_blank|_parent|_top)(?![A-Za-z0-9_])
        | (?:call|click|href)(?=\s|\Z) | acc(?:Title|Descr)(?=[ \t]*+[:{])""",
    re.VERBOSE,
)
_CLASS = re.compile(rf":::({ID.pattern})")
_AND = re.compile(r"(?P<before>[ \t]*+)&(?P<after>[ \t]*+)")
_NO_MORE = re.compile(r"[ \t]*+(?:[;\n]|%%|\Z)")
_FALSE_ARROW = re.compile(r"[ \t]*+(<?[-–—−=]++[ \t]?>++|[→⟶⇒➔➜]|<-|[-–—=](?=\s))")
_TOUCHING_ARROW = re.compile(r"--|==|-\.")
_ANOTHER_WORD = re.compile(r"[ \t]++\w")


def take_chain(scanner: Scanner, builder: Builder) -> None:
    sources = _take_group(scanner, builder)
    while link := take_link(scanner):
        if scanner.peek(_NO_MORE):
            raise scanner.mistake("This arrow leads nowhere. Name a node after it, or remove it.")
        targets = _take_group(scanner, builder)
        if edge := next(filter(builder.is_edge, (*sources, *targets)), None):
            raise scanner.mistake(f'"{excerpt(edge)}" is an arrow\'s id. Give the node another.')
        builder.connect(sources, link, targets)
        sources = targets
    if not scanner.peek(_NO_MORE):
        raise _unexpected(scanner, after=sources[-1])


def _take_group(scanner: Scanner, builder: Builder) -> list[str]:
    names = [_take_node(scanner, builder)]
    while joint := scanner.take(_AND):
        if not (joint["before"] and joint["after"]):
            scanner.tolerate('An "&" touches a node', "Put a space on each side of it.")
        names.append(_take_node(scanner, builder))
    return names


def _take_node(scanner: Scanner, builder: Builder) -> str:
    line = scanner.line
    if keyword := scanner.peek(RESERVED):
        raise scanner.mistake(
            f"\"{keyword[0]}\" is one of Mermaid's own words and cannot be a node's id. "
            f'Rename the node, to "{keyword[0].strip("_").capitalize()}" for instance.'
        )
    match = scanner.take(ID)
    if not match:
        raise _unexpected(scanner, after=None)
    name = match[0]
    _warn_of_trap(scanner, name)
    builder.mention(name, line)
    if look := take_brackets(scanner):
        _describe(scanner, builder, name, look, line)
    if (styled := scanner.take(_CLASS)) and (word := RESERVED.match(styled[1])):
        scanner.tolerate(f'"{word[0]}" is one of Mermaid\'s own words', "Rename the class.")
    if look := take_data(scanner):
        _describe(scanner, builder, name, look, line)
    return name


def _describe(scanner: Scanner, builder: Builder, name: str, look: Look, line: int) -> None:
    lost = builder.labelled(name)
    if lost and look.label and look.label.text != lost.text:
        scanner.warn(
            f'{excerpt(name)} gets a second text here, so "{excerpt(lost.text)}" on line '
            f"{lost.line} is never shown. If they are two nodes, give this one another id.",
            line,
        )
    builder.describe(name, look, line)


def _warn_of_trap(scanner: Scanner, name: str) -> None:
    if name == "o":
        scanner.warn(
            'Mermaid takes a node called "o" for an arrowhead wherever it touches an arrow. '
            "Give it a longer id."
        )
    elif name == "x" and scanner.peek(_TOUCHING_ARROW):
        scanner.tolerate('A node called "x" touches an arrow', "Put a space between them.")
    elif "&" in name or "," in name:
        scanner.warn(
            f'"{excerpt(name)}" is read as one node. For several, write A & B, with the spaces.'
        )


def _unexpected(scanner: Scanner, after: str | None) -> Mistake:
    found = scanner.ahead()
    if arrow := scanner.peek(_FALSE_ARROW):
        message = f'"{excerpt(arrow[1])}" is not an arrow. Write "-->": two hyphens and a ">".'
    elif after is None and not found:
        message = "A node is missing at the end of this line. Name one."
    elif after is None:
        message = (
            f'A node\'s id should come at "{found}". Use letters and digits for the id, and put '
            'the text after it, as in Q1["Your text"].'
        )
    elif scanner.peek(_ANOTHER_WORD):
        message = (
            f'"{found}" follows "{excerpt(after)}" with no arrow between them. Add "-->" or start '
            'a new line. An id has no spaces: put text in brackets, as in Q1["Your text"].'
        )
    else:
        message = (
            f'"{found}" cannot follow the node "{excerpt(after)}". Remove it, or put the whole '
            'text in quotes, as in Q1["Your text"].'
        )
    return scanner.mistake(message)
