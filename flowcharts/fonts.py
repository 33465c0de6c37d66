"""Gives each character of a drawn chart a font that has it.

The rasteriser takes one font for a whole line and draws a box for whatever that font lacks.
"""

import html
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from novasvg import fonts

_FAMILIES = "arial,sans-serif"

_FOLDERS = (
    "$HOME/.local/share/fonts",
    "$HOME/.fonts",
    "$HOME/Library/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$WINDIR/Fonts",
)
_SUFFIXES = (".ttf", ".otf", ".ttc")
_FANCY = re.compile("bold|italic|oblique|light|thin|black|medium|mono|serif|condensed|math", re.I)
_LINE = re.compile(r"(<text\b[^>]*>)([^<]+)(?=</text>)")
_ORNAMENTS = ("So", "Sk", "Cf", "Mn", "Me")
"""Unicode's categories for emoji and for what joins or modifies them."""


def with_fallbacks(svg: str) -> str:
    lines = [html.unescape(line[2]) for line in _LINE.finditer(svg)]
    usual = set(map(chr, fonts.get_font_face_for_family_stack(_FAMILIES).codepoints()))
    missing = {character for line in lines for character in line if not character.isspace()} - usual
    if not missing:
        return svg
    families = _register(missing, installed())
    unseen = {c for c in missing - families.keys() if unicodedata.category(c) in _ORNAMENTS}

    def rewritten(line: re.Match[str]) -> str:
        text = html.unescape(line[2])
        # "Done" reads better than "□ Done", but a label of one emoji must not vanish.
        text = "".join(c for c in text if c not in unseen).strip() or text
        return line[1] + "".join(_span(*run) for run in groupby(text, families.get))

    return _LINE.sub(rewritten, svg)


def installed() -> list[Path]:
    """Plain faces first."""
    folders = [Path(os.path.expandvars(each)) for each in _FOLDERS]
    files = [
        file
        for folder in folders
        if folder.is_absolute()
        for file in folder.rglob("*")
        if file.suffix.lower() in _SUFFIXES
    ]
    return sorted(files, key=lambda file: (bool(_FANCY.search(file.stem)), file.name))


def _register(characters: set[str], files: Iterable[Path]) -> dict[str, str]:
    """The family that now draws each character, for those that any of the files has."""
    families: dict[str, str] = {}
    for number, file in enumerate(files):
        if found := list(_drawn_by(file, characters - families.keys())):
            fonts.add_font_face_from_file(f"fallback{number}", False, False, str(file))
            families |= dict.fromkeys(found, f"fallback{number}")
        if len(families) == len(characters):
            break
    return families


def _drawn_by(file: Path, characters: set[str]) -> Iterator[str]:
    try:
        face = fonts.FontFace(file.read_bytes())
    except (OSError, ValueError, RuntimeError):
        return
    if face:
        listed, font = set(face.codepoints()), fonts.Font(face, 16)
        # A colour emoji font lists its characters, but holds bitmaps that cannot be drawn here.
        yield from (c for c in characters if ord(c) in listed and font.glyph_boxes(c))


def _span(family: str | None, characters: Iterable[str]) -> str:
    text = html.escape("".join(characters), quote=False)
    return f'<tspan style="font-family:{family}">{text}</tspan>' if family else text
