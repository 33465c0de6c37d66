"""One model call: its deadline, its retries, its slot and its cost."""

import asyncio
import json
import logging
import random
import time
from collections.abc import AsyncGenerator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from enum import IntEnum

from google.adk.models import BaseLlm, LlmCapabilities
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types
from pydantic import BaseModel

from agents.model_failure import Cause, ModelFailed
from agents.model_providers import failure_of, temperature_of, with_little_thinking
from agents.model_replies import checked
from agents.model_settings import Provider, split_model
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
# Ollama cuts a prompt that does not fit to half of its context, which is 4,096 tokens or more.
# Whole prose and code have far fewer characters for each token that it then reports.
CUT_PROMPT_TOKENS, CUT_CHARACTERS_PER_TOKEN = 2000, 6

_PASSING = {Cause.RATE_LIMITED, Cause.SERVER_ERROR, Cause.UNREACHABLE}
_BAD_REPLY = {Cause.EMPTY, Cause.CUT_OFF, Cause.MALFORMED}
_REJECTED = {Cause.REJECTED, Cause.SETS_NO_THINKING}
# Google Search has a quota of its own, and a free key has none of it.
_NO_SEARCH = {Cause.RATE_LIMITED, *_REJECTED}


class Asking(IntEnum):
    """Ways to ask for JSON, from the best to the one that every host accepts."""

    SCHEMA = 0
    SCHEMA_AND_WORDS = 1
    JSON_MODE_AND_WORDS = 2
    WORDS = 3


@dataclass
class Host:
    """A model at its server, with what all calls to it have learned."""

    model: str
    """As the operator names it, with its provider."""
    llm: BaseLlm
    asking: dict[str, Asking] = field(default_factory=dict)
    """By the schema's name: Gemini rejects one that it finds too complex, and takes the rest."""
    sets_thinking: bool = True
    has_cut_a_prompt: bool = False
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
        host, form = self.host, schema.__name__ if (schema := _schema(request)) else ""
        asking, brief, failures = host.asking.get(form, Asking.SCHEMA), host.sets_thinking, 0
        while True:
            try:
                sent = _as_sent(request, asking, host.model, brief=brief)
                response = checked(await self._attempt(sent, meter, ends), schema)
            except ModelFailed as failure:
                if failure.cause is Cause.SETS_NO_THINKING and brief:
                    brief = False
                    continue
                if failure.cause in _NO_SEARCH and _searches(request):
                    logger.info("%s on %s goes on without Google Search.", self.agent, host.model)
                    request = _without_tools(request)
                    continue
                if failure.cause in _REJECTED and schema and asking < Asking.WORDS:
                    asking = Asking(max(asking + 1, Asking.JSON_MODE_AND_WORDS))
                    continue
                if failures == self.retries or failure.cause not in _PASSING | _BAD_REPLY:
                    raise
                if failure.cause is Cause.MALFORMED and schema:
                    asking = max(asking, Asking.SCHEMA_AND_WORDS)
                if failure.cause in _PASSING:
                    backoff = FIRST_BACKOFF_SECONDS * 2**failures * random.uniform(0.5, 1)
                    wait = backoff if failure.retry_after is None else failure.retry_after
                    if time.monotonic() + wait >= ends:
                        raise
                    await asyncio.sleep(wait)
                failures += 1
            else:
                host.asking[form] = max(host.asking.get(form, asking), asking)
                host.sets_thinking &= brief
                return response

    async def _attempt(self, sent: LlmRequest, meter: Meter, ends: float) -> LlmResponse:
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
        if not self.host.has_cut_a_prompt and _was_cut(sent, response, self.host.model):
            self.host.has_cut_a_prompt = True
            logger.warning(
                "Ollama seems to have dropped the start of a prompt, with its instructions, to fit "
                "the context of %s. Restart it with OLLAMA_CONTEXT_LENGTH=16384 or more.",
                self.host.llm.model,
            )
        return response

    async def _send(self, request: LlmRequest) -> LlmResponse:
        try:
            responses = [each async for each in self.host.llm.generate_content_async(request)]
            return responses[-1] if responses else LlmResponse()
        except ModelFailed as failed:
            failure = failed
        except Exception as error:
            failure = failure_of(error)
        if failure.retry_after and not _searches(request):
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


def _searches(request: LlmRequest) -> bool:
    return any(getattr(tool, "google_search", None) for tool in request.config.tools or ())


def _without_tools(request: LlmRequest) -> LlmRequest:
    return request.model_copy(update={"config": request.config.model_copy(update={"tools": None})})


def _as_sent(request: LlmRequest, asking: Asking, model: str, *, brief: bool) -> LlmRequest:
    config = request.config.model_copy()
    if brief:
        config = with_little_thinking(model, config)
    if config.temperature is None:
        config.temperature = temperature_of(model)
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
    return _characters(request, response.content or types.Content()) // CHARACTERS_PER_TOKEN + 1


def _was_cut(request: LlmRequest, response: LlmResponse, model: str) -> bool:
    """Ollama says so only in its own log, and its OpenAI endpoint cannot ask for more context."""
    read = (response.usage_metadata and response.usage_metadata.prompt_token_count) or 0
    return (
        split_model(model)[0] is Provider.OLLAMA
        and read >= CUT_PROMPT_TOKENS
        and _characters(request) > read * CUT_CHARACTERS_PER_TOKEN
    )


def _characters(request: LlmRequest, *replies: types.Content) -> int:
    contents = [*request.contents, *replies]
    text = sum(len(part.text or "") for content in contents for part in content.parts or ())
    return text + len(str(request.config.system_instruction or ""))
