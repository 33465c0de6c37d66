"""Talks to the workflow through ADK's Runner, with scripted models and the real sandbox."""

import json
from functools import partial

from google.adk import Runner

from agents.codegen.settings import CodeSettings
from agents.codegen.workflow import build
from agents.pipeline import Act, Move, Turn
from agents.turns import run_turn
from persistence.sessions import RunSessions, lasting_state
from tests.agents.codegen.scripts import RESEARCH, RIGHT, TESTS
from tests.standins.models import scripted_models


class Remembering:
    """The real sandbox, which need not run the same files twice."""

    runs = {}  # noqa: RUF012

    def __init__(self, sandbox):
        self.prepare = sandbox.prepare
        self.run_program = partial(self._run, sandbox.run_program)
        self.run_tests = partial(self._run, sandbox.run_tests)

    async def _run(self, run, files, *invocation):
        key = (*invocation, *files.items())
        if key not in self.runs:
            self.runs[key] = await run(files, *invocation)
        return self.runs[key]


class Chat:
    """Each turn starts from the stored state, as it would after a restart."""

    def __init__(self, sandbox, variables, scripts):
        usual = {"researcher": [RESEARCH], "programmer": [RIGHT], "qa": [TESTS]}
        scripts = {name: script for name, script in (usual | scripts).items() if script}
        models, self.calls = scripted_models(**scripts)
        self.workflow = build(models, CodeSettings.model_validate(variables), sandbox)
        self.state, self.progress, self.language = {}, [], "en"

    async def move(self, act, text="", **details):
        async def note(progress):
            self.progress.append(str(progress))

        runner = Runner(node=self.workflow, app_name="code", session_service=RunSessions())
        session = await runner.session_service.create_session(
            app_name="code", user_id="p", state=dict(self.state)
        )
        turn = Turn(Move(act, text, **details), language=self.language, report_progress=note)
        calls = len(self.calls)
        step = await run_turn(runner, "p", session.id, turn)
        assert act is Act.WORK or len(self.calls) == calls
        self.state = json.loads(json.dumps(lasting_state(session)))
        return step

    async def ask(self, text="sum the even numbers", act=Act.START, **details):
        step = await self.move(act, text, **details)
        assert step.needs_work and not step.completed
        return await self.move(Act.WORK)

    def prompts(self, agent):
        return [call.prompt for call in self.calls if call.agent == agent]


def said(step):
    return "\n".join(str(line.text) for line in step.lines)
