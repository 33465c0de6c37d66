"""Ends a command with a message, and no traceback, when the cause is not a fault of ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer


def fail(message: object) -> NoReturn:
    typer.echo(str(message), err=True)
    raise typer.Exit(1)


@contextmanager
def explained(*others: type[Exception]) -> Iterator[None]:
    """Each of these errors names its cause and its fix."""
    from persistence.errors import CannotOpen, Unavailable
    from studyfiles.environment import BadSetting

    expected: tuple[type[Exception], ...] = (BadSetting, CannotOpen, Unavailable, *others)
    try:
        yield
    except expected as error:
        fail(error)
