"""`hearout init`"""

import typer


def register(app: typer.Typer) -> None:
    app.command()(init)


def init() -> None:
    """Write .env and an example study, and walk through setup."""
    import sys

    from hearout.failures import explained
    from hearout.setup.first_run import set_up

    with explained():
        set_up(asking=sys.stdin.isatty() and sys.stdout.isatty())
