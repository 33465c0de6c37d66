"""The research interview as an ADK workflow: Brain, then Planner, then Conversationalist.

One node runs the agents as its children. It builds each prompt, checks each reply, and stops when a
turn needs no more of them. A node between each two agents would cost more than the rules do.
"""

from contextvars import ContextVar

from google.adk import Context, Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.models.llm_request import LlmRequest
from google.adk.workflow import START, FunctionNode
from google.genai import types
from pydantic import BaseModel

from agents.model_settings import Agent, ModelSettings
from agents.models import Models, last_failure
from agents.pipeline import Act, State, Step
from agents.research import briefing, standalone, wording
from agents.research.interviewer import Interviewer
from agents.research.replies import Analysis, Plan, Review, Wording, offering
from agents.research.state import Interview
from agents.research.turn import InterviewTurn, Next
from agents.turns import current_turn, message_text, step_event
from agents.typed import reply_event
from goals.goal_set import GoalSet

_JOBS: dict[Next, tuple[Agent, type[BaseModel]]] = {
    Next.BRAIN: (Agent.BRAIN, Analysis),
    Next.REVIEW: (Agent.BRAIN, Review),
    Next.PLANNER: (Agent.PLANNER, Plan),
    Next.CONVERSATIONALIST: (Agent.CONVERSATIONALIST, Wording),
}
# The agents serve every study, and ADK copies whatever reaches them through the session's state.
_under_way: ContextVar[InterviewTurn] = ContextVar("interview_turn")


def build(models: Models | None) -> Workflow:
    return Workflow(
        name="research",
        description="Interviews a person about a set of research goals.",
        edges=[(START, only_node(models))],
    )


def only_node(models: Models | None) -> FunctionNode:
    """Without a model no interview starts, and one under way goes on with planned questions."""
    models = models or Models(ModelSettings.model_validate({}))
    settings = models.settings
    agents = {job: _agent(models, job) for job in _JOBS}

    async def interview(ctx: Context, node_input: types.Content) -> Event:
        state = ctx.state.to_dict()
        given = current_turn() or standalone.turn_of(message_text(node_input), state)
        if not isinstance(given.study, GoalSet):
            raise TypeError("A research turn needs a GoalSet as its study.")
        turn = InterviewTurn(given, given.study, Interview.of(state), settings.transcript_tokens)
        if turn.move.act is Act.START and not settings.can_interview:
            return step_event(Step(wording.no_model()), {})
        _under_way.set(turn)
        interviewer = Interviewer(turn)
        job = interviewer.receive()
        while job is not Next.REPLY:
            output = await ctx.run_node(agents[job], interviewer.prompt(job))
            reply = _JOBS[job][1].model_validate(output) if output else None
            job = interviewer.take(job, reply, last_failure(ctx))
        return _ending(turn, message_text(node_input), state)

    return FunctionNode(func=interview, rerun_on_resume=True)


def _agent(models: Models, job: Next) -> LlmAgent:
    (agent, schema), prompts = _JOBS[job], models.prompts("agents.research")
    tasks = [job] if job is Next.REVIEW else [Next.BRAIN, Next.PLANNER, Next.CONVERSATIONALIST]

    def brief(_: Context, request: LlmRequest) -> None:
        turn = _under_way.get()
        # In place of ADK's, which names the agent and so would differ between the three.
        request.config.system_instruction = briefing.instruction(
            prompts, tasks, turn.language, turn.brief
        )
        request.set_output_schema(offering(schema, turn.goal_set.topics))

    return models.agent(agent, "", schema, name=job.value, adjust=brief)


def _ending(turn: InterviewTurn, text: str, state: State) -> Event:
    """The state changes only here, so a turn that fails half way leaves it as it was."""
    step = turn.step()
    change = turn.interview.model_dump(mode="json") if step.understood else {}
    if current_turn() is None:
        change |= standalone.kept(turn.goal_set)
        shown, title = standalone.shown(step), turn.goal_set.title
        return reply_event(text, state, shown, change, title, turn.language)
    return step_event(step, change)
