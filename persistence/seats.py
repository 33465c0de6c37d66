"""Which run a person's words go to in each place."""

from sqlalchemy import Connection, bindparam, insert, select, update

from persistence.records import Seat
from persistence.sql import fetch_all, fetch_one
from persistence.tables import seats

_ONE = (seats.c.identity_id == bindparam("who")) & (seats.c.place_key == bindparam("where"))
_FIND = select(seats).where(_ONE)
_ADD = insert(seats)
_UPDATE = update(seats).where(_ONE)


def find(connection: Connection, identity_id: int, place_key: str) -> Seat | None:
    return fetch_one(connection, Seat, _FIND, {"who": identity_id, "where": place_key})


def listening(connection: Connection, platform: str) -> list[Seat]:
    heard = select(seats).where(seats.c.platform == platform, seats.c.listening)
    return fetch_all(connection, Seat, heard)


def claim(connection: Connection, seat: Seat) -> None:
    """Listens in a place from now on, and notes where catching up would begin."""
    position = {"last_message_id": seat.last_message_id, "since": seat.since}
    _save(connection, seat, {"listening": True, **position})


def assign(connection: Connection, seat: Seat) -> None:
    """Sets what a turn decides. The catch-up position is the inbox's, and may be newer."""
    _save(connection, seat, {"run_id": seat.run_id, "listening": seat.listening, "own": seat.own})


def hand_off(connection: Connection, seat: Seat) -> None:
    _save(connection, seat, {"handoff_id": seat.handoff_id, "listening": True})


def _save(connection: Connection, seat: Seat, changes: dict[str, object]) -> None:
    values = {"who": seat.identity_id, "where": seat.place_key, **changes}
    if not connection.execute(_UPDATE, values).rowcount:
        connection.execute(_ADD, vars(seat))
