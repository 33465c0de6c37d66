"""The research interview as an ADK workflow: Brain, then Planner, then Conversationalist.

Code stands between the agents. It builds each prompt, checks each reply, and goes straight to the
reply when a turn needs no more of them.
"""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from google.adk import Context, Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import EventActions
from google.adk.models.llm_request import LlmRequest
from google.adk.workflow import START
from google.genai import types
from pydantic import BaseModel

from agents.model_settings import Agent, ModelSettings
from agents.models import Models, last_failure
from agents.pipeline import Act, Step
from agents.research import standalone, wording
from agents.research.analysis import most_notes
from agents.research.interviewer import Interviewer, Next
from agents.research.replies import Analysis, Plan, Review, Wording, offering
from agents.research.state import Interview
from agents.turns import current_turn, message_text, step_event
from goals.goal_set import GoalSet

ReplyT = TypeVar("ReplyT", bound=BaseModel)

AGENTS = (Agent.BRAIN, Agent.PLANNER, Agent.CONVERSATIONALIST)
# ADK stores no `temp:` state, so a turn that fails half way leaves the interview as it was.
# It deep-copies a dict each time that one is read, so these hold JSON text.
_TURN = "temp:interviewer"
_OFFER = "temp:offer"
_DEBUG = "temp:debug"


def can_interview(settings: ModelSettings) -> bool:
    return all(settings.model_for(agent) for agent in AGENTS)


def build(models: Models | None) -> Workflow:
    """Without a model no interview starts, and one under way goes on with planned questions."""
    models = models or Models(ModelSettings.model_validate({}))
    brain = _agent(models, Agent.BRAIN, Next.BRAIN, Analysis)
    review = _agent(models, Agent.BRAIN, Next.REVIEW, Review)
    planner = _agent(models, Agent.PLANNER, Next.PLANNER, Plan)
    speaker = _agent(models, Agent.CONVERSATIONALIST, Next.CONVERSATIONALIST, Wording)
    receive = _receiver(can_interview(models.settings))
    to_speak: dict[Any, Any] = {Next.CONVERSATIONALIST: speaker, Next.REPLY: reply}
    return Workflow(
        name="research",
        description="Interviews a person about a set of research goals.",
        edges=[
            (START, receive, {Next.BRAIN: brain, Next.REVIEW: review, **to_speak}),
            (brain, log_insights, {Next.PLANNER: planner, **to_speak}),
            (planner, move_goals, to_speak),
            (speaker, check_question, reply),
            (review, correct_summary, reply),
        ],
    )


def _agent(models: Models, agent: Agent, job: Next, schema: type[BaseModel]) -> LlmAgent:
    prompts = models.prompts("agents.research")

    def narrow_schema(context: Context, request: LlmRequest) -> None:
        notes, *topics = json.loads(context.state[_OFFER])
        request.set_output_schema(offering(schema, tuple(topics), notes))

    return models.agent(agent, lambda: prompts(job), schema, name=job.value, adjust=narrow_schema)


def _receiver(has_models: bool) -> Callable[..., Event]:
    def receive(ctx: Context, node_input: types.Content) -> Event:
        state = ctx.state.to_dict()
        turn = current_turn() or standalone.turn_of(message_text(node_input), state)
        if not isinstance(turn.study, GoalSet):
            raise TypeError("A research turn needs a GoalSet as its study.")
        interviewer = Interviewer.taking(turn.move, turn.study, Interview.of(state))
        ctx.state[_DEBUG] = turn.debug
        if interviewer.move.act is Act.START and not has_models:
            ctx.state[_TURN] = None
            return Event(actions=EventActions(route=Next.REPLY))
        return _hand_on(ctx, interviewer, interviewer.receive())

    return receive


def log_insights(ctx: Context, node_input: dict[str, Any] | None = None) -> Event:
    interviewer = _interviewer(ctx)
    after = interviewer.analysed(_read(Analysis, node_input), last_failure(ctx))
    return _hand_on(ctx, interviewer, after)


def move_goals(ctx: Context, node_input: dict[str, Any] | None = None) -> Event:
    interviewer = _interviewer(ctx)
    after = interviewer.planned(_read(Plan, node_input), last_failure(ctx))
    return _hand_on(ctx, interviewer, after)


def check_question(ctx: Context, node_input: dict[str, Any] | None = None) -> Event:
    interviewer = _interviewer(ctx)
    after = interviewer.worded(_read(Wording, node_input), last_failure(ctx))
    return _hand_on(ctx, interviewer, after)


def correct_summary(ctx: Context, node_input: dict[str, Any] | None = None) -> Event:
    interviewer = _interviewer(ctx)
    after = interviewer.reviewed(_read(Review, node_input), last_failure(ctx))
    return _hand_on(ctx, interviewer, after)


def reply(ctx: Context) -> Event:
    if ctx.state[_TURN] is None:
        return step_event(Step(wording.no_model()), {})
    interviewer = _interviewer(ctx)
    step = interviewer.step(debug=ctx.state[_DEBUG])
    change = interviewer.interview.model_dump(mode="json") if step.understood else {}
    if current_turn() is None:
        return step_event(standalone.shown(step), change | standalone.kept(interviewer.goal_set))
    return step_event(step, change)


def _interviewer(ctx: Context) -> Interviewer:
    return Interviewer.model_validate_json(ctx.state[_TURN])


def _read(schema: type[ReplyT], output: dict[str, Any] | None) -> ReplyT | None:
    return schema.model_validate(output) if output else None


def _hand_on(ctx: Context, interviewer: Interviewer, after: Next) -> Event:
    ctx.state[_TURN] = interviewer.model_dump_json()
    ctx.state[_OFFER] = json.dumps(
        [most_notes(interviewer.interview), *interviewer.goal_set.topics]
    )
    prompt = None if after is Next.REPLY else interviewer.prompt(after)
    return Event(output=prompt, actions=EventActions(route=after))
