"""Who owns a study. Rights stay with an identity, and do not follow a link."""

from sqlalchemy import Connection, bindparam, delete, select

from persistence.records import Identity
from persistence.sql import fetch_all, upsert
from persistence.tables import identities, owners

_STUDIES = select(owners.c.study_id).where(owners.c.identity_id == bindparam("identity"))
_OWNERS = (
    select(identities)
    .join(owners)
    .where(owners.c.study_id == bindparam("study"))
    .order_by(identities.c.id)
)


def add(connection: Connection, study_id: int, identity_id: int) -> None:
    owner = upsert(connection, owners).values(study_id=study_id, identity_id=identity_id)
    connection.execute(owner.on_conflict_do_nothing())


def remove(connection: Connection, study_id: int, identity_ids: list[int]) -> None:
    theirs = owners.c.study_id == study_id, owners.c.identity_id.in_(identity_ids)
    connection.execute(delete(owners).where(*theirs))


def of_study(connection: Connection, study_id: int) -> list[Identity]:
    return fetch_all(connection, Identity, _OWNERS, {"study": study_id})


def studies_of(connection: Connection, identity_id: int) -> set[int]:
    return set(connection.scalars(_STUDIES, {"identity": identity_id}))
