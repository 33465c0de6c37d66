"""Reads the studies in a file, of whichever kind."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from agents.pipeline import Study
from bots.studies.kinds import KINDS
from bots.studies.kinds.kind import Definition
from languages.sentences import ENGLISH
from studyfiles.environment import default_language
from studyfiles.problems import Level, Loaded, Problem

FORMATS = {name: kind.files for name, kind in KINDS.items() if kind.files}
SUFFIXES = tuple(suffix for written in FORMATS.values() for suffix in written.suffixes)
# Past every loader's limit, so that it can say so without a huge file being read whole.
MOST_READ = 2_200_000


def read_file(path: Path) -> Loaded[tuple[Definition, ...]]:
    language = ENGLISH if path in bundled() else None
    try:
        with path.open("rb") as file:
            return read_bytes(file.read(MOST_READ), path.name, language)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}. Check its name and permissions."
        return Loaded(None, (Problem(Level.ERROR, 1, message),))


def read_bytes(
    data: bytes, file_name: str, language: str | None = None
) -> Loaded[tuple[Definition, ...]]:
    """The last kind that takes it for its own reads it, or else the first."""
    formats, name = list(FORMATS.values()), file_name.lower()
    fitting = [
        f for f in formats if (f.holds(data, name) if f.holds else name.endswith(f.suffixes))
    ]
    return (fitting[-1] if fitting else formats[0]).read(
        data, file_name, language or default_language()
    )


def from_compiled(kind: str, compiled: str) -> Study:
    return FORMATS[kind].from_compiled(compiled)


def in_folder(folder: Path) -> list[Path]:
    """Without a README, hidden files, or the copies that editors keep while they work."""
    return [
        path.resolve()
        for path in sorted(folder.glob("*"))
        if path.suffix.lower() in SUFFIXES
        and not path.name.startswith((".", "~", "#"))
        and path.stem.lower() != "readme"
        and path.is_file()
    ]


@cache
def bundled() -> list[Path]:
    packages = (written.examples for written in FORMATS.values() if written.examples)
    folders = (Path(str(files(package) / "examples")) for package in packages)
    return [path for folder in folders for path in in_folder(folder)]
