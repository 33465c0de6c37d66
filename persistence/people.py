"""People, their identities, and the linking of two people into one."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update

from persistence.errors import Conflict
from persistence.records import Identity, record
from persistence.sql import fetch_all, fetch_one, upsert
from persistence.tables import identities, link_codes, link_failures, memberships, people, runs

# They hold on all of a person's accounts, and are empty until they are made.
_CHOICES = ("chosen_language", "chosen_zone", "away_until")

_BY_ID = select(identities).where(identities.c.id == bindparam("identity"))
_WITH_REVISION = _BY_ID.join(people).add_columns(people.c.revision)
_BY_USER = select(identities).where(
    identities.c.platform == bindparam("platform"), identities.c.user_id == bindparam("user_id")
)
_ADD_PERSON = insert(people)
_ADD_IDENTITY = insert(identities).returning(identities.c.id)
_UPDATE = update(identities).where(identities.c.id == bindparam("identity"))
# As text, which both databases take: SQLAlchemy compiles its own upserts anew each time.
_ADD_MEMBER = text(
    "INSERT INTO memberships (identity_id, installation, outsider) "
    "VALUES (:identity_id, :installation, :outsider) ON CONFLICT DO NOTHING"
)
_ADVANCE = (
    update(people)
    .where(people.c.id == bindparam("person"), people.c.revision == bindparam("read"))
    .values(revision=people.c.revision + 1)
)


@dataclass(frozen=True)
class LinkCode:
    identity_id: int
    digest: str
    place: str
    """Where it was asked for, so that its owner can be told when it is used."""
    expires: float


def find(connection: Connection, platform: str, user_id: str) -> Identity | None:
    return fetch_one(connection, Identity, _BY_USER, {"platform": platform, "user_id": user_id})


def identity(connection: Connection, identity_id: int) -> Identity | None:
    return fetch_one(connection, Identity, _BY_ID, {"identity": identity_id})


def with_revision(connection: Connection, identity_id: int) -> tuple[Identity, int]:
    """And its person's revision."""
    row = connection.execute(_WITH_REVISION, {"identity": identity_id}).mappings().one()
    return record(Identity, row), row["revision"]


def identities_of(connection: Connection, person_id: str) -> list[Identity]:
    theirs = select(identities).where(identities.c.person_id == person_id)
    return fetch_all(connection, Identity, theirs.order_by(identities.c.id))


def enrol(connection: Connection, platform: str, user_id: str, name: str, now: float) -> Identity:
    person_id = secrets.token_hex(8)
    connection.execute(_ADD_PERSON, {"id": person_id, "created": now})
    new = {"person_id": person_id, "platform": platform, "user_id": user_id, "name": name}
    identity_id = connection.execute(_ADD_IDENTITY, new).scalar_one()
    return Identity(identity_id, person_id, platform, user_id, name)


def find_or_enrol(connection: Connection, platform: str, user_id: str, now: float) -> Identity:
    return find(connection, platform, user_id) or enrol(connection, platform, user_id, "", now)


def enrol_many(
    connection: Connection,
    platform: str,
    installation: str,
    users: Mapping[str, tuple[str, str, bool, str]],
    now: float,
) -> list[Identity]:
    """People whom an owner has named: by id, their name, zone, being outsiders, and locale."""
    these = select(identities).where(
        identities.c.platform == platform, identities.c.user_id.in_(users)
    )
    known = {one.user_id: one for one in fetch_all(connection, Identity, these)}
    for user, one in known.items():
        name, timezone = users[user][0] or one.name, users[user][1] or one.timezone
        if (name, timezone) != (one.name, one.timezone):
            describe(connection, one.id, name, timezone)
        if users[user][3] not in ("", one.locale):
            note_locale(connection, one.id, users[user][3])
    new = [
        {
            "person_id": secrets.token_hex(8),
            "user_id": user,
            "name": name,
            "timezone": timezone,
            "locale": locale,
        }
        for user, (name, timezone, _, locale) in users.items()
        if user not in known
    ]
    if new:
        connection.execute(
            insert(people).values(created=now), [{"id": r["person_id"]} for r in new]
        )
        connection.execute(insert(identities).values(platform=platform), new)
    enrolled = fetch_all(connection, Identity, these.order_by(identities.c.id))
    members = upsert(connection, memberships).values(installation=installation)
    rows = [{"identity_id": one.id, "outsider": users[one.user_id][2]} for one in enrolled]
    connection.execute(members.on_conflict_do_nothing(), rows)
    return enrolled


