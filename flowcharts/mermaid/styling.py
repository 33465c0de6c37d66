"""The statements that add no arrow: styles, classes, clicks and descriptions.

Only a click's address matters to a run, so a slip in the rest is a warning.
"""

import re

from flowcharts.mermaid.builder import Builder
from flowcharts.mermaid.chains import ID, RESERVED
from flowcharts.mermaid.labels import web_address
from flowcharts.mermaid.scanner import Scanner, excerpt

_LIST = r"(?>(?:;(?=[ \t]*+[\w-]++:(?!:))|%(?!%)|-(?!->)|[^;\n%-])+)"
_STYLING = re.compile(
    rf"(?P<word>style|classDef|linkStyle|class)[ \t]++(?P<of>{ID.pattern})(?P<rest>[ \t]++{_LIST})"
)
_CLICK = re.compile(
    rf"""click[ \t]++(?P<nodes>{ID.pattern})[ \t]++(?=[\w"'“])
         (?:(?:href[ \t]++)?["'“]?(?P<address>(?<=")[^"\n]*+|https?://[^\s"'”;]++)["'”]?)?
         (?>(?:"[^"]*+"|%(?!%)|[^;\n"%])*)""",
    re.VERBOSE,
)
_DESCRIPTION = re.compile(
    r"direction[ \t]++(?:TB|TD|BT|LR|RL).*|acc(?:Title|Descr)[ \t]*+:.*|accDescr\s*+\{[^}]*+\}"
)
_INCOMPLETE = re.compile(r"(style|classDef|class|linkStyle|click)[ \t]++\w")
_EXAMPLES = {
    "style": "style A fill:#eee",
    "classDef": "classDef urgent fill:#fee",
    "class": "class A,B urgent",
    "linkStyle": "linkStyle 0 stroke:red",
    "click": 'click A "https://example.com"',
}

_SOUND_CLICK = re.compile(
    r"""click\s++\S++[ \t]
        (?: (?:href[ \t])?"[^"]*+"(?:[ \t]"[^"]*+")?(?:[ \t]_(?:self|blank|parent|top))?
          | (?:call\s++[^(]*+\([^)]*+\)|[^\s"<>=“]++)(?:[ \t]"[^"]*+")? )""",
    re.VERBOSE,
)
_SOUND_CLASS = re.compile(rf"[ \t]{ID.pattern}")
_BRACKET = re.compile(r"[][(){}|]")
_NOT_IN_A_STYLE = re.compile(rf'["<>=]|(?<=[\s:,])(?!interpolate){RESERVED.pattern}', re.VERBOSE)
_ARROW_NUMBERS = re.compile(r"\d{1,9}(?>(?:,\d{1,9})*)")
_COLOUR_AT_END = re.compile(r"#\w++$")


def take_styling(scanner: Scanner, builder: Builder) -> bool:
    """Reads such a statement, if one comes next."""
    if match := scanner.peek(_STYLING):
        if slip := _slip(match, builder.edge_count):
            scanner.tolerate(*slip)
        if match["word"] == "style":
            builder.declare(match["of"], scanner.line)
    elif match := scanner.peek(_CLICK):
        _read_click(scanner, builder, match)
    elif word := scanner.peek(_INCOMPLETE):
        raise scanner.mistake(f"This line is not complete. Write it like: {_EXAMPLES[word[1]]}")
    else:
        return scanner.take(_DESCRIPTION) is not None
    scanner.position = match.end()
    return True


def _read_click(scanner: Scanner, builder: Builder, click: re.Match[str]) -> None:
    like = f"Write it like: {_EXAMPLES['click']}"
    if address := web_address(click["address"] or ""):
        for name in click["nodes"].split(","):
            builder.set_address(name, address)
    if not _SOUND_CLICK.fullmatch(click[0].rstrip()):
        scanner.tolerate("This click has a space, a word or a quote out of place", like)
    elif click[0][-1].isspace():
        scanner.tolerate("This line ends in a space", "Remove it.")
    elif address and scanner.text[click.start("address") - 1] != '"':
        scanner.warn(f"Mermaid makes no link of an address outside double quotes. {like}")


def _slip(styling: re.Match[str], arrows: int) -> tuple[str, str] | None:
    """Why Mermaid refuses the statement, and the fix."""
    word, of, rest = styling["word"], styling["of"], styling["rest"]
    like = f"Write it like: {_EXAMPLES[word]}"
    if reserved := RESERVED.match(rest.strip() if word == "class" else of):
        return f'"{reserved[0]}" is one of Mermaid\'s own words', "Choose another name."
    if word == "class":
        if _SOUND_CLASS.fullmatch(rest):
            return None
        if _SOUND_CLASS.fullmatch(rest.rstrip()):
            return "This line ends in a space", "Remove it."
        return "This class line has a space or a sign too many", like
    if _BRACKET.search(rest):
        return "This style has a bracket in it", "Write colours like #ffa07a."
    if odd := _NOT_IN_A_STYLE.search(rest):
        return f"This style has {odd[0]} in it", like
    # Mermaid takes "#f96;" for a character's code, and undoes that once for two of these words.
    spare = ";" if word == "linkStyle" else ";;"
    if _COLOUR_AT_END.search(rest) and styling.string.startswith(spare, styling.end()):
        return f'This style ends in "{spare}" after a colour', "Remove that."
    return _slip_in_numbers(of, arrows) if word == "linkStyle" and of != "default" else None


def _slip_in_numbers(written: str, arrows: int) -> tuple[str, str] | None:
    if not _ARROW_NUMBERS.fullmatch(written):
        return f'"{excerpt(written)}" is no list of arrows', "Write it like 0,1, with no spaces."
    if (last := max(map(int, written.split(",")))) >= arrows:
        return f"There is no arrow {last} above this linkStyle", "Count the arrows from 0."
    return None
