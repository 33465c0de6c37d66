"""Rows with a due time. Each is deleted in the transaction that stores what it did."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from persistence.errors import Conflict
from persistence.records import QueueStatus, Timer
from persistence.sql import fetch_all, fetch_one
from persistence.tables import timers
from persistence.work import Queue, Work, announce

_PENDING = timers.c.status == QueueStatus.PENDING
_MOST_AT_ONCE = 1000
_ADD = insert(timers)
_NEXT_DUE = (
    select(timers)
    .where(_PENDING, timers.c.lane == bindparam("lane"), timers.c.due <= bindparam("now"))
    .order_by(timers.c.due, timers.c.id)
    .limit(1)
)
_UPDATE = update(timers).where(timers.c.id == bindparam("timer"))
_NOTE_ATTEMPT = _UPDATE.values(attempts=timers.c.attempts + 1)
_DELETE = delete(timers).where(timers.c.id == bindparam("timer"))


def add(connection: Connection, new: Sequence[Timer]) -> None:
    if new:
        rows = [{name: v for name, v in vars(timer).items() if name != "id"} for timer in new]
        connection.execute(_ADD, rows)
    for station, lane, due in {(timer.station, timer.lane, timer.due) for timer in new}:
        announce(connection, Work(Queue.TIMERS, station, lane, due))


def lanes_due(connection: Connection, stations: Collection[str], now: float) -> list[str]:
    due = select(timers.c.lane).where(_PENDING, timers.c.due <= now, timers.c.station.in_(stations))
    return list(connection.scalars(due.distinct()))


def next_due(connection: Connection, lane: str, now: float) -> Timer | None:
    return fetch_one(connection, Timer, _NEXT_DUE, {"lane": lane, "now": now})


def in_lane(connection: Connection, lane: str) -> Timer | None:
    return fetch_one(connection, Timer, select(timers).where(_PENDING, timers.c.lane == lane))


def finish(connection: Connection, timer: Timer) -> None:
    if not connection.execute(_DELETE, {"timer": timer.id}).rowcount:
        raise Conflict


def postpone(connection: Connection, timer: Timer, due: float) -> None:
    connection.execute(_UPDATE, {"timer": timer.id, "due": due})
    announce(connection, Work(Queue.TIMERS, timer.station, timer.lane, due))


def note_attempt(connection: Connection, timer: Timer) -> None:
    connection.execute(_NOTE_ATTEMPT, {"timer": timer.id})


def set_aside(connection: Connection, timer: Timer) -> None:
    connection.execute(_UPDATE, {"timer": timer.id, "status": QueueStatus.SET_ASIDE})


def drop(connection: Connection, study_id: int, kind: str, unless_due: float = -1) -> None:
    those = timers.c.study_id == study_id, timers.c.kind == kind, timers.c.due != unless_due
    connection.execute(delete(timers).where(*those))


def hasten(connection: Connection, kind: str, now: float) -> None:
    those = select(timers).where(_PENDING, timers.c.kind == kind, timers.c.due > now)
    for timer in fetch_all(connection, Timer, those):
        postpone(connection, timer, now)


def others_in_lane(connection: Connection, timer: Timer) -> list[int]:
    others = select(timers.c.id).where(timers.c.lane == timer.lane, timers.c.id != timer.id)
    return list(connection.scalars(others.limit(_MOST_AT_ONCE)))


def remove(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(delete(timers).where(timers.c.id.in_(ids)))


def any_waiting(connection: Connection, study_id: int, kind: str) -> bool:
    waiting = select(timers.c.id).where(_PENDING, timers.c.study_id == study_id)
    return connection.scalar(waiting.where(timers.c.kind == kind).limit(1)) is not None
