"""The studies that can be started, and the version that each run began with."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from rapidfuzz import fuzz
from sqlalchemy import Connection

from agents.pipeline import Study
from bots.studies import files, registry
from bots.studies.kinds.kind import normal
from bots.studies.kinds.research import definition_of
from bots.studies.registry import Entry
from bots.studies.syncing import FileSync, SyncedFile
from goals.bundled import DEFAULT_KEY
from goals.goal_set import GoalSet
from persistence import studies
from persistence.database import Database
from persistence.records import Origin, Run

__all__ = ["GENERAL", "Catalogue", "Entry", "best_match", "is_file", "partly_named"]

GENERAL = DEFAULT_KEY
_VERSIONS_KEPT = 256
# A slip of a letter or two in a title, and no more: "start date" may be someone's answer.
_NEAR_ENOUGH = 90
_KINDS = ("questionnaire", "interview", "survey", "study")
_FILLERS = {"the", "a", "my", "our", *_KINDS}


class Catalogue:
    """It looks at the files each time that it is asked, so an edit needs no restart."""

    def __init__(self, database: Database, folder: Path) -> None:
        self._database = database
        self._folder = folder.expanduser()
        self._sync = FileSync(database)
        # With a lock instead, each look would wait for a busy event loop to pass the lock on.
        self._one_at_a_time = ThreadPoolExecutor(1, thread_name_prefix="catalogue")
        self._versions: dict[int, Study] = {}

    async def on_offer(self) -> list[Entry]:
        return await self.in_folder() or await self.bundled()

    async def in_folder(self) -> list[Entry]:
        paths = await asyncio.to_thread(files.in_folder, self._folder)
        return _entries(await self._read(paths, Origin.FILE))

    async def bundled(self) -> list[Entry]:
        return _entries(await self._read(files.bundled(), Origin.BUNDLED))

    async def in_file(self, path: Path) -> SyncedFile:
        """Only for the operator: nobody in a chat may name a file."""
        path = await asyncio.to_thread(lambda: path.expanduser().resolve())
        origin = Origin.BUNDLED if path in files.bundled() else Origin.FILE
        return (await self._read([path], origin))[0]

    async def candidates(self, name: str, *, paths_too: bool) -> list[Entry]:
        """The files' studies that the name could mean. The operator's own come first."""
        entries = await self.in_folder()
        entries += await self._tried_before(name) if paths_too else []
        return [*entries, *await self.bundled()]

    async def at_path(self, name: str) -> Entry | None:
        if not await asyncio.to_thread(is_file, name):
            return None
        return next(iter((await self.in_file(Path(name))).entries), None)

    async def find(self, name: str, *, paths_too: bool = False) -> Entry | None:
        """Among the files' studies. `StudyView.find` also knows those published in chat."""
        at_path = await self.at_path(name) if paths_too else None
        return at_path or best_match(await self.candidates(name, paths_too=paths_too), name)

    async def stored(self, origin: Origin, scopes: Sequence[str] | None) -> list[Entry]:
        """Studies that have no file. None stands for every installation."""
        entries = []
        for row, version_id in await self._database.read(studies.latest_of, origin, scopes):
            if study := await self._version(row.kind, version_id):
                entries.append(Entry(row, version_id, study))
        return entries

    async def entry(self, study_id: int) -> Entry | None:
        await self.on_offer()
        return await self.latest(study_id)

    async def latest(self, study_id: int) -> Entry | None:
        """As it is stored, without a look at the files."""
        if not (found := await self._database.read(registry.latest, study_id)):
            return None
        row, version = found
        return Entry(row, version.id, self._compiled(row.kind, version.id, version.compiled))

    async def drafted(self, installation: str, topic: str) -> Entry | None:
        name = normal(topic)
        row = await self._database.read(studies.named, Origin.DRAFTED, installation, name)
        return await self.entry(row.id) if row else None

    async def add_drafted(self, installation: str, topic: str, goals: GoalSet, now: float) -> Entry:
        written = definition_of(goals, source=b"")
        named = replace(written, name=normal(topic))

        def store(connection: Connection) -> Entry:
            known = studies.named(connection, Origin.DRAFTED, installation, named.name)
            return registry.store(connection, named, known, Origin.DRAFTED, installation, "", now)

        return await self._database.write(store)

    async def version_of(self, run: Run) -> Study | None:
        return await self._version(run.kind, run.version_id) if run.version_id else None

    async def _version(self, kind: str, version_id: int) -> Study | None:
        if version_id in self._versions:
            return self._versions[version_id]
        version = await self._database.read(studies.version, version_id)
        return self._compiled(kind, version.id, version.compiled) if version else None

    def _compiled(self, kind: str, version_id: int, compiled: str) -> Study:
        if version_id not in self._versions:
            if len(self._versions) >= _VERSIONS_KEPT:
                del self._versions[next(iter(self._versions))]
            self._versions[version_id] = files.from_compiled(kind, compiled)
        return self._versions[version_id]

    async def _tried_before(self, name: str) -> list[Entry]:
        """Files outside the folder that the operator has started by their path."""
        rows = await self._database.read(studies.from_origins, [Origin.FILE])
        wanted = normal(name)
        paths = [Path(row.path) for row in rows if wanted in registry.names_of(row)]
        present = await asyncio.to_thread(lambda: [path for path in paths if path.is_file()])
        return _entries(await self._read(present, Origin.FILE))

    async def _read(self, paths: list[Path], origin: Origin) -> list[SyncedFile]:
        if not paths:
            return []
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._one_at_a_time, self._sync.read, paths, origin)


def is_file(name: str) -> bool:
    try:
        return Path(name).expanduser().is_file()
    except (OSError, ValueError, RuntimeError):
        return False


def _entries(synced: Sequence[SyncedFile]) -> list[Entry]:
    return list({entry.id: entry for file in synced for entry in file.entries}.values())


def best_match(entries: list[Entry], name: str, *, exactly: bool = False) -> Entry | None:
    """By a file's stem, a goal set's key or a title. Of several, the first."""
    wanted = normal(name)
    found = _named(entries, wanted) or _named(entries, wanted.rstrip(".!?"))
    return found or (None if exactly else _nearly_named(entries, wanted))


def partly_named(entries: list[Entry], name: str) -> Entry | None:
    """The only one whose title has all these words: "health" for "Health Intake"."""
    wanted = set(normal(name).rstrip(".!?").split("_")) - _FILLERS
    near = [entry for entry in entries if wanted <= set(normal(entry.title).split("_"))]
    return near[0] if wanted and len(near) == 1 else None


def _named(entries: list[Entry], wanted: str) -> Entry | None:
    return next((entry for entry in entries if wanted in entry.names), None)


def _nearly_named(entries: list[Entry], wanted: str) -> Entry | None:
    bare = wanted.removeprefix("the_")
    for kind in _KINDS:
        bare = bare.removesuffix(f"_{kind}")
    near = [
        entry
        for entry in entries
        if any(fuzz.ratio(bare, name) >= _NEAR_ENOUGH for name in entry.names)
    ]
    return near[0] if len({entry.name for entry in near}) == 1 else None
