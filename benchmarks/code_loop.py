"""One plain model call against the whole loop, on a fixed sample of HumanEval.

    python -m benchmarks.code_loop RESULTS.jsonl [--problems 30] [--skip 0] [--shortest]

The model and the limits come from the usual settings. Each result is appended as it comes, and a
second run goes on where the first stopped. The agents see only a problem's prompt.
"""

import argparse
import asyncio
import json
import random
import time
from pathlib import Path
from typing import Any

from google.adk import Event, Runner, Workflow
from google.adk.workflow import START

from agents.codegen.drafts import source_in
from agents.codegen.sandbox.interface import Task
from agents.codegen.sandbox.wasi import WasiSandbox
from agents.codegen.settings import CodeSettings
from agents.codegen.team import Team
from agents.codegen.verdict import Outcome, judge
from agents.codegen.workflow import STATE_KEY, build
from agents.model_settings import ModelSettings
from agents.models import Agent, Models
from agents.pipeline import Act, Line, Meter, Move, Step, Turn
from agents.turns import run_turn, step_event
from benchmarks.code_problems import Problem, problems
from persistence.sessions import RunSessions
from studyfiles.environment import read

SEED = 0
REQUEST = "Complete this Python function.\n\n```python\n{}\n```"
PLAIN_INSTRUCTION = (
    "You write Python. Reply with the whole code in one code block and nothing else."
)
Row = dict[str, Any]


async def plain(request: str, models: Models, settings: CodeSettings, meter: Meter) -> Row:
    """With the Programmer's model, temperature and limit on tokens."""
    agent = models.agent(Agent.PROGRAMMER, PLAIN_INSTRUCTION, max_tokens=settings.reply_tokens)
    team = Team(models, WasiSandbox(settings), settings)
    agent.generate_content_config.temperature = team.temperature(Agent.PROGRAMMER)

    def hand_over(node_input: str | None = None) -> Event:
        return step_event(Step(lines=(Line(node_input or ""),)), {})

    workflow = Workflow(name="plain", edges=[(START, agent, hand_over)])
    runner = Runner(node=workflow, app_name="code", session_service=RunSessions())
    session = await runner.session_service.create_session(app_name="code", user_id="benchmark")
    turn = Turn(Move(Act.START, request), meter=meter)
    step = await run_turn(runner, "benchmark", session.id, turn)
    return {"code": source_in(step.lines[0].text, tests=False)}


async def loop(request: str, models: Models, settings: CodeSettings, meter: Meter) -> Row:
    sessions = RunSessions()
    runner = Runner(node=build(models, settings), app_name="code", session_service=sessions)
    session = await sessions.create_session(app_name="code", user_id="benchmark")
    move = Move(Act.START, request)
    while True:
        step = await run_turn(runner, "benchmark", session.id, Turn(move, meter=meter))
        if step.completed:
            break
        move = Move(Act.PICK, picks=step.question.options[:1]) if step.question else Move(Act.WORK)
    return {
        "code": step.files[0].content.decode() if step.files else "",
        "said_passed": step.outcome == "passed",
        "said": [line.text for line in step.lines],
        "job": session.state[STATE_KEY],
    }


async def is_right(problem: Problem, code: str, settings: CodeSettings) -> bool:
    """Only the hidden tests count: not lint, coverage or what the program prints."""
    files = problem.with_hidden_tests(code)
    verdict = judge(files, [], None, await WasiSandbox(settings).run(files, Task.TESTS), settings)
    return any(c.name.endswith("::test_hidden") for c in verdict.with_outcome(Outcome.PASSED))


def saved(results: Path) -> list[Row]:
    lines = results.read_text("utf-8").splitlines() if results.exists() else []
    return [json.loads(line) for line in lines]


async def measure(sample: list[Problem], ways: list[str], results: Path) -> None:
    models, settings = Models(read(ModelSettings)), read(CodeSettings)
    await WasiSandbox(settings).prepare(lambda: asyncio.sleep(0))
    done = {(row["task"], row["way"]) for row in saved(results)}
    for problem, way in ((p, w) for p in sample for w in ways if (p.task_id, w) not in done):
        meter, began = Meter(), time.monotonic()
        solve = plain if way == "plain" else loop
        row = await solve(REQUEST.format(problem.prompt.strip()), models, settings, meter)
        facts = {
            "task": problem.task_id,
            "way": way,
            "seconds": round(time.monotonic() - began),
            "tokens": meter.tokens,
            "right": await is_right(problem, row["code"], settings),
        }
        with results.open("a", encoding="utf-8") as file:
            print(json.dumps(facts | row), file=file)
        print(*facts.values(), row.get("said", [""])[0], flush=True)
    await models.close()


def summarise(rows: list[Row]) -> None:
    for way in ("plain", "loop"):
        if own := [row for row in rows if row["way"] == way]:
            right, tokens = (sum(row[field] for row in own) for field in ("right", "tokens"))
            print(f"{way}: {right} of {len(own)} right, {tokens // len(own)} tokens a problem")
    for said in (True, False):
        own = [row for row in rows if row.get("said_passed") is said]
        wrong = sum(not row["right"] for row in own)
        print(f"said {'passed' if said else 'failing'}: {len(own)}, of which {wrong} were wrong")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--problems", type=int, default=30)
    parser.add_argument("--skip", type=int, default=0, help="Tune on problems outside the sample.")
    parser.add_argument("--shortest", action="store_true", help="Not at random, for a small model.")
    parser.add_argument("--only", choices=["plain", "loop"])
    options = parser.parse_args()
    ordered = problems()
    if options.shortest:
        ordered.sort(key=lambda problem: len(problem.prompt))
    else:
        random.Random(SEED).shuffle(ordered)
    sample = ordered[options.skip :][: options.problems]
    ways = [options.only] if options.only else ["plain", "loop"]
    asyncio.run(measure(sample, ways, options.results))
    summarise(saved(options.results))


if __name__ == "__main__":
    main()
