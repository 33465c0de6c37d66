"""A scripted model behind the real `Models`, for tests that need no wire.

    models, calls = scripted_models(router=[{"choice": "pulse"}], persona=lambda call: "Thanks.")

An agent's script is a list of replies, of which the last repeats, or a function (plain or async)
of the `Call`. A reply is text, a dict or Pydantic model (sent as JSON), a `ToolCall`, a `Cause`
(the call fails so) or `HANG`. An agent without a script has no model.
"""

import asyncio
import inspect
import json
from dataclasses import dataclass, field
from typing import Any

from google.adk.models import BaseLlm, LlmResponse
from google.genai import types
from pydantic import BaseModel

from agents.model_settings import Agent, ModelSettings
from agents.models import Cause, ModelFailed, Models

HANG = object()
TOKENS_PER_CALL = 100


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Call:
    agent: str
    instruction: str
    prompt: str
    schema: Any = None
    tool_results: tuple = ()


def as_text(reply):
    if isinstance(reply, BaseModel):
        return reply.model_dump_json()
    return reply if isinstance(reply, str) else json.dumps(reply)


class ScriptedModel(BaseLlm):
    script: Any
    calls: Any

    async def generate_content_async(self, llm_request, stream=False):
        parts = [part for content in llm_request.contents for part in content.parts]
        call = Call(
            self.model,
            llm_request.config.system_instruction or "",
            "\n".join(part.text for part in parts if part.text),
            llm_request.config.response_schema,
            tuple(part.function_response.response for part in parts if part.function_response),
        )
        self.calls.append(call)
        if callable(self.script):
            reply = self.script(call)
            reply = await reply if inspect.isawaitable(reply) else reply
        else:
            reply = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        if reply is HANG:
            await asyncio.Event().wait()
        if isinstance(reply, Cause):
            raise ModelFailed(reply)
        if isinstance(reply, ToolCall):
            part = types.Part.from_function_call(name=reply.name, args=reply.arguments)
        else:
            part = types.Part(text=as_text(reply))
        usage = types.GenerateContentResponseUsageMetadata(
            prompt_token_count=80, candidates_token_count=20, total_token_count=TOKENS_PER_CALL
        )
        yield LlmResponse(content=types.Content(role="model", parts=[part]), usage_metadata=usage)


def scripted_models(variables=None, /, **scripts):
    """`Models`, and the list that its calls are added to. Nothing is retried unless asked for."""
    calls = []
    settings = ModelSettings.model_validate(
        {Agent(name).variable: f"ollama/{name}" for name in scripts}
        | {"HEAROUT_MODEL_RETRIES": 0}
        | (variables or {})
    )

    def connect(_, model):
        name = model.removeprefix("ollama/")
        script = scripts[name] if callable(scripts[name]) else list(scripts[name])
        return ScriptedModel(model=name, script=script, calls=calls)

    return Models(settings, connect), calls
