"""The five agents, each a node that takes the work so far and passes it on."""

import asyncio
import time
from typing import Any

from google.adk import Context
from google.adk.models.llm_response import LlmResponse
from google.adk.tools.google_search_tool import google_search
from pydantic import BaseModel

from agents.codegen import briefs, decisions, drafts
from agents.codegen.examples import examples_in
from agents.codegen.executor import PROGRAM, TESTS, check
from agents.codegen.job import Attempt, Fault, Fix, Research, Stage, Work
from agents.codegen.sandbox.interface import Sandbox, SandboxUnavailable
from agents.codegen.settings import CodeSettings
from agents.codegen.testfiles import asserts_something
from agents.codegen.verdict import Verdict
from agents.codegen.wording import say
from agents.model_settings import Provider, split_model
from agents.models import Agent, Cause, Models, last_failure
from agents.pipeline import Meter
from agents.prompts import clipped
from agents.turns import current_turn

NEEDED = (Agent.PROGRAMMER, Agent.QA)
# The operator's deadline suits a sentence or two, and these calls write whole files.
_DEADLINES_PER_CALL = 3
# The model answered, but badly. The next call may go better, which a wrong key will not.
_BAD_REPLY = {Cause.EMPTY, Cause.CUT_OFF, Cause.MALFORMED, Cause.NOT_SET}
# Ollama's own is 1, at which a small model's code falls apart. Some hosted models refuse any other.
_OLLAMA_TEMPERATURE = 0.2
_MOST_SOURCES = 5
_OUTPUT_KEPT = 4000


async def report(sentence: str, **blanks: object) -> None:
    if turn := current_turn():
        await turn.report_progress(say(f"progress.{sentence}", **blanks))


