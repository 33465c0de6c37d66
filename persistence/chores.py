"""Rows with a due time. Each is deleted in the transaction that stores what it did."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, delete, insert, select, update

from persistence.errors import Conflict
from persistence.records import Chore, QueueStatus
from persistence.sql import fetch_one
from persistence.tables import chores
from persistence.work import Queue, Work, announce

_PENDING = chores.c.status == QueueStatus.PENDING


def add(connection: Connection, new: Sequence[Chore]) -> None:
    if new:
        rows = [{name: v for name, v in vars(chore).items() if name != "id"} for chore in new]
        connection.execute(insert(chores), rows)
    for station, lane, due in {(chore.station, chore.lane, chore.due) for chore in new}:
        announce(connection, Work(Queue.CHORES, station, lane, due))


def lanes_due(connection: Connection, stations: Collection[str], now: float) -> list[str]:
    due = select(chores.c.lane).where(_PENDING, chores.c.due <= now, chores.c.station.in_(stations))
    return list(connection.scalars(due.distinct()))


def next_due(connection: Connection, lane: str, now: float) -> Chore | None:
    due = select(chores).where(_PENDING, chores.c.lane == lane, chores.c.due <= now)
    return fetch_one(connection, Chore, due.order_by(chores.c.due, chores.c.id).limit(1))


def finish(connection: Connection, chore: Chore) -> None:
    if not connection.execute(delete(chores).where(chores.c.id == chore.id)).rowcount:
        raise Conflict


def postpone(connection: Connection, chore: Chore, due: float) -> None:
    connection.execute(update(chores).where(chores.c.id == chore.id).values(due=due))
    announce(connection, Work(Queue.CHORES, chore.station, chore.lane, due))


def note_attempt(connection: Connection, chore: Chore) -> None:
    tried = update(chores).where(chores.c.id == chore.id).values(attempts=chores.c.attempts + 1)
    connection.execute(tried)


def set_aside(connection: Connection, chore: Chore) -> None:
    failed = update(chores).where(chores.c.id == chore.id).values(status=QueueStatus.SET_ASIDE)
    connection.execute(failed)


def drop(connection: Connection, study_id: int, kind: str) -> None:
    connection.execute(delete(chores).where(chores.c.study_id == study_id, chores.c.kind == kind))


def any_waiting(connection: Connection, kind: str, body: str) -> bool:
    waiting = select(chores.c.id).where(_PENDING, chores.c.kind == kind, chores.c.body == body)
    return connection.scalar(waiting.limit(1)) is not None
