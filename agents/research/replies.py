"""What the three agents send back. None of it is believed until code has checked it."""

from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel

from agents.model_replies import at_most
from agents.research.state import InsightType, Strategy

ReplyT = TypeVar("ReplyT", bound=BaseModel)

Topic = Annotated[str, *at_most(200)]


class Note(BaseModel):
    # The quote comes first, so that the model reasons from the words and not towards them.
    quote: Annotated[str, *at_most(240)]
    details: Annotated[str, *at_most(200)]
    type: InsightType
    topic: Topic


class Analysis(BaseModel):
    insights: Annotated[list[Note], *at_most(4)]
    topic: Topic
    reply: Literal["answers", "asks", "declines"]


class Review(BaseModel):
    reply: Literal["corrects", "agrees", "unrelated"]
    wrong_points: Annotated[list[int], *at_most(20)]
    insights: Annotated[list[Note], *at_most(4)]


class Plan(BaseModel):
    status: Literal["in_progress", "completed"]
    topic: Topic
    strategy: Strategy
    guidance: Annotated[str, *at_most(160)]


class Wording(BaseModel):
    question: Annotated[str, *at_most(300)]


@lru_cache(maxsize=256)
def offering(reply: type[ReplyT], topics: tuple[str, ...]) -> type[ReplyT]:
    """The same reply, with a schema that lists the topics for hosts that enforce one.

    It validates as before: one invented topic should cost one insight, not the whole reply.
    """
    # OpenAI's strict mode rejects a listed value that holds a quotation mark.
    listed = [topic.replace('"', "'") for topic in topics]

    def model_json_schema(cls: type[BaseModel], /, *args: Any, **options: Any) -> dict[str, Any]:
        schema = reply.model_json_schema(*args, **options)
        for shape in (schema, *schema.get("$defs", {}).values()):
            if "topic" in shape.get("properties", {}):
                shape["properties"]["topic"] = {"type": "string", "enum": list(listed)}
        return schema

    return type(reply.__name__, (reply,), {"model_json_schema": classmethod(model_json_schema)})
