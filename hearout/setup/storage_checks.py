"""Opens the database and reads every study, as `chat` does beside a running `serve`."""

import asyncio
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from agents.model_settings import ModelSettings
from agents.pipeline import Kind
from bots.studies import files
from bots.studies.settings import StudyFolderSettings
from bots.studies.syncing import FileSync
from hearout.setup.findings import Finding, failure, note, ok
from hearout.setup.wording import say
from hearout.storage import open_database
from languages.sentences import English
from persistence import backlog
from persistence.errors import CannotOpen, Unavailable
from persistence.probe import try_writing
from persistence.records import Origin
from studyfiles.environment import BadSetting, environment, read
from studyfiles.problems import Level

T = TypeVar("T")

DATABASE_SECONDS = 30.0
"""Longer than either database waits for a lock, so that its own message comes first."""


async def database() -> AsyncIterator[Finding]:
    try:
        for finding in await _in_time(_try_database):
            yield finding
    except CannotOpen as error:
        yield failure(error)
    except Unavailable as error:
        yield failure(say("database.unavailable", cause=error))
    except TimeoutError:
        yield failure(say("database.silent", seconds=f"{DATABASE_SECONDS:g}"))


def _try_database() -> list[Finding]:
    with open_database() as opened:
        with opened.transaction() as connection:
            set_aside = sum(backlog.figures(connection, time.time()).set_aside.values())
        with opened.transaction(writing=True) as connection:
            try_writing(connection)
    findings = [ok(say("database.works", path=opened.path))]
    if opened.server and sys.platform == "win32":
        findings.append(failure(English("hearout")("serve.postgres_on_windows")))
    if set_aside:
        findings.append(note(say("database.set_aside", count=set_aside)))
    return findings


async def studies() -> AsyncIterator[Finding]:
    settings = read(StudyFolderSettings)
    folder, default = settings.folder.expanduser(), settings.default_chart
    paths = files.in_folder(folder)
    if "HEAROUT_STUDIES" in environment() and not folder.is_dir():
        yield failure(say("studies.no_folder", path=folder))
    elif not paths:
        yield note(say("studies.none", path=folder))
    refusals: dict[Path, tuple[str, ...]] = {}
    # The check of the database reports these, and each file can still be read by itself.
    with suppress(CannotOpen, Unavailable, TimeoutError):
        refusals = await _in_time(lambda: _refusals(paths)) if paths else {}
    for path in paths:
        yield _study(path, refusals.get(path, ()))
    if default and not default.expanduser().is_file():
        yield failure(English("hearout")("chat.no_default_chart", path=default))
    elif default and (chart := default.expanduser().resolve()) not in paths:
        yield _study(chart, ())


def _refusals(paths: list[Path]) -> dict[Path, tuple[str, ...]]:
    """A file that is sound by itself may still clash with another, or with its stored answers."""
    with open_database() as opened:
        synced = FileSync(opened).read(paths, Origin.FILE)
    return {path: one.errors for path, one in zip(paths, synced, strict=True)}


def _study(path: Path, refusals: tuple[str, ...]) -> Finding:
    shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    loaded = files.read_file(path)
    if errors := refusals or [problem.describe(str(shown)) for problem in loaded.errors]:
        return failure("\n".join(errors))
    held = loaded.study or ()
    named = f"{shown}: {', '.join(written.study.title for written in held)}"
    if any(written.kind is Kind.RESEARCH for written in held) and not _can_interview():
        return note(say("studies.needs_model", study=named))
    if warned := sum(problem.level is Level.WARNING for problem in loaded.problems):
        warnings = say.counted(warned, "warning")
        return note(say("studies.warnings", study=named, warnings=warnings, path=shown))
    return ok(named)


def _can_interview() -> bool:

    try:
        return read(ModelSettings).can_interview
    except BadSetting:
        return False


async def _in_time(work: Callable[[], T]) -> T:
    """On a thread that can be abandoned, since a call to a database cannot be cancelled."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wait_for(asyncio.wrap_future(outcome), DATABASE_SECONDS)
