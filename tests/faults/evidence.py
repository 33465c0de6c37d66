"""What people did and saw, beside what the database holds."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from persistence import tables
from tests.faults.respondents import Sent


@dataclass(frozen=True)
class Interview:
    name: str
    user: str
    """As platform:id."""
    sent: tuple[Sent, ...]
    owed: frozenset[str]
    """The keys of those that the bot has acknowledged, or on Discord has to read up on."""
    questions: tuple[str, ...]
    finished: bool


@dataclass(frozen=True)
class Evidence:
    """Rows are oldest first. Those of a run have the `user` whose run it is."""

    interviews: tuple[Interview, ...] = ()
    posts: frozenset[str] = frozenset()
    """The ids of the bot's posts."""
    unlisted: frozenset[str] = frozenset()
    """Those that the outbox has no id for: ephemeral ones, and the line before a private reply."""
    offers: tuple[str, ...] = ()
    """The replies that handed a message back to its writer, as they saw them."""
    logs: str = ""
    surprises: tuple[str, ...] = ()
    inbox: tuple = ()
    outbox: tuple = ()
    runs: tuple = ()
    answers: tuple = ()
    transcript: tuple = ()

    @property
    def unsettled(self):
        return any(row.status == "pending" for row in (*self.inbox, *self.outbox))


def interview_of(respondent):
    route, sent = respondent.route, tuple(respondent.sent)
    return Interview(
        respondent.name,
        route.key(respondent.user),
        sent,
        frozenset(each.key for each in sent if route.owed(each.key)),
        tuple(respondent.questions),
        respondent.finished,
    )


def with_rows(connection, evidence):
    runs, identities = tables.runs, tables.identities
    user = (identities.c.platform + ":" + identities.c.user_id).label("user")
    theirs = runs.join(identities, identities.c.person_id == runs.c.person_id)

    def rows(query, order):
        return tuple(connection.execute(query.order_by(order)))

    def of_runs(table):
        return rows(select(table, user).join_from(theirs, table), table.c.id)

    return replace(
        evidence,
        inbox=rows(select(tables.inbox), tables.inbox.c.id),
        outbox=rows(select(tables.outbox), tables.outbox.c.id),
        runs=rows(select(runs.c.status, user).select_from(theirs), runs.c.started),
        answers=of_runs(tables.answers),
        transcript=of_runs(tables.transcript),
    )
