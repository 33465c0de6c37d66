"""The agents, each a node that takes the work so far and passes it on."""

import asyncio
import time

from google.adk import Context

from agents.codegen import decisions, drafts
from agents.codegen.asking import AgentCalls
from agents.codegen.briefs import Briefs, log_of
from agents.codegen.examples import examples_in
from agents.codegen.executor import PROGRAM, TESTS, check
from agents.codegen.job import Attempt, CodeWork, Fault, JobStage
from agents.codegen.replies import ExampleCommand, MessagePurpose, Research, Revision, Ruling
from agents.codegen.sandbox.interface import Sandbox, SandboxUnavailable
from agents.codegen.settings import CodeSettings
from agents.codegen.specification import Specification
from agents.codegen.testedits import merged, without
from agents.codegen.testfiles import parse
from agents.codegen.usage import usage_of
from agents.codegen.verdict import Case, CodeGrade, Outcome, Verdict
from agents.codegen.wording import say
from agents.models import Agent, Models
from agents.prompts import clipped
from agents.turns import current_turn
from languages.sentences import Blank
from studyfiles.showing import storable

NEEDED = (Agent.PROGRAMMER, Agent.QA)
_OUTPUT_KEPT = 4000


async def report(sentence: str, **blanks: Blank) -> None:
    if turn := current_turn():
        await turn.report_progress(say(f"progress.{sentence}", **blanks))


