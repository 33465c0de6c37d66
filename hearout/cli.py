"""The `hearout` command."""

import importlib
import pkgutil

import typer

from hearout import commands

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for module in pkgutil.iter_modules(commands.__path__):
    importlib.import_module(f"{commands.__name__}.{module.name}").register(app)


@app.callback()
def hearout() -> None:
    """Asks people things in Slack, Discord and the terminal, and keeps what they say."""


def main() -> None:
    app()
