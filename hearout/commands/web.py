"""`hearout web`"""

from typing import Annotated

import typer

from hearout.commands.chat import DEFAULT_USER

NOT_INSTALLED = """The web page needs Streamlit, which comes with the extra "web". \
In Hearout's source folder, run:
  uv tool install --reinstall ".[web]"
Or, in an environment of your own: pip install ".[web]\""""


def register(app: typer.Typer) -> None:
    app.command()(web)


def web(
    study: Annotated[
        str | None,
        typer.Argument(metavar="[STUDY]", help="What to open with. By default FLOWCHART_PATH."),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. The page has no login.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8501,
    user: Annotated[
        str, typer.Option(metavar="NAME", help="Whose answers these are.")
    ] = DEFAULT_USER,
) -> None:
    """Chat, see the chart and read results in a browser."""
    from importlib.util import find_spec

    from hearout.failures import explained, fail

    if find_spec("streamlit") is None:
        fail(NOT_INSTALLED)

    from hearout import logs, web_app

    logs.start(serving=False)
    with explained():
        web_app.run(study, host, port, user.strip() or DEFAULT_USER)
