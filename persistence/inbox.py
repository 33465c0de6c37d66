"""Messages that have arrived. A row is stored before its message is acknowledged."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, insert, select, update

from persistence.errors import Conflict
from persistence.records import InboxRow, QueueStatus
from persistence.sql import fetch_all
from persistence.tables import identities, inbox

# Enough to see a whole burst of messages at once.
LOOKAHEAD = 20

_PENDING = inbox.c.status == QueueStatus.PENDING
_HERE = inbox.c.station.in_(bindparam("stations", expanding=True))
_HAS = select(inbox.c.id).where(inbox.c.key == bindparam("key"))
_ADD = insert(inbox)
_WAITING = (
    select(inbox)
    .where(
        inbox.c.identity_id.in_(
            select(identities.c.id).where(identities.c.person_id == bindparam("person"))
        ),
        _PENDING,
        _HERE,
    )
    .order_by(inbox.c.id)
    .limit(LOOKAHEAD)
)
_SETTLE = update(inbox).where(inbox.c.id == bindparam("row"), _PENDING)


def has(connection: Connection, key: str) -> bool:
    return connection.scalar(_HAS, {"key": key}) is not None


def add(
    connection: Connection, key: str, identity_id: int, station: str, body: str, now: float
) -> None:
    row = {"key": key, "identity_id": identity_id, "station": station, "body": body, "created": now}
    connection.execute(_ADD, row)


def waiting(connection: Connection, person_id: str, stations: Collection[str]) -> list[InboxRow]:
    values = {"person": person_id, "stations": list(stations)}
    return fetch_all(connection, InboxRow, _WAITING, values)


def any_from(connection: Connection, identity_id: int) -> bool:
    theirs = select(inbox.c.id).where(inbox.c.identity_id == identity_id, _PENDING)
    return connection.scalar(theirs.limit(1)) is not None


def people_waiting(connection: Connection, stations: Collection[str]) -> list[str]:
    found = select(identities.c.person_id).join(inbox).where(_PENDING, _HERE).distinct()
    return list(connection.scalars(found, {"stations": list(stations)}))


def finish(connection: Connection, row_id: int) -> None:
    """Only the key stays. Words that belong to a run are in its transcript by now."""
    _settle(connection, row_id, status=QueueStatus.DONE, body=None)


def postpone(connection: Connection, row: InboxRow, due: float) -> None:
    _settle(connection, row.id, attempts=row.attempts + 1, due=due)


def set_aside(connection: Connection, row: InboxRow) -> None:
    _settle(connection, row.id, attempts=row.attempts + 1, status=QueueStatus.SET_ASIDE)


def _settle(connection: Connection, row_id: int, **changes: object) -> None:
    if not connection.execute(_SETTLE, {"row": row_id, **changes}).rowcount:
        raise Conflict
