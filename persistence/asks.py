"""Replies that can be answered: questions, menus and confirmations."""

from collections.abc import Sequence

from sqlalchemy import Connection, Double, bindparam, delete, func, insert, select, true, update

from persistence.records import AskRow
from persistence.sql import fetch_all, fetch_one
from persistence.tables import asks, identities

_ADD = insert(asks)
_FIND = select(asks).where(asks.c.key == bindparam("key"))
_OPEN = (
    select(asks)
    .where(
        asks.c.identity_id.in_(
            select(identities.c.id).where(identities.c.person_id == bindparam("person"))
        ),
        asks.c.open == true(),
    )
    .order_by(asks.c.created)
)
_CLOSE = update(asks).where(asks.c.key == bindparam("which")).values(open=False)
_SEEN = (
    update(asks)
    .where(asks.c.key == bindparam("which"))
    .values(seen=func.coalesce(asks.c.seen, bindparam("sent", type_=Double)))
)


def add(connection: Connection, rows: Sequence[AskRow]) -> None:
    if rows:
        connection.execute(_ADD, [vars(row) for row in rows])


def find(connection: Connection, key: str) -> AskRow | None:
    return fetch_one(connection, AskRow, _FIND, {"key": key})


def open_for(connection: Connection, person_id: str) -> list[AskRow]:
    return fetch_all(connection, AskRow, _OPEN, {"person": person_id})


def shown_after(connection: Connection, run_id: str, moment: float) -> list[AskRow]:
    later = select(asks).where(asks.c.run_id == run_id, asks.c.seen > moment)
    return fetch_all(connection, AskRow, later)


def rewrite(connection: Connection, key: str, body: str) -> None:
    connection.execute(update(asks).where(asks.c.key == key).values(body=body))


def close(connection: Connection, keys: Sequence[str]) -> None:
    if keys:
        connection.execute(_CLOSE, [{"which": key} for key in keys])


def remove(connection: Connection, keys: Sequence[str]) -> None:
    if keys:
        connection.execute(delete(asks).where(asks.c.key.in_(keys)))


def note_seen(connection: Connection, key: str, sent: float, has_controls: bool) -> None:
    connection.execute(_SEEN, {"which": key, "sent": sent, "has_controls": has_controls})
