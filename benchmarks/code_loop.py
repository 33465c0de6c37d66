"""One plain model call against the whole loop, on 20 HumanEval problems drawn by a fixed seed.

    python -m benchmarks.code_loop RESULTS.jsonl [--problems 20] [--tuning]

The model and the limits come from the usual settings. Each result is saved as it comes, and a
second run goes on where the first stopped. The agents see only a problem's prompt.
"""

import argparse
import asyncio
import random
from functools import partial
from pathlib import Path

from google.adk import Context, Event, Workflow
from google.adk.workflow import START

from agents.codegen.asking import AgentCalls
from agents.codegen.drafts import source_in
from agents.codegen.executor import sandbox_for
from agents.codegen.sandbox.interface import Sandbox
from agents.codegen.settings import CodeSettings
from agents.codegen.trial import Trial
from agents.codegen.verdict import Outcome, judge
from agents.codegen.workflow import build
from agents.model_settings import ModelSettings
from agents.models import Agent, Models, last_failure
from agents.pipeline import File, Line, Step
from agents.turns import step_event
from benchmarks.code_measuring import Row, outcome, resumed, tally, verdicts
from benchmarks.code_problems import Problem, problems
from studyfiles.environment import read

SEED = 0
FOR_TUNING = 40
"""The first so many of the draw may be tuned on, and so are never reported."""
REQUEST = "Complete this Python function.\n\n```python\n{}\n```"
PLAIN_INSTRUCTION = (
    "You write Python. Reply with the whole code in one code block and nothing else."
)


def plain_call(models: Models, settings: CodeSettings) -> Workflow:
    """With the Programmer's model, temperature and limit on tokens."""
    agent = models.agent(
        Agent.PROGRAMMER,
        PLAIN_INSTRUCTION,
        deadline=settings.max_seconds,
        max_tokens=settings.reply_tokens,
    )
    temperature = AgentCalls(models, settings).temperature(Agent.PROGRAMMER)
    agent.generate_content_config.temperature = temperature

    def hand_over(ctx: Context, node_input: str | None = None) -> Event:
        code = File("main.py", source_in(node_input or "", tests=False).encode())
        return step_event(Step((Line(last_failure(ctx) or ""),), files=(code,), completed=True), {})

    return Workflow(name="plain", edges=[(START, agent, hand_over)])


async def is_right(problem: Problem, code: str, sandbox: Sandbox) -> bool:
    """Only the hidden tests count: not lint, coverage or what the program prints."""
    files = problem.with_hidden_tests(code)
    verdict = judge(files, [], Trial(), await sandbox.run_tests(files), CodeSettings())
    return any(case.test == "test_hidden" for case in verdict.with_outcome(Outcome.PASSED))


async def measure(sample: list[Problem], models: Models, results: Path) -> str:
    settings = read(CodeSettings)
    sandbox = sandbox_for(settings)
    await sandbox.prepare(lambda: asyncio.sleep(0))
    ways = {"plain": plain_call(models, settings), "loop": build(models, settings, sandbox)}

    async def solve(problem: Problem, way: str) -> Row:
        row = await outcome(ways[way], REQUEST.format(problem.prompt.strip()))
        return row | {"right": await is_right(problem, row["code"], sandbox)}

    tasks = {f"{p.task_id} {way}": partial(solve, p, way) for p in sample for way in ways}
    try:
        rows = await resumed(results, models.settings.model_for(Agent.PROGRAMMER), tasks)
    finally:
        await models.close()
    plain, loop = rows[::2], rows[1::2]
    pairs = [(one["right"], other["right"]) for one, other in zip(plain, loop, strict=True)]
    mended, spoiled = pairs.count((False, True)), pairs.count((True, False))
    failures = sum(not row["right"] for row in plain)
    changes = (
        f"of the plain call's {failures} failures the loop removed {mended}; it added {spoiled}"
    )
    return "\n".join([tally("plain", plain), tally("loop", loop), changes, verdicts(loop)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--problems", type=int, default=20)
    parser.add_argument("--tuning", action="store_true", help="Use the problems kept for tuning.")
    options = parser.parse_args()
    drawn = problems()
    random.Random(SEED).shuffle(drawn)
    sample = (drawn[:FOR_TUNING] if options.tuning else drawn[FOR_TUNING:])[: options.problems]
    print(asyncio.run(measure(sample, Models(read(ModelSettings)), options.results)))


if __name__ == "__main__":
    main()