class Team:
    def __init__(self, models: Models, sandbox: Sandbox, settings: CodeSettings) -> None:
        self._sandbox = sandbox
        self._settings = settings
        self._calls = AgentCalls(models, settings)
        self._prompts = models.prompts("agents.codegen")
        self._briefs = Briefs(self._prompts, settings)

    async def explainer(self, ctx: Context, node_input: CodeWork) -> CodeWork:
        """Answers a message that asks about the result, and lets any other through."""
        work, job = node_input, node_input.job
        if not (job.result and job.change):
            return work
        role = Agent.RESEARCHER if self._calls.has(Agent.RESEARCHER) else Agent.PROGRAMMER
        brief = self._briefs.purpose(job)
        read = await self._calls.form(ctx, work, role, brief, MessagePurpose, "purpose")
        if read.purpose == "question" if read else job.change.endswith(("?", "？")):
            answer = await self._calls.text(ctx, work, role, self._briefs.question(work), "answer")
            job.answered = bool(answer)
            work.answer = storable(answer) or work.stopped or work.failure
        return work

    async def researcher(self, ctx: Context, node_input: CodeWork) -> CodeWork:
        """Without research, the others go by the person's words alone."""
        work, job = node_input, node_input.job
        if not self._calls.has(Agent.RESEARCHER) or (job.research and not job.change):
            return work
        await report("researcher")
        form, brief = Revision if job.research else Research, self._briefs.research(work)
        if research := await self._calls.form(ctx, work, Agent.RESEARCHER, brief, form):
            job.research = (job.research or Specification()).extended(research)
            if research.kind == "program":
                job.use(usage_of(research.command, research.example_files, job.samples))
            readings = job.research.readings
            if research.ambiguous and len(readings) > 1 and not (job.chosen or job.result):
                job.stage, job.readings = JobStage.CHOOSING, readings
        return work

    async def writers(self, ctx: Context, node_input: CodeWork) -> CodeWork:
        """The tests do not depend on the code, so the two are written at once."""
        work, writers = node_input, {Fault.CODE: self._programmer, Fault.TESTS: self._qa}
        if due := [fault for fault in Fault if fault in work.fixes]:
            work.passes += 1
            await self._report_pass("_and_".join(due), work)
            async with asyncio.TaskGroup() as group:
                for fault in due:
                    group.create_task(writers[fault](ctx, work))
        return work

    async def executor(self, node_input: CodeWork) -> CodeWork:
        """Runs every version of the code under the same tests, so that they can be compared."""
        work, job = node_input, node_input.job
        # Old code passing its old tests says nothing about a change that was never made.
        if not work.versions or (job.result and work.fixes and not work.attempts):
            return work
        await self._report_pass("executor", work)
        wish = job.change if job.result else f"{job.request}\n{job.change}"
        examples = examples_in(wish, job.interface, work.language)
        work.tests = drafts.bound_to(work.tests, work.code, examples)
        work.test_history.append(work.tests)
        versions = dict.fromkeys(work.versions)
        known = {a.code: a for a in work.attempts if (a.tests, a.usage) == (work.tests, job.usage)}
        try:
            async with asyncio.timeout(work.ends - time.monotonic()):
                work.attempts = [known.get(v) or await self._run(v, work) for v in versions]
        except TimeoutError:
            work.stopped = say("limit.time")
        except SandboxUnavailable as error:
            work.stopped = say("limit.sandbox", cause=str(error))
        if not work.attempts:
            work.attempts = [Attempt(code=work.code, tests=work.tests, verdict=Verdict.untested())]
        return work

    async def interpreter(self, ctx: Context, node_input: CodeWork) -> CodeWork:
        """Decides what is wrong before anything is changed."""
        work = node_input
        if work.fixes or work.stopped or not work.attempts:
            return work
        attempt = decisions.furthest(work.attempts)
        work.code, work.rewrite = attempt.code, []
        await self._report_pass("interpreter", work, figures=attempt.verdict.figures)
        if decisions.lacks_a_command(work.job, attempt) and await self._new_command(ctx, work):
            return work
        if decisions.is_plainly_the_code(work.job, attempt):
            work.fixes[Fault.CODE] = log_of(attempt)
        if decisions.needs_new_tests(attempt):
            work.tests, work.rewrite = work.earlier_tests, None
            work.fixes[Fault.TESTS] = "\n".join(map(str, attempt.verdict.problems))
        if not work.fixes:
            await self._hear_failures(ctx, work, attempt)
        if work.fixes or work.tests != attempt.tests:
            return work
        failed = {case.test for case in attempt.verdict.with_outcome(Outcome.FAILED)}
        if not failed & decisions.standoffs(work):
            work.fixes[Fault.TESTS] = await self._untested(ctx, work, attempt)
        elif not decisions.disputed(attempt.verdict, work):
            work.stopped = say("limit.standoff")
        return work

    async def _programmer(self, ctx: Context, work: CodeWork) -> None:
        if reply := await self._calls.text(ctx, work, Agent.PROGRAMMER, self._briefs.code(work)):
            work.code = drafts.source_in(reply, tests=False)
            work.versions.append(work.code)
            del work.fixes[Fault.CODE]

    async def _qa(self, ctx: Context, work: CodeWork) -> None:
        reply = await self._calls.text(ctx, work, Agent.QA, self._briefs.tests(work))
        new = drafts.source_in(reply, tests=True)
        if reply and (parse(new) or not work.tests):
            kept = without(work.tests, work.rewrite or ())
            work.tests, work.rewrite = merged(kept, new, may_change=work.rewrite is None), []
            del work.fixes[Fault.TESTS]

    async def _run(self, code: str, work: CodeWork) -> Attempt:
        files = work.job.inputs | {PROGRAM: code.encode(), TESTS: work.tests.encode()}
        verdict = await check(files, self._sandbox, self._settings, work.job.usage)
        verdict.program_output = storable(clipped(verdict.program_output, _OUTPUT_KEPT))
        verdict.test_output = storable(clipped(verdict.test_output, _OUTPUT_KEPT))
        attempt = Attempt(code=code, tests=work.tests, usage=work.job.usage, verdict=verdict)
        decisions.add_doubts(attempt, work)
        return attempt

    async def _new_command(self, ctx: Context, work: CodeWork) -> bool:
        job = work.job
        if work.commands >= self._settings.max_passes:
            return False
        work.commands += 1
        brief = self._briefs.command(job, decisions.furthest(work.attempts))
        reply = await self._calls.form(
            ctx, work, Agent.PROGRAMMER, brief, ExampleCommand, "command"
        )
        before = job.usage
        if reply:
            job.use(usage_of(reply.command, reply.example_files, job.samples))
        return job.usage != before

    async def _hear_failures(self, ctx: Context, work: CodeWork, attempt: Attempt) -> None:
        failed = attempt.verdict.with_outcome(Outcome.FAILED)
        for_tests = {case.test: case.error for case in failed if case.is_broken}
        for_code: list[str] = []
        for case in decisions.disputed(attempt.verdict, work):
            ruling = await self._ruling(ctx, work, case)
            if ruling.fault == "code":
                work.upheld.append(case.test)
                for_code += [log_of(attempt, [case]), ruling.advice]
                continue
            if ruling.fault == "unspecified":
                work.tests = without(work.tests, [case.test])
            elif case.test not in work.overruled:
                for_tests[case.test] = ruling.advice
            work.overruled.append(case.test)
        if for_code:
            work.fixes[Fault.CODE] = "\n".join(for_code)
        if for_tests:
            work.rewrite = list(for_tests)
            work.fixes[Fault.TESTS] = "\n".join(f"{t}: {why}" for t, why in for_tests.items())

    async def _ruling(self, ctx: Context, work: CodeWork, case: Case) -> Ruling:
        """Without one, the test stands."""
        ruling = None
        if not decisions.is_settled(case, work):
            brief = self._briefs.ruling(work.job, work.tests, case)
            ruling = await self._calls.form(ctx, work, Agent.INTERPRETER, brief, Ruling)
        return ruling or Ruling(fault="code", advice="")

    async def _untested(self, ctx: Context, work: CodeWork, attempt: Attempt) -> str:
        """Advice for tests that the code passes, and that do not show enough."""
        gaps = ""
        if (
            attempt.verdict.grade is CodeGrade.LOW_COVERAGE
            and work.passes < self._settings.max_passes
        ):
            brief = self._briefs.gaps(work.job, attempt)
            gaps = await self._calls.text(ctx, work, Agent.INTERPRETER, brief, "gaps")
        problems = "\n".join(map(str, attempt.verdict.problems))
        return self._prompts("more_tests", problems=problems, gaps=gaps)

    async def _report_pass(self, sentence: str, work: CodeWork, **blanks: Blank) -> None:
        if not work.stopped:
            await report(sentence, number=work.passes, most=self._settings.max_passes, **blanks)
