"""`hearout serve`"""

import typer


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve() -> None:
    """Run the bot on every platform that has tokens."""
    from hearout import logs, serving
    from hearout.failures import explained

    logs.start(serving=True)
    with explained():
        serving.serve()
