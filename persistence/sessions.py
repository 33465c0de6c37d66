"""The session service that Hearout gives to ADK's Runner.

The `runs` table is the truth. A session is a run's state, lent to ADK without its event history,
so that turn 200 costs what turn 1 does. Events change only that copy: the caller stores the state
with the rest of the turn, and a turn that fails halfway leaves nothing behind.
"""

import secrets
from typing import Any

from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.sessions import BaseSessionService, Session, State
from google.adk.sessions.base_session_service import GetSessionConfig, ListSessionsResponse


class RunSessions(BaseSessionService):
    """A session's id is its run's. `user:` and `app:` state belong to the run, like the rest."""

    def __init__(self) -> None:
        self._sessions: dict[tuple[str, str, str], Session] = {}

    async def create_session(
        self,
        *,
        app_name: str,
        user_id: str,
        state: dict[str, Any] | None = None,
        session_id: str | None = None,
    ) -> Session:
        session_id = session_id or secrets.token_hex(8)
        if (app_name, user_id, session_id) in self._sessions:
            raise AlreadyExistsError(f"Session {session_id} exists already.")
        session = Session(id=session_id, app_name=app_name, user_id=user_id, state=state or {})
        self._sessions[app_name, user_id, session_id] = session
        return session

    async def get_session(
        self,
        *,
        app_name: str,
        user_id: str,
        session_id: str,
        config: GetSessionConfig | None = None,
    ) -> Session | None:
        """The Runner asks once, as an invocation begins: what the last one left over goes now."""
        session = self._sessions.get((app_name, user_id, session_id))
        if session:
            session.events = []
            session.state = lasting_state(session)
        return session

    async def list_sessions(
        self, *, app_name: str, user_id: str | None = None
    ) -> ListSessionsResponse:
        return ListSessionsResponse(
            sessions=[
                Session(id=session_id, app_name=app, user_id=user)
                for app, user, session_id in self._sessions
                if app == app_name and user_id in (None, user)
            ]
        )

    async def delete_session(self, *, app_name: str, user_id: str, session_id: str) -> None:
        self._sessions.pop((app_name, user_id, session_id), None)


def lasting_state(session: Session) -> dict[str, Any]:
    return {k: v for k, v in session.state.items() if not k.startswith(State.TEMP_PREFIX)}
