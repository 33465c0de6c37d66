"""The session service that ADK's Runner is given."""

import pytest
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.events import Event, EventActions

from persistence.sessions import RunSessions, lasting_state

RUN = {"app_name": "flowchart", "user_id": "ann", "session_id": "run"}


async def test_state_lasts_and_history_does_not():
    sessions = RunSessions()
    session = await sessions.create_session(**RUN, state={"node": "Q1"})
    change = {"node": "Q2", "user:name": "Ann", "temp:draft": "x"}
    await sessions.append_event(
        session, Event(author="a", actions=EventActions(state_delta=change))
    )
    assert lasting_state(session) == {"node": "Q2", "user:name": "Ann"}

    found = await sessions.get_session(**RUN)
    assert (found.state, found.events) == ({"node": "Q2", "user:name": "Ann"}, [])


async def test_user_state_belongs_to_one_run():
    sessions = RunSessions()
    await sessions.create_session(**RUN, state={"user:name": "Ann"})
    assert (await sessions.create_session(app_name="flowchart", user_id="ann")).state == {}


async def test_a_session_is_its_own_persons_until_it_is_deleted():
    sessions = RunSessions()
    await sessions.create_session(**RUN)
    with pytest.raises(AlreadyExistsError):
        await sessions.create_session(**RUN)
    assert await sessions.get_session(**{**RUN, "user_id": "bo"}) is None
    assert not (await sessions.list_sessions(app_name="flowchart", user_id="bo")).sessions
    assert [s.id for s in (await sessions.list_sessions(app_name="flowchart")).sessions] == ["run"]
    await sessions.delete_session(**RUN)
    assert await sessions.get_session(**RUN) is None