class Team:
    def __init__(self, models: Models, sandbox: Sandbox, settings: CodeSettings) -> None:
        self._models = models
        self._sandbox = sandbox
        self._settings = settings
        self._prompts = models.prompts("agents.codegen")

    async def researcher(self, ctx: Context, node_input: Work) -> Work:
        work, job = node_input, node_input.job
        if not self._models.has(Agent.RESEARCHER) or (job.research and not job.change):
            return work
        await report("researcher")
        reply = await self._ask(ctx, work, Agent.RESEARCHER, briefs.for_researcher(job), Research)
        # Without research the others go by the person's words alone.
        job.research = Research.model_validate(reply) if reply else None
        if job.research and job.research.ambiguous and not (job.chosen or job.result):
            readings = decisions.distinct_readings(job.research)
            if len(readings) > 1:
                job.stage, job.readings = Stage.CHOOSING, readings
        return work

    async def programmer(self, ctx: Context, node_input: Work) -> Work:
        work = node_input
        work.passes += 1
        if not work.code or Fault.CODE in work.fixes:
            await self._report_pass("programmer", work)
            brief = briefs.for_programmer(work, self._prompts)
            if reply := await self._ask(ctx, work, Agent.PROGRAMMER, brief):
                work.code = drafts.source_in(reply, tests=False)
                work.fixes.pop(Fault.CODE, None)
        return work

    async def quality_assurance(self, ctx: Context, node_input: Work) -> Work:
        work = node_input
        if work.code and (not work.tests or Fault.TESTS in work.fixes):
            await self._report_pass("qa", work)
            if reply := await self._ask(ctx, work, Agent.QA, briefs.for_qa(work, self._prompts)):
                work.tests = drafts.source_in(reply, tests=True)
                work.fixes.pop(Fault.TESTS, None)
        return work

    async def executor(self, node_input: Work) -> Work:
        work, job = node_input, node_input.job
        # Old code passing its old tests says nothing about a change that was never made.
        if not work.code or (work.fixes and not work.attempts):
            return work
        if work.attempts and (work.code, work.tests) == (
            work.attempts[-1].code,
            work.attempts[-1].tests,
        ):
            return work
        await self._report_pass("executor", work)
        interface = job.research.interface if job.research else ""
        examples = [] if job.change or job.changes else examples_in(job.request, interface)
        work.tests = drafts.bound_to(work.tests, work.code, examples)
        verdict = await self._verdict(work)
        if verdict.passed and not asserts_something(work.tests):
            verdict.problems.append(say("verdict.no_assertions"))
        verdict.program_output = clipped(verdict.program_output, _OUTPUT_KEPT)
        verdict.test_output = clipped(verdict.test_output, _OUTPUT_KEPT)
        work.attempts.append(Attempt(code=work.code, tests=work.tests, verdict=verdict))
        return work

    async def interpreter(self, ctx: Context, node_input: Work) -> Work:
        work = node_input
        if work.fixes or not work.attempts:
            return work
        attempt = work.attempts[-1]
        work.fixes = decisions.plain_faults(attempt)
        if work.fixes:
            return work
        await self._report_pass("interpreter", work, figures=attempt.verdict.figures)
        brief = briefs.for_interpreter(work.job, attempt, self._prompts)
        reply = await self._ask(ctx, work, Agent.INTERPRETER, brief, Fix)
        fix = Fix.model_validate(reply) if reply else Fix(advice="", fault=Fault.CODE)
        fault = decisions.at_fault(attempt, fix.fault)
        evidence = briefs.log_of(attempt) if fault is Fault.CODE else attempt.verdict.problems[-1]
        work.fixes = {fault: f"{evidence}\n{fix.advice}"}
        return work

    def temperature(self, role: Agent) -> float | None:
        provider, _ = split_model(self._models.settings.model_for(role) or "")
        if self._settings.temperature is None and provider is Provider.OLLAMA:
            return _OLLAMA_TEMPERATURE
        return self._settings.temperature

    async def _verdict(self, work: Work) -> Verdict:
        files = {PROGRAM: work.code.encode(), TESTS: work.tests.encode()}
        try:
            async with asyncio.timeout(work.ends - time.monotonic()):
                return await check(files, self._sandbox, self._settings)
        except TimeoutError:
            work.stopped = say("limit.time")
        except SandboxUnavailable as error:
            work.stopped = say("limit.sandbox", cause=error)
        return Verdict(problems=[say("verdict.untested")])

    async def _ask(
        self, ctx: Context, work: Work, role: Agent, brief: str, form: type[BaseModel] | None = None
    ) -> Any:
        """The agent's reply, if it gave one. A limit or a lasting failure stops the work."""
        now = time.monotonic()
        work.stopped = work.stopped or decisions.spent(work, now, self._settings)
        if work.stopped:
            return None
        searches = role is Agent.RESEARCHER and self._models.can_search(role)
        agent = self._models.agent(
            role,
            self._prompts(role.value),
            form,
            name=f"{role.value}_model",
            tools=[google_search] if searches else [],
            deadline=min(work.ends - now, _DEADLINES_PER_CALL * self._models.settings.deadline),
            max_tokens=self._settings.reply_tokens,
        )
        assert agent.generate_content_config
        agent.generate_content_config.temperature = self.temperature(role)
        responses: list[LlmResponse] = []
        agent.after_model_callback = lambda callback_context, llm_response: responses.append(
            llm_response
        )
        meter = turn.meter if (turn := current_turn()) else Meter()
        before = meter.tokens
        reply = await ctx.run_node(agent, brief)
        # The meter knows of failed calls too, but under ADK's own tools there is none.
        work.tokens += max(meter.tokens - before, sum(map(_tokens, responses)))
        if searches:
            work.job.sources = _sources(responses) or work.job.sources
        if cause := last_failure(ctx):
            work.failure = say("limit.model", cause=cause)
            if cause not in _BAD_REPLY:
                work.stopped = (
                    decisions.spent(work, time.monotonic(), self._settings) or work.failure
                )
            return None
        return reply

    async def _report_pass(self, sentence: str, work: Work, **blanks: object) -> None:
        if not work.stopped:
            await report(sentence, number=work.passes, most=self._settings.max_passes, **blanks)


def _tokens(response: LlmResponse) -> int:
    return (response.usage_metadata and response.usage_metadata.total_token_count) or 0


def _sources(responses: list[LlmResponse]) -> list[str]:
    """The pages that the search really returned, never addresses that the model wrote."""
    addresses = [
        chunk.web.uri
        for response in responses
        if response.grounding_metadata
        for chunk in response.grounding_metadata.grounding_chunks or ()
        if chunk.web and chunk.web.uri and chunk.web.uri.startswith(("https://", "http://"))
    ]
    return list(dict.fromkeys(addresses))[:_MOST_SOURCES]
