"""`hearout set-aside`"""

from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(set_aside)


def set_aside(
    retry: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Try this one again. Can be repeated.")
    ] = None,
    retry_all: Annotated[bool, typer.Option("--retry-all", help="Try them all again.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="List as one JSON object a line.")
    ] = False,
) -> None:
    """List the messages, replies and chores that kept failing, or try them again."""
    from hearout import set_aside
    from hearout.failures import explained
    from hearout.storage import open_database

    with explained(), open_database() as database:
        if retry or retry_all:
            set_aside.retry(database, None if retry_all else retry)
        else:
            set_aside.show(database, as_json=as_json)
