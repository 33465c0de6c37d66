"""Where a command's `--out` goes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from hearout.failures import fail
from reports.files import writing_to
from reports.text import say


@contextmanager
def output(out: Path | None) -> Iterator[IO[bytes]]:
    """The file, or else standard output. A file is opened first, so a bad path costs no work."""
    try:
        with writing_to(out.expanduser() if out else sys.stdout.buffer) as stream:
            yield stream
            stream.flush()
    except BrokenPipeError:
        raise  # The reader, such as `head`, has had enough. Typer ends quietly.
    except OSError as error:
        fail(say("command.cannot_write", path=out or "the output", cause=error.strerror or error))
