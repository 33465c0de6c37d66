"""Model tokens spent each day. Deleting a run does not give them back."""

from sqlalchemy import Connection, bindparam, select, text

from persistence.tables import spending

_EVERYONE = ""
_SPENT = select(spending.c.spender, spending.c.tokens).where(
    spending.c.day == bindparam("day"),
    (spending.c.spender == bindparam("person")) | (spending.c.spender == _EVERYONE),
)
# As text, which both databases take: SQLAlchemy compiles its own upserts anew each time.
_ADD = text(
    "INSERT INTO spending (day, spender, tokens) VALUES (:day, :spender, :tokens) "
    "ON CONFLICT (day, spender) DO UPDATE SET tokens = spending.tokens + excluded.tokens"
)


def spent(connection: Connection, day: str, person_id: str) -> tuple[int, int]:
    """By this person, and by everyone."""
    rows = connection.execute(_SPENT, {"day": day, "person": person_id})
    tokens = {row.spender: row.tokens for row in rows}
    return tokens.get(person_id, 0), tokens.get(_EVERYONE, 0)


def add(connection: Connection, day: str, person_id: str, tokens: int) -> None:
    rows = [{"day": day, "spender": who, "tokens": tokens} for who in (person_id, _EVERYONE)]
    connection.execute(_ADD, rows)
