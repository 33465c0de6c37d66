"""Studies and their versions. A version never changes."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from persistence.records import Origin, StudyRow, Version, record
from persistence.sql import fetch_all, fetch_one
from persistence.tables import runs, studies, versions

_FIND = select(studies).where(studies.c.id == bindparam("study"))
_VERSION = select(versions.c.id, versions.c.study_id, versions.c.number, versions.c.compiled)
_LATEST = select(func.max(versions.c.id)).where(versions.c.study_id == studies.c.id)
_WITH_LATEST = (
    select(studies, _LATEST.scalar_subquery().label("latest"))
    .where(studies.c.origin == bindparam("origin"))
    .order_by(studies.c.id)
)
_WITH_LATEST_IN = _WITH_LATEST.where(studies.c.installation.in_(bindparam("installations")))


def find(connection: Connection, study_id: int) -> StudyRow | None:
    return fetch_one(connection, StudyRow, _FIND, {"study": study_id})


def named(connection: Connection, origin: str, installation: str, name: str) -> StudyRow | None:
    one = select(studies).where(
        studies.c.origin == origin, studies.c.installation == installation, studies.c.name == name
    )
    return fetch_one(connection, StudyRow, one)


def from_origins(connection: Connection, origins: Collection[str]) -> list[StudyRow]:
    found = select(studies).where(studies.c.origin.in_(origins)).order_by(studies.c.id)
    return fetch_all(connection, StudyRow, found)


def with_runs(connection: Connection) -> set[int]:
    started = select(studies.c.id).where(exists().where(runs.c.study_id == studies.c.id))
    return set(connection.scalars(started))


def save(connection: Connection, study: StudyRow, now: float) -> int:
    """Adds the study if its id is 0."""
    values = {name: value for name, value in vars(study).items() if name != "id"}
    if study.id:
        connection.execute(update(studies).where(studies.c.id == study.id).values(values))
        return study.id
    added = insert(studies).values(**values, created=now).returning(studies.c.id)
    return int(connection.execute(added).scalar_one())


def change(connection: Connection, /, study_id: int, **changes: object) -> None:
    connection.execute(update(studies).where(studies.c.id == study_id).values(changes))


def remove(connection: Connection, study_id: int) -> None:
    connection.execute(delete(studies).where(studies.c.id == study_id))


def remove_unused_draft(connection: Connection, study_id: int) -> None:
    """A drafted study's title is the words of whoever named its subject."""
    drafted = studies.c.id == study_id, studies.c.origin == Origin.DRAFTED
    unused = ~exists().where(runs.c.study_id == studies.c.id)
    connection.execute(delete(studies).where(*drafted, unused))


def texts_of(connection: Connection, version_id: int) -> tuple[bytes, str]:
    """Its source and its compiled form."""
    texts = select(versions.c.source, versions.c.compiled).where(versions.c.id == version_id)
    source, compiled = connection.execute(texts).one()
    return source, compiled


def latest_of(
    connection: Connection, origin: str, installations: Collection[str] | None
) -> list[tuple[StudyRow, int]]:
    """Each study with the id of its latest version. None stands for every installation."""
    found = _WITH_LATEST if installations is None else _WITH_LATEST_IN
    values = {"origin": origin, "installations": list(installations or ())}
    rows = connection.execute(found, values).mappings()
    return [(record(StudyRow, row), row["latest"]) for row in rows]


def version(connection: Connection, version_id: int) -> Version | None:
    return fetch_one(connection, Version, _VERSION.where(versions.c.id == version_id))


def latest_version(connection: Connection, study_id: int) -> Version | None:
    theirs = _VERSION.where(versions.c.study_id == study_id)
    return fetch_one(connection, Version, theirs.order_by(versions.c.number.desc()).limit(1))


def ensure_version(
    connection: Connection, study_id: int, source: bytes, compiled: str, now: float
) -> Version:
    """The latest version, which is a new one if the compiled form has changed."""
    latest = latest_version(connection, study_id)
    if latest and latest.compiled == compiled:
        return latest
    number = latest.number + 1 if latest else 1
    added = insert(versions).values(
        study_id=study_id, number=number, source=source, compiled=compiled, created=now
    )
    version_id = connection.execute(added.returning(versions.c.id)).scalar_one()
    return Version(version_id, study_id, number, compiled)
