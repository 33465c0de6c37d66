"""Prints text that a model or its code wrote."""

import typer

from studyfiles.showing import without_controls


def show(text: str, *, bold: bool = False) -> None:
    typer.secho(without_controls(text), bold=bold or None)


async def show_progress(text: str) -> None:
    typer.secho(text, dim=True, err=True)
