"""Has a model draft a questionnaire. The model gives questions, and code draws the chart."""

import json
from typing import Annotated

from pydantic import BaseModel, Field

from agents.drafting import LONGEST_SUBJECT
from agents.model_replies import at_most
from agents.models import Agent, Cause, ModelFailed, Models
from agents.pipeline import Meter
from agents.prompts import quoted
from flowcharts.graph import Edge, Graph, Node
from flowcharts.mermaid import write
from studyfiles.showing import one_line

_END = "Done"


class DraftQuestion(BaseModel):
    question: Annotated[str, *at_most(200)]
    options: Annotated[list[Annotated[str, *at_most(40)]], *at_most(7)] = []
    if_yes: Annotated[str, *at_most(200)] = ""


class DraftChart(BaseModel):
    title: Annotated[str, *at_most(60)]
    questions: Annotated[
        list[DraftQuestion], Field(json_schema_extra={"minItems": 3}), *at_most(10)
    ]


async def draft_chart(models: Models, subject: str, meter: Meter | None = None) -> str:
    """The text of a chart's file. Raises `ModelFailed`."""
    instruction = models.prompts("agents")("chart_drafter")
    prompt = quoted("subject", subject, LONGEST_SUBJECT)
    draft = await models.ask(Agent.DRAFTER, instruction, prompt, DraftChart, meter=meter)
    questions = [question for question in draft.questions if question.question.strip()]
    if not questions:
        raise ModelFailed(Cause.EMPTY)
    title = json.dumps(one_line(draft.title or subject[:60]), ensure_ascii=False)
    return f"---\ntitle: {title}\n---\n```mermaid\n{write(_graph(questions)).rstrip()}\n```\n"


def _graph(questions: list[DraftQuestion]) -> Graph:
    ids = [f"Q{number}" for number in range(1, len(questions) + 1)]
    nodes, edges = [], []
    for node, onward, drafted in zip(ids, [*ids[1:], _END], questions, strict=True):
        text = one_line(drafted.question)
        options = dict.fromkeys(filter(None, map(_option, drafted.options)))
        if drafted.if_yes.strip() and {option.lower() for option in options} == {"yes", "no"}:
            more = f"{node}_more"
            nodes += [Node(node, text, 0, "diamond"), Node(more, one_line(drafted.if_yes), 0)]
            edges += [Edge(node, more, "Yes", 0), Edge(node, onward, "No", 0)]
            edges.append(Edge(more, onward, "", 0))
        else:
            nodes.append(
                Node(node, f"{text} ({'/'.join(options)})" if len(options) > 1 else text, 0)
            )
            edges.append(Edge(node, onward, "", 0))
    return Graph((*nodes, Node(_END, "Thank you.", 0)), tuple(edges))


def _option(text: str) -> str:
    """A slash or a bracket would end the option early."""
    return one_line(text.replace("/", " or ").replace("(", " ").replace(")", " "))
