"""Writes a file whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeAlias

Destination: TypeAlias = Path | IO[bytes]


@contextmanager
def writing_to(destination: Destination) -> Iterator[IO[bytes]]:
    """A path keeps what it held unless the block succeeds. Only its owner can read the new file."""
    if not isinstance(destination, Path):
        yield destination
    elif destination.exists() and not destination.is_file():
        # A pipe or a device must not be replaced, and a folder fails here with the right error.
        with destination.open("wb") as stream:
            yield stream
    else:
        yield from _replacing(destination.resolve())


def _replacing(path: Path) -> Iterator[IO[bytes]]:
    descriptor, name = tempfile.mkstemp(prefix=".hearout-", suffix=".part", dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as stream:
            yield stream
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
