"""The `hearout` command."""

import importlib
import pkgutil
from typing import Annotated

import typer

from hearout import commands
from hearout.commands import chat

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for module in pkgutil.iter_modules(commands.__path__):
    importlib.import_module(f"{commands.__name__}.{module.name}").register(app)


@app.callback(invoke_without_command=True)
def hearout(
    context: typer.Context,
    user: Annotated[str, typer.Option(metavar="NAME", hidden=True)] = chat.DEFAULT_USER,
) -> None:
    """Asks people things in Slack, Discord and the terminal, and keeps what they say.

    With no command, it is `hearout chat`.
    """
    if context.invoked_subcommand is None:
        chat.chat(None, user)


def main() -> None:
    app()
