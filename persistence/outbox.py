"""Replies on their way out. A row is stored with the turn that made it, and sent afterwards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from persistence.records import OutboxRow, QueueStatus
from persistence.sql import fetch_all, fetch_one
from persistence.tables import identities, outbox
from persistence.work import Queue, Work, announce

_PENDING = outbox.c.status == QueueStatus.PENDING
_ADD = insert(outbox)
_NEXT = (
    select(outbox, identities.c.person_id)
    .outerjoin(identities)
    .where(_PENDING, outbox.c.lane == bindparam("lane"))
    .order_by(outbox.c.id)
    .limit(2)
)
_UPDATE = update(outbox).where(outbox.c.key == bindparam("which"))
_UPDATE_PENDING = _UPDATE.where(_PENDING)
_BY_KEY = select(outbox).where(outbox.c.key == bindparam("key"))


@dataclass(frozen=True)
class DueReply(OutboxRow):
    person_id: str | None = None


@dataclass(frozen=True)
class SentReply:
    """How far a reply has got."""

    key: str
    run_id: str | None
    status: str
    receipt: str | None


def add(connection: Connection, rows: Sequence[OutboxRow]) -> None:
    if rows:
        connection.execute(_ADD, [vars(row) for row in rows])
    for row in rows:
        announce(connection, Work(Queue.REPLIES, row.station, row.lane))


def next_two(connection: Connection, lane: str) -> list[DueReply]:
    """The reply to send now, and one more if the lane will not then be empty."""
    return fetch_all(connection, DueReply, _NEXT, {"lane": lane})


def lanes_waiting(connection: Connection, stations: Collection[str]) -> list[str]:
    found = select(outbox.c.lane).where(_PENDING, outbox.c.station.in_(stations)).distinct()
    return list(connection.scalars(found))


def sending(connection: Connection, key: str) -> SentReply | None:
    return fetch_one(connection, SentReply, _BY_KEY, {"key": key})


def last_receipt(connection: Connection, lane: str) -> str | None:
    sent = outbox.c.status == QueueStatus.DONE, outbox.c.lane == lane, outbox.c.receipt.is_not(None)
    found = select(outbox.c.receipt).where(*sent).order_by(outbox.c.id.desc()).limit(1)
    return connection.scalars(found).first()


def sent_as(connection: Connection, identity_id: int, message_id: str) -> SentReply | None:
    theirs = outbox.c.message_id == message_id, outbox.c.identity_id == identity_id
    return fetch_one(connection, SentReply, select(outbox).where(*theirs).order_by(outbox.c.id))


def finish(connection: Connection, key: str, message_id: str | None, receipt: str | None) -> None:
    """The words go. The receipt stays, so that the message can be edited and replied to."""
    done = {"status": QueueStatus.DONE, "body": None, "message_id": message_id, "receipt": receipt}
    connection.execute(_UPDATE, {"which": key, **done})


def note_attempt(connection: Connection, row: OutboxRow) -> bool:
    """False if another process has got to it since it was read."""
    untouched = _UPDATE_PENDING.where(outbox.c.attempts == row.attempts)
    values = {"which": row.key, "attempts": row.attempts + 1}
    return bool(connection.execute(untouched, values).rowcount)


def postpone(connection: Connection, row: OutboxRow, due: float) -> None:
    later = {"attempts": row.attempts + 1, "due": due}
    connection.execute(_UPDATE_PENDING, {"which": row.key, **later})


def set_aside(connection: Connection, row: OutboxRow) -> bool:
    """False if another process has delivered it meanwhile."""
    failed = {"attempts": row.attempts + 1, "status": QueueStatus.SET_ASIDE}
    return bool(connection.execute(_UPDATE_PENDING, {"which": row.key, **failed}).rowcount)
