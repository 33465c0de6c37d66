"""What the three agents send back. None of it is believed until code has checked it."""

import json
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel

from agents.model_replies import at_most
from agents.research.state import InsightType, Strategy

ReplyT = TypeVar("ReplyT", bound=BaseModel)

MOST_NOTES = 6

Topic = Annotated[str, *at_most(200)]


class Note(BaseModel):
    # The quote comes first, so that the model reasons from the words and not towards them.
    quote: Annotated[str, *at_most(240)]
    details: Annotated[str, *at_most(200)]
    type: InsightType
    topic: Topic


class Analysis(BaseModel):
    insights: Annotated[list[Note], *at_most(MOST_NOTES)]
    topic: Topic
    reply: Literal["answers", "asks", "declines"]


class Review(BaseModel):
    reply: Literal["corrects", "agrees", "unrelated"]
    wrong_points: Annotated[list[int], *at_most(20)]
    insights: Annotated[list[Note], *at_most(MOST_NOTES)]


class Plan(BaseModel):
    status: Literal["in_progress", "completed"]
    topic: Topic
    strategy: Strategy
    guidance: Annotated[str, *at_most(160)]


class Wording(BaseModel):
    question: Annotated[str, *at_most(300)]


@lru_cache(maxsize=256)
def offering(reply: type[ReplyT], topics: tuple[str, ...], most_notes: int) -> type[ReplyT]:
    """The same reply, with a schema that lists the topics for hosts that enforce one.

    It validates as before: one invented topic should cost one insight, not the whole reply.
    """
    schema = reply.model_json_schema()
    # OpenAI's strict mode rejects a listed value that holds a quotation mark.
    listed = [topic.replace('"', "'") for topic in topics]
    for shape in (schema, *schema.get("$defs", {}).values()):
        fields = shape.get("properties", {})
        if "topic" in fields:
            fields["topic"] = {"type": "string", "enum": listed}
        if "insights" in fields:
            fields["insights"]["maxItems"] = most_notes
    text = json.dumps(schema)

    def model_json_schema(*_: object, **__: object) -> Any:
        return json.loads(text)

    return type(reply.__name__, (reply,), {"model_json_schema": classmethod(model_json_schema)})
