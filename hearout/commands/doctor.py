"""`hearout doctor`"""

import typer


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor() -> None:
    """Try each part of the setup, and say how to fix it."""
    from hearout.setup.doctor import examine_all

    if not examine_all():
        raise typer.Exit(1)
