"""One model call: its deadline, its retries, its slot and its cost."""

import asyncio
import json
import logging
import random
import time
from collections.abc import AsyncGenerator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from enum import IntEnum

from google.adk.models import BaseLlm, LlmCapabilities
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types
from pydantic import BaseModel

from agents.model_failure import Cause, ModelFailed
from agents.model_providers import failure_of
from agents.model_replies import checked
from agents.pipeline import Meter
from agents.turns import current_turn

logger = logging.getLogger(__name__)

FIRST_BACKOFF_SECONDS = 0.5
# A server that asks for hours is tried again sooner, in case its quota has been raised.
LONGEST_PAUSE_SECONDS = 300
# A model can go on calling tools for ever; after this many rounds it must answer.
MOST_TOOL_ROUNDS = 2
# For servers that report no usage, so that the caps hold there too.
CHARACTERS_PER_TOKEN = 4

_PASSING = {Cause.RATE_LIMITED, Cause.SERVER_ERROR, Cause.UNREACHABLE}
_BAD_REPLY = {Cause.EMPTY, Cause.CUT_OFF, Cause.MALFORMED}


class Asking(IntEnum):
    """Ways to ask for JSON, from the best to the one that every host accepts."""

    SCHEMA = 0
    SCHEMA_AND_WORDS = 1
    JSON_MODE_AND_WORDS = 2
    WORDS = 3


@dataclass
class Host:
    """A model at its server, with what all calls to it have learned."""

    llm: BaseLlm
    temperature: float | None = None
    asking: Asking = Asking.SCHEMA
    paused_until: float = 0


@dataclass(frozen=True)
class Caller:
    agent: str
    host: Host
    slots: AbstractAsyncContextManager[object]
    deadline: float
    retries: int

    async def call(self, request: LlmRequest, meter: Meter | None = None) -> LlmResponse:
        if meter is None:
            meter = turn.meter if (turn := current_turn()) else Meter()
        try:
            async with asyncio.timeout(self.deadline):
                return await self._retrying(request, meter, time.monotonic() + self.deadline)
        except TimeoutError:
            failure = ModelFailed(Cause.TIMEOUT)
        except ModelFailed as failed:
            failure = failed
        logger.warning("%s on %s: %s", self.agent, self.host.llm.model, failure)
        raise failure

    async def _retrying(self, request: LlmRequest, meter: Meter, ends: float) -> LlmResponse:
        asking, failures = self.host.asking, 0
        while True:
            try:
                response = await self._attempt(request, asking, meter, ends)
            except ModelFailed as failure:
                if failure.cause is Cause.REJECTED and _schema(request) and asking < Asking.WORDS:
                    asking = Asking(max(asking + 1, Asking.JSON_MODE_AND_WORDS))
                    continue
                if failures == self.retries or failure.cause not in _PASSING | _BAD_REPLY:
                    raise
                if failure.cause is Cause.MALFORMED and _schema(request):
                    asking = max(asking, Asking.SCHEMA_AND_WORDS)
                if failure.cause in _PASSING:
                    backoff = FIRST_BACKOFF_SECONDS * 2**failures * random.uniform(0.5, 1)
                    wait = backoff if failure.retry_after is None else failure.retry_after
                    if time.monotonic() + wait >= ends:
                        raise
                    await asyncio.sleep(wait)
                failures += 1
            else:
                self.host.asking = max(self.host.asking, asking)
                return response

    async def _attempt(
        self, request: LlmRequest, asking: Asking, meter: Meter, ends: float
    ) -> LlmResponse:
        sent = _as_sent(request, asking)
        if sent.config.temperature is None:
            sent.config.temperature = self.host.temperature
        async with self.slots:
            if meter.allowance is not None and meter.tokens >= meter.allowance:
                raise ModelFailed(Cause.OVER_CAP)
            while (pause := self.host.paused_until - time.monotonic()) > 0:
                if self.host.paused_until >= ends:
                    raise ModelFailed(Cause.RATE_LIMITED, pause)
                await asyncio.sleep(pause)
            meter.calls += 1
            response = await self._send(sent)
        meter.tokens += _tokens(sent, response)
        return checked(response, _schema(request))

    async def _send(self, request: LlmRequest) -> LlmResponse:
        try:
            responses = [each async for each in self.host.llm.generate_content_async(request)]
            return responses[-1] if responses else LlmResponse()
        except ModelFailed as failed:
            failure = failed
        except Exception as error:
            failure = failure_of(error)
        if failure.retry_after:
            pause = min(failure.retry_after, LONGEST_PAUSE_SECONDS)
            self.host.paused_until = max(self.host.paused_until, time.monotonic() + pause)
        # Raised out here, it does not carry the provider's error along as its context.
        raise failure


class GuardedModel(BaseLlm):
    """What an `LlmAgent` talks to. It gives a checked reply or raises `ModelFailed`."""

    caller: object

    @property
    def capabilities(self) -> LlmCapabilities:
        # Otherwise ADK turns the schema into one more tool, which small models call in a loop.
        return LlmCapabilities(output_schema_and_tools=True)

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        if not isinstance(self.caller, Caller):
            raise ModelFailed(Cause.NOT_SET)
        yield await self.caller.call(llm_request)


def _schema(request: LlmRequest) -> type[BaseModel] | None:
    schema = request.config.response_schema
    return schema if isinstance(schema, type) and issubclass(schema, BaseModel) else None


def _as_sent(request: LlmRequest, asking: Asking) -> LlmRequest:
    config = request.config.model_copy()
    sent = request.model_copy(update={"config": config, "contents": list(request.contents)})
    rounds = sum(any(p.function_response for p in c.parts or ()) for c in request.contents)
    if rounds >= MOST_TOOL_ROUNDS:
        config.tools = None
    if (schema := _schema(request)) is None:
        return sent
    if config.tools:  # A host that enforces a schema leaves the model no way to call a tool.
        asking = Asking.WORDS
    if asking >= Asking.SCHEMA_AND_WORDS:
        shape = json.dumps(schema.model_json_schema(), separators=(",", ":"))
        sent.append_instructions([f"Reply with only a JSON object that fits this schema: {shape}"])
    if asking >= Asking.JSON_MODE_AND_WORDS:
        config.response_schema = None
    if asking is Asking.WORDS:
        config.response_mime_type = None
    return sent


def _tokens(request: LlmRequest, response: LlmResponse) -> int:
    if response.usage_metadata and response.usage_metadata.total_token_count:
        return response.usage_metadata.total_token_count
    contents = [*request.contents, response.content or types.Content()]
    text = sum(len(part.text or "") for content in contents for part in content.parts or ())
    return (text + len(str(request.config.system_instruction or ""))) // CHARACTERS_PER_TOKEN + 1
