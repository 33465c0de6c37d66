"""`hearout report`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from persistence.database import Database
    from persistence.records import StudyRow
    from reports.blocks import Report


def register(app: typer.Typer) -> None:
    app.command()(report)


def report(
    study: Annotated[str, typer.Argument(metavar="STUDY", help="A file, its stem or a title.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write here: a page if it ends in .html, else Markdown."),
    ] = None,
) -> None:
    """Write up a study's findings across people."""
    import asyncio

    from bots.studies.lookup import NoSuchStudy, stored_study
    from bots.studies.settings import StudyFolderSettings
    from hearout.failures import explained, fail
    from hearout.output import output
    from hearout.storage import open_database
    from reports.pages import Page, write_report
    from reports.report import outline
    from reports.results import Results
    from reports.text import say
    from studyfiles.environment import read

    if out and out.suffix.lower() in (".pdf", ".docx", ".xlsx", ".csv", ".png"):
        fail(say("command.not_a_page", name=out))
    with explained(NoSuchStudy), open_database() as database:
        row = stored_study(database, study, read(StudyFolderSettings).folder)
        with output(out) as stream:
            found = asyncio.run(_compose(database, row)) if row else outline(Results(study))
            write_report(found, Page.of(out) if out else Page.MARKDOWN, stream)
    if out:
        for note in (*found.notes, say("command.wrote_report", path=out)):
            typer.echo(note, err=True)


async def _compose(database: "Database", study: "StudyRow") -> "Report":
    from rich.console import Console
    from rich.progress import Progress

    from agents.pipeline import Kind
    from hearout.models import configured_models
    from reports.report import compose_report
    from reports.text import say

    if study.kind != Kind.RESEARCH:
        return await compose_report(database, study)
    models = configured_models()
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(say("command.finding_themes"), total=None)
            return await compose_report(
                database,
                study,
                models,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    finally:
        await models.close()
