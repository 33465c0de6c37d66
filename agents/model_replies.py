"""Reads what a model sent back: without its reasoning, and in the form that was asked for."""

import json
import re
from itertools import islice
from typing import Any

from google.adk.models.llm_response import LlmResponse
from google.genai import types
from pydantic import BaseModel, BeforeValidator, Field

from agents.model_failure import Cause, ModelFailed

_TAG = r"(?:think|thinking|thought|reasoning)"
_LEADING_REASONING = re.compile(rf"\A(?:\s*<({_TAG})>.*?(?:</\1>|\Z))+", re.DOTALL | re.IGNORECASE)
# Some chat templates open the tag themselves, so the reply holds only its end.
_REASONING_END = re.compile(rf"</{_TAG}>[ \t]*(?:\n|\Z|(?=\{{))", re.IGNORECASE)
_BLOCKED = {"SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "JAILBREAK"}
# Bounds the search for JSON in a reply that is full of braces.
_MOST_STARTS = 20


def at_most(length: int) -> Any:
    """Bounds a schema's text or list: `Annotated[str, *at_most(200)]`.

    The bound stops a small model from running on. Not every host enforces it, and a reply that
    is merely too long is worth more clipped than refused.
    """

    def clip(value: object) -> object:
        return value[:length] if isinstance(value, str | list) else value

    return Field(max_length=length), BeforeValidator(clip)


def without_reasoning(text: str) -> str:
    text = _LEADING_REASONING.sub("", text).strip()
    end = _REASONING_END.search(text)
    if end and not re.search(rf"<{_TAG}>", text[: end.start()], re.IGNORECASE):
        text = text[end.end() :]
    return text.strip()


def checked(response: LlmResponse, schema: type[BaseModel] | None) -> LlmResponse:
    """The response as tool calls, plain text or the schema's exact JSON. Else `ModelFailed`."""
    parts = (response.content.parts if response.content else None) or []
    if calls := [part for part in parts if part.function_call]:
        return _holding(response, calls)
    reason = response.error_code or response.finish_reason
    if getattr(reason, "value", reason) in _BLOCKED:
        raise ModelFailed(Cause.REFUSED)
    cut_off = response.finish_reason is types.FinishReason.MAX_TOKENS
    text = without_reasoning("".join(part.text or "" for part in parts if not part.thought))
    if not text:
        raise ModelFailed(Cause.CUT_OFF if cut_off else Cause.EMPTY)
    if schema and (found := _first_fit(text, schema)):
        return _holding(response, [types.Part(text=found.model_dump_json(by_alias=True))])
    if cut_off or schema:
        raise ModelFailed(Cause.CUT_OFF if cut_off else Cause.MALFORMED)
    return _holding(response, [types.Part(text=text.encode(errors="replace").decode())])


def _first_fit(text: str, schema: type[BaseModel]) -> BaseModel | None:
    """Hosts that do not enforce a schema put prose or a fence around the JSON."""
    decoder = json.JSONDecoder(strict=False)
    for start in islice(re.finditer(r"\{", text), _MOST_STARTS):
        try:
            value, _ = decoder.raw_decode(text, start.start())
            # Half of an escaped emoji parses, but could be neither stored nor sent.
            whole = json.dumps(value, ensure_ascii=False).encode(errors="replace")
            found = schema.model_validate_json(whole)
        except (ValueError, RecursionError):
            continue
        # Any object at all fits a schema whose fields have defaults.
        if found.model_fields_set or not value:
            return found
    return None


def _holding(response: LlmResponse, parts: list[types.Part]) -> LlmResponse:
    content = types.Content(role="model", parts=parts)
    stop = types.FinishReason.STOP
    return response.model_copy(
        update={
            "content": content,
            "finish_reason": stop,
            "error_code": None,
            "error_message": None,
        }
    )
