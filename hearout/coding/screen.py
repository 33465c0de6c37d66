"""Prints text that a model or its code wrote."""

import re

import typer

# Escape sequences could clear the screen, or paint a "Passed" over a failure.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str, *, bold: bool = False) -> None:
    typer.secho(_CONTROL.sub("", text), bold=bold or None)


async def show_progress(text: str) -> None:
    typer.secho(text, dim=True, err=True)
