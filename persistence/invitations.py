"""Who has been invited to a study. Nobody has two invitations to one."""

from enum import StrEnum

from sqlalchemy import Connection, bindparam, func, select, union, update

from persistence.records import Identity, RunStatus, record
from persistence.sql import fetch_all, upsert
from persistence.tables import identities, invitations, participants, rounds, runs

_THEIRS = identities.c.person_id == bindparam("person")
_STUDIES = union(
    select(invitations.c.study_id).join(identities).where(_THEIRS),
    select(rounds.c.study_id)
    .select_from(rounds.join(participants).join(identities))
    .where(_THEIRS),
)


class InvitationStatus(StrEnum):
    QUEUED = "queued"
    SENT = "sent"
    UNREACHABLE = "unreachable"


def queue(
    connection: Connection, study_id: int, identity_id: int, mailing: str, now: float
) -> bool:
    """False if they have been invited already. Someone who could not be reached is tried again."""
    again = {"mailing": mailing, "status": InvitationStatus.QUEUED}
    first = upsert(connection, invitations).values(
        study_id=study_id, identity_id=identity_id, created=now, **again
    )
    either = first.on_conflict_do_update(
        index_elements=["study_id", "identity_id"],
        set_=again,
        where=invitations.c.status == InvitationStatus.UNREACHABLE,
    )
    return connection.execute(either.returning(invitations.c.identity_id)).first() is not None


def settle(
    connection: Connection, study_id: int, identity_id: int, status: InvitationStatus
) -> None:
    one = invitations.c.study_id == study_id, invitations.c.identity_id == identity_id
    connection.execute(update(invitations).where(*one).values(status=status))


def users_invited(connection: Connection, study_id: int, platform: str) -> set[str]:
    """Not those who could not be reached."""
    invited = (
        select(identities.c.user_id)
        .join(invitations)
        .where(invitations.c.study_id == study_id, identities.c.platform == platform)
        .where(invitations.c.status != InvitationStatus.UNREACHABLE)
    )
    return set(connection.scalars(invited))


def studies_of(connection: Connection, person_id: str) -> set[int]:
    """Being asked in a round is an invitation too."""
    return set(connection.scalars(_STUDIES, {"person": person_id}))


def count(
    connection: Connection, study_id: int, mailing: str | None = None
) -> dict[InvitationStatus, int]:
    counted = select(invitations.c.status, func.count()).where(invitations.c.study_id == study_id)
    counted = counted if mailing is None else counted.where(invitations.c.mailing == mailing)
    found = dict(connection.execute(counted.group_by(invitations.c.status)).all())
    return {status: found.get(status, 0) for status in InvitationStatus}


def unreachable(connection: Connection, mailing: str) -> list[Identity]:
    missed = invitations.c.mailing == mailing, invitations.c.status == InvitationStatus.UNREACHABLE
    people = select(identities).join(invitations).where(*missed).order_by(identities.c.id)
    return fetch_all(connection, Identity, people)


def give_up(connection: Connection, mailing: str) -> None:
    """On those who are still waiting for it."""
    waiting = invitations.c.mailing == mailing, invitations.c.status == InvitationStatus.QUEUED
    connection.execute(
        update(invitations).where(*waiting).values(status=InvitationStatus.UNREACHABLE)
    )


def status_of(connection: Connection, study_id: int, identity_id: int) -> str | None:
    one = invitations.c.study_id == study_id, invitations.c.identity_id == identity_id
    status: str | None = connection.scalar(select(invitations.c.status).where(*one))
    return status


def invitees(connection: Connection, study_id: int) -> list[tuple[Identity, str, bool]]:
    """Each with their invitation's status, and whether they have finished."""
    done = select(runs.c.person_id).where(
        runs.c.study_id == study_id, runs.c.status == RunStatus.COMPLETED, ~runs.c.trial
    )
    found = select(identities, invitations.c.status, identities.c.person_id.in_(done).label("done"))
    found = found.join_from(identities, invitations).where(invitations.c.study_id == study_id)
    rows = connection.execute(found).mappings()
    return [(record(Identity, row), row["status"], bool(row["done"])) for row in rows]
