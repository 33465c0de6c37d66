"""Who owns a study. Rights stay with an identity, and do not follow a link."""

from sqlalchemy import Connection, delete, select

from persistence.records import Identity
from persistence.sql import fetch_all, upsert
from persistence.tables import identities, owners


def add(connection: Connection, study_id: int, identity_id: int) -> None:
    owner = upsert(connection, owners).values(study_id=study_id, identity_id=identity_id)
    connection.execute(owner.on_conflict_do_nothing())


def remove(connection: Connection, study_id: int, identity_ids: list[int]) -> None:
    theirs = owners.c.study_id == study_id, owners.c.identity_id.in_(identity_ids)
    connection.execute(delete(owners).where(*theirs))


def of_study(connection: Connection, study_id: int) -> list[Identity]:
    theirs = select(identities).join(owners).where(owners.c.study_id == study_id)
    return fetch_all(connection, Identity, theirs.order_by(identities.c.id))


def studies_of(connection: Connection, identity_id: int) -> set[int]:
    theirs = select(owners.c.study_id).where(owners.c.identity_id == identity_id)
    return set(connection.scalars(theirs))