def chosen_zones(connection: Connection, platform: str) -> dict[str, str]:
    """By user."""
    chosen = select(identities.c.user_id, identities.c.chosen_zone).where(
        identities.c.platform == platform, identities.c.chosen_zone != ""
    )
    return dict(connection.execute(chosen).all())


def prefer(connection: Connection, /, person_id: str, **choices: str) -> None:
    """On each of their accounts."""
    theirs = update(identities).where(identities.c.person_id == person_id)
    connection.execute(theirs.values(choices))


def describe(connection: Connection, identity_id: int, name: str, timezone: str) -> None:
    connection.execute(_UPDATE, {"identity": identity_id, "name": name, "timezone": timezone})


def rename(connection: Connection, identity_id: int, name: str) -> None:
    connection.execute(update(identities).where(identities.c.id == identity_id).values(name=name))


def note_locale(connection: Connection, identity_id: int, locale: str) -> None:
    connection.execute(_UPDATE, {"identity": identity_id, "locale": locale})


def note_membership(
    connection: Connection, identity_id: int, installation: str, outsider: bool
) -> None:
    member = {"identity_id": identity_id, "installation": installation, "outsider": outsider}
    connection.execute(_ADD_MEMBER, member)


def is_outsider(connection: Connection, identity_id: int) -> bool:
    theirs = select(memberships.c.outsider).where(memberships.c.identity_id == identity_id)
    return any(connection.scalars(theirs))


def installations_of(connection: Connection, identity_id: int) -> list[str]:
    theirs = select(memberships.c.installation).where(memberships.c.identity_id == identity_id)
    return list(connection.scalars(theirs.order_by(memberships.c.installation)))


def stop_reminders(connection: Connection, person_id: str) -> None:
    connection.execute(update(people).where(people.c.id == person_id).values(wants_reminders=False))


def wants_reminders(connection: Connection, person_id: str) -> bool:
    """Having said no before a link still counts."""
    theirs = (people.c.id == person_id) | (people.c.merged_into == person_id)
    return all(connection.scalars(select(people.c.wants_reminders).where(theirs)))


def advance(connection: Connection, person_id: str, revision: int) -> None:
    """Raises the person's revision, unless something else has since it was read."""
    if not connection.execute(_ADVANCE, {"person": person_id, "read": revision}).rowcount:
        raise Conflict


def merge(connection: Connection, keep: str, absorb: str) -> None:
    """The absorbed person stays as a redirect. Their revision rises, so a turn under way reruns."""
    connection.execute(
        update(people)
        .where((people.c.id == absorb) | (people.c.merged_into == absorb))
        .values(merged_into=keep, revision=people.c.revision + 1)
    )
    connection.execute(
        update(people).where(people.c.id == keep).values(revision=people.c.revision + 1)
    )
    for table in (identities, runs):
        connection.execute(update(table).where(table.c.person_id == absorb).values(person_id=keep))
    theirs = identities_of(connection, keep)
    prefer(connection, keep, **{name: max(vars(one)[name] for one in theirs) for name in _CHOICES})


def aliases(connection: Connection, person_id: str) -> list[str]:
    """Their id, and those that they had before they linked their accounts."""
    merged = select(people.c.id).where(people.c.merged_into == person_id)
    return [person_id, *connection.scalars(merged)]


def issue_code(connection: Connection, code: LinkCode) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.identity_id == code.identity_id))
    connection.execute(insert(link_codes), vars(code))


def live_code(connection: Connection, digest: str, now: float) -> LinkCode | None:
    live = select(link_codes).where(link_codes.c.digest == digest, link_codes.c.expires > now)
    return fetch_one(connection, LinkCode, live)


def spend_code(connection: Connection, digest: str) -> None:
    if not connection.execute(delete(link_codes).where(link_codes.c.digest == digest)).rowcount:
        raise Conflict


def note_link_failure(connection: Connection, identity_id: int, now: float) -> None:
    connection.execute(insert(link_failures).values(identity_id=identity_id, created=now))


def link_failures_since(connection: Connection, identity_id: int, since: float) -> int:
    recent = (link_failures.c.identity_id == identity_id) & (link_failures.c.created > since)
    return connection.execute(select(func.count()).where(recent)).scalar_one()
