"""The flowchart agent as an ADK workflow."""

from dataclasses import replace

from google.adk import Context, Event, Workflow
from google.adk.workflow import START, FunctionNode

from agents.flowchart import standalone
from agents.flowchart.interview import Decision, decide
from agents.flowchart.persona import Persona
from agents.flowchart.state import STATE_KEY
from agents.models import Models
from agents.pipeline import Act, Line, Move, Step, Turn
from agents.turns import current_turn, message_files, message_text, step_event
from agents.typed import reply_event
from flowcharts.questionnaire import Questionnaire
from flowcharts.translating import in_language
from studyfiles.environment import BadSetting


def build(models: Models | None) -> Workflow:
    return Workflow(
        name="flowchart",
        description="Walks a person through a Mermaid flowchart, one question at a time.",
        edges=[(START, only_node(models))],
    )


def only_node(models: Models | None) -> FunctionNode:
    """Hearout runs it bare, since a workflow around it costs ADK more than a turn's deciding."""
    persona = Persona(models) if models else None

    async def take(ctx: Context, turn: Turn, key: str) -> Decision:
        # `ctx.state.get` would copy every answer so far, to watch for changes.
        chart, state = turn.study, ctx.state.to_dict().get(key)
        if not isinstance(chart, Questionnaire):
            raise TypeError("The flowchart workflow needs a turn whose study is a Questionnaire.")
        decision = decide(chart, state, turn)
        if persona and (wish := decision.wish):
            shown = in_language(chart, turn.language)
            if advice := await persona.advise(shown, wish, turn.now.date()):
                return decide(chart, state, turn, advice)
        return decision

    async def take_in_adk_tools(ctx: Context) -> Event:
        try:
            chart, key = standalone.chosen_chart()
        except (standalone.NoChart, BadSetting) as error:
            return step_event(Step(lines=(Line(str(error)),)), {})
        has_spoken = any(event.author != "user" and event.content for event in ctx.session.events)
        text, state = message_text(ctx.user_content), ctx.state.to_dict()
        language = chart.settings.language
        move = standalone.move(text, state, key in state, has_spoken, language)
        move = replace(move, files=message_files(ctx.user_content))
        turn = Turn(move, chart, language=language)
        decision = await take(ctx, turn, key)
        if has_spoken and not decision.step.understood and move.act is Act.CHANGE:
            decision = await take(ctx, replace(turn, move=Move(Act.SAY, text)), key)
        if not decision.step.understood:
            decision = replace(decision, step=standalone.guidance(decision.step))
        text = text if has_spoken else ""
        return reply_event(text, state, decision.step, {key: decision.state}, chart.title, language)

    async def interview(ctx: Context) -> Event:
        if (turn := current_turn()) is None:
            return await take_in_adk_tools(ctx)
        decision = await take(ctx, turn, STATE_KEY)
        change = {STATE_KEY: decision.state} if decision.step.understood else {}
        return step_event(decision.step, change)

    return FunctionNode(func=interview, name="interview")
