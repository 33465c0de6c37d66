"""Model tokens spent each day. Deleting a run does not give them back."""

from sqlalchemy import Connection, select

from persistence.sql import upsert
from persistence.tables import spending

_EVERYONE = ""


def spent(connection: Connection, day: str, person_id: str) -> tuple[int, int]:
    """By this person, and by everyone."""
    today = select(spending.c.spender, spending.c.tokens).where(
        spending.c.day == day, spending.c.spender.in_([person_id, _EVERYONE])
    )
    tokens = {row.spender: row.tokens for row in connection.execute(today)}
    return tokens.get(person_id, 0), tokens.get(_EVERYONE, 0)


def add(connection: Connection, day: str, person_id: str, tokens: int) -> None:
    for spender in (person_id, _EVERYONE):
        first = upsert(connection, spending).values(day=day, spender=spender, tokens=tokens)
        connection.execute(
            first.on_conflict_do_update(
                index_elements=["day", "spender"], set_={"tokens": spending.c.tokens + tokens}
            )
        )
