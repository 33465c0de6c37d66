"""Runs, with their answers and transcripts."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    update,
)

from persistence.records import AnswerRow, QueueStatus, Run, RunStatus, Utterance
from persistence.sql import fetch_all, fetch_one
from persistence.tables import answers, asks, outbox, runs, studies, transcript

# A turn never changes these, and naming an indexed column in an UPDATE rewrites its index.
_NOT_A_TURNS = (
    *("id", "person_id", "study_id", "started"),
    *("superseded_by", "batch", "round", "round_key"),
)

_FIND = select(runs).where(runs.c.id == bindparam("run"))
_THEIRS = select(runs).where(runs.c.person_id == bindparam("person"))
_CLOSED = exists().where(studies.c.id == runs.c.study_id, studies.c.closed.is_not(None))
_UNFINISHED = _THEIRS.where(
    runs.c.status == RunStatus.IN_PROGRESS, ~runs.c.lapsed, ~_CLOSED
).order_by(runs.c.updated.desc())
_LAST = (
    _THEIRS.where(runs.c.superseded_by.is_(None), ~runs.c.trial)
    .order_by(runs.c.updated.desc())
    .limit(1)
)
_LAST_FINISHED = _LAST.where(
    runs.c.status == RunStatus.COMPLETED, runs.c.study_id == bindparam("study")
)
_ANSWERS = (
    select(answers)
    .where(answers.c.run_id == bindparam("run"), answers.c.attempt == bindparam("attempt"))
    .order_by(answers.c.id)
)
_ADD = insert(runs)
_UPDATE = update(runs).where(runs.c.id == bindparam("run"))
_ADD_ANSWERS = insert(answers)
_ADD_TRANSCRIPT = insert(transcript)


def find(connection: Connection, run_id: str) -> Run | None:
    return fetch_one(connection, Run, _FIND, {"run": run_id})


def unfinished(connection: Connection, person_id: str) -> list[Run]:
    """Those that can go on. The one touched last comes first."""
    return fetch_all(connection, Run, _UNFINISHED, {"person": person_id})


def last_finished(connection: Connection, person_id: str, study_id: int) -> Run | None:
    return fetch_one(connection, Run, _LAST_FINISHED, {"person": person_id, "study": study_id})


def in_study(connection: Connection, person_id: str, study_id: int) -> list[Run]:
    """Trials too. The one touched last comes first."""
    theirs = _THEIRS.where(runs.c.study_id == study_id, runs.c.superseded_by.is_(None))
    return fetch_all(connection, Run, theirs.order_by(runs.c.updated.desc()), {"person": person_id})


def last_touched(connection: Connection, person_id: str) -> Run | None:
    """Of any study, even one that closed before they had finished."""
    of_a_study = _LAST.where(runs.c.study_id.is_not(None))
    return fetch_one(connection, Run, of_a_study, {"person": person_id})


def save(connection: Connection, run: Run) -> None:
    changes = {name: value for name, value in vars(run).items() if name not in _NOT_A_TURNS}
    if not connection.execute(_UPDATE, {"run": run.id, **changes}).rowcount:
        connection.execute(_ADD, vars(run))
    if run.finished and run.replaces:
        connection.execute(_UPDATE, {"run": run.replaces, "superseded_by": run.id})


def remove(connection: Connection, run_id: str, keep_replies: Collection[str] = ()) -> None:
    """With its answers, transcript, asks and jobs, and the runs that it superseded.

    Replies that are not yet sent may quote them, and go too, but for `keep_replies`.
    """
    gone = select(runs.c.id).where(runs.c.id == run_id).cte(recursive=True)
    gone = gone.union(select(runs.c.id).join(gone, runs.c.superseded_by == gone.c.id))
    theirs = outbox.c.run_id.in_(connection.scalars(select(gone.c.id)).all())
    unsent = outbox.c.status != QueueStatus.DONE, outbox.c.key.not_in(keep_replies)
    connection.execute(delete(outbox).where(theirs, *unsent))
    drop_refused_exports(connection, runs.c.id == run_id)
    connection.execute(delete(runs).where(runs.c.id == run_id))


def drop_refused_exports(connection: Connection, with_runs: ColumnElement[bool]) -> None:
    its_studies = outbox.c.study_id.in_(select(runs.c.study_id).where(with_runs))
    connection.execute(delete(outbox).where(its_studies, outbox.c.status == QueueStatus.SET_ASIDE))


def append(connection: Connection, given: Sequence[AnswerRow], said: Sequence[Utterance]) -> None:
    if given:
        connection.execute(_ADD_ANSWERS, [vars(row) for row in given])
    if said:
        connection.execute(_ADD_TRANSCRIPT, [vars(row) for row in said])


def answers_of(connection: Connection, run: Run) -> list[AnswerRow]:
    """Of its current attempt, oldest first."""
    return fetch_all(connection, AnswerRow, _ANSWERS, {"run": run.id, "attempt": run.attempt})


def undo_answers(connection: Connection, run_id: str, source: str, before: float) -> None:
    """What that message did in an earlier turn."""
    its_doing = answers.c.run_id == run_id, answers.c.source == source, answers.c.created < before
    connection.execute(delete(answers).where(*its_doing))


def cut(connection: Connection, run_id: str, passages: Sequence[str]) -> None:
    """Takes those words out of the run's answers and transcript, and drops what quotes them."""
    for passage in filter(None, passages):
        as_json = json.dumps(passage)[1:-1]
        typed, value = func.replace(answers.c.typed, passage, ""), answers.c.value
        theirs = update(answers).where(answers.c.run_id == run_id, value.startswith('"'))
        connection.execute(theirs.values(typed=typed, value=func.replace(value, as_json, "")))
        said = update(transcript).where(transcript.c.run_id == run_id)
        connection.execute(said.values(text=func.replace(transcript.c.text, passage, "")))
    connection.execute(delete(asks).where(asks.c.run_id == run_id, asks.c.open == false()))


def last_wording(connection: Connection, source: str) -> Utterance | None:
    """What that message said, as it was last edited."""
    versions = select(transcript).where(transcript.c.source == source)
    return fetch_one(connection, Utterance, versions.order_by(transcript.c.id.desc()).limit(1))
