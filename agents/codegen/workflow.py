"""The code pipeline as an ADK workflow.

    take_turn ─▶ prepare ─▶ researcher ─▶ programmer ─▶ quality_assurance ─▶ executor ─▶ gather
        │                                     ▲                                  │
        └─▶ answer                            └────────── interpreter ◀──────────┘

The run's state changes once, in the last node, so work that is cut short can simply be run again.
"""

import logging
import time
from dataclasses import replace

from google.adk import Context, Event, Workflow
from google.adk.events import EventActions
from google.adk.workflow import DEFAULT_ROUTE, START, node

from agents.codegen import decisions, moves
from agents.codegen.job import Fault, Job, Stage, Work
from agents.codegen.results import empty_handed_step, result_step
from agents.codegen.sandbox.interface import Sandbox, SandboxUnavailable
from agents.codegen.sandbox.wasi import WasiSandbox
from agents.codegen.settings import CodeSettings
from agents.codegen.team import NEEDED, Team, report
from agents.codegen.wording import say
from agents.model_settings import ModelSettings
from agents.models import Models
from agents.pipeline import Act, Line, Move, Step, Style
from agents.turns import current_turn, message_text, step_event, typed_move
from studyfiles.environment import read

logger = logging.getLogger(__name__)

STATE_KEY = "code"
_ON = "on"


def build(models: Models, settings: CodeSettings, sandbox: Sandbox | None = None) -> Workflow:
    sandbox = sandbox or WasiSandbox(settings)
    team = Team(models, sandbox, settings)

    def take_turn(ctx: Context) -> Event:
        job, move = _stored(ctx), _move(ctx)
        if current_turn() is None:  # ADK's own tools never send WORK, so it follows at once.
            job, step = _respond(job, move, models)
            return _routed(job, _ON if step.needs_work else None)
        works = job and job.stage is Stage.WORKING and move.act is Act.WORK
        return _routed(job, _ON if works else None)

    def answer(ctx: Context) -> Event:
        return _reply(*_respond(_stored(ctx), _move(ctx), models))

    async def prepare(node_input: Job) -> Work:
        stopped = ""
        try:
            await sandbox.prepare(lambda: report("building"))
        except SandboxUnavailable as error:
            logger.error("The sandbox does not work. %s", error)
            stopped = say("limit.sandbox", cause=error)
        work = Work(job=node_input, ends=time.monotonic() + settings.max_seconds, stopped=stopped)
        if result := node_input.result:
            work.code, work.tests = result.attempt.code, result.attempt.tests
            work.fixes = dict.fromkeys(Fault, node_input.change)
        return work

    def is_it_clear(node_input: Work) -> Event:
        waits = node_input.stopped or node_input.job.stage is Stage.CHOOSING
        return _routed(node_input, None if waits else _ON)

    def is_it_done(node_input: Work) -> Event:
        work = node_input
        passed = decisions.has_passed(work)
        work.stopped = "" if passed else decisions.reason_to_stop(work, time.monotonic(), settings)
        return _routed(work, None if passed or work.stopped else _ON)

    def gather(ctx: Context, node_input: Work) -> Event:
        return _reply(*_gathered(node_input, _stored(ctx)))

    # ADK lets a node call an agent only if the node can be run again.
    researcher, programmer, quality_assurance, interpreter = (
        node(member, rerun_on_resume=True)
        for member in (team.researcher, team.programmer, team.quality_assurance, team.interpreter)
    )
    return Workflow(
        name="codegen",
        description="Writes Python, runs it in a sandbox and tests it until it passes.",
        edges=[
            (START, take_turn),
            (take_turn, {_ON: prepare, DEFAULT_ROUTE: answer}),
            (prepare, researcher, is_it_clear),
            (is_it_clear, {_ON: programmer, DEFAULT_ROUTE: gather}),
            (programmer, quality_assurance, team.executor, is_it_done),
            (is_it_done, {_ON: interpreter, DEFAULT_ROUTE: gather}),
            (interpreter, programmer),
        ],
    )


def build_from_environment() -> Workflow:
    """For ADK's own tools."""
    return build(Models(read(ModelSettings)), read(CodeSettings))


def _gathered(work: Work, stored: Job | None) -> tuple[Job, Step]:
    job = work.job
    if job.stage is Stage.CHOOSING:
        return job, moves.standing(job)
    if not work.attempts:
        # The research for a change that was not made does not describe the code that stays.
        job = stored if stored and job.result else job
        by_bad_replies = work.stopped == say("limit.passes") and work.failure
        return _give_up(job, by_bad_replies or work.stopped)
    result = decisions.result_of(work)
    changes = [*job.changes, job.change] if job.change else job.changes
    update = {"stage": Stage.DONE, "result": result, "changes": changes, "change": ""}
    job = job.model_copy(update=update)
    return job, result_step(job, result)


def _give_up(job: Job, why: str) -> tuple[Job, Step]:
    job = job.model_copy(update={"stage": Stage.DONE, "change": ""})
    return job, empty_handed_step(job, why)


def _respond(job: Job | None, move: Move, models: Models) -> tuple[Job | None, Step]:
    job, step = moves.respond(job, move)
    if job and step.needs_work and not all(map(models.has, NEEDED)):
        return _give_up(job, say("request.no_model"))
    return job, step


def _stored(ctx: Context) -> Job | None:
    return Job.model_validate(ctx.state[STATE_KEY]) if ctx.state.get(STATE_KEY) else None


def _move(ctx: Context) -> Move:
    if turn := current_turn():
        return turn.move
    text = message_text(ctx.user_content)
    move = typed_move(text)
    # "change it to count words" is a request here, not the command of a questionnaire.
    return Move(Act.SAY, text) if move.act is Act.CHANGE else move


def _routed(payload: Job | Work | None, route: str | None) -> Event:
    return Event(output=payload, actions=EventActions(route=route))


def _reply(job: Job | None, step: Step) -> Event:
    if current_turn() is None:
        step = _for_adk_tools(step)
    return step_event(step, {STATE_KEY: job.model_dump(mode="json")} if job else {})


def _for_adk_tools(step: Step) -> Step:
    """They show only text, and have no conversation to answer what this pipeline does not."""
    if not step.understood:
        return replace(step, lines=(Line(say("status.listening")),))
    lines = list(step.lines)
    for file in step.files:
        lines += [Line(file.name, Style.STRONG), Line(file.content.decode().rstrip(), Style.CODE)]
    return replace(step, lines=tuple(lines), files=())
