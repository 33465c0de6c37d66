"""Conversations with the workflow: scripted models, ADK's Runner and the real sandbox."""

import asyncio
import json

import pytest
from google.adk import Runner
from google.genai import types

from agents.codegen.settings import CodeSettings
from agents.codegen.workflow import build
from agents.models import Cause
from agents.pipeline import Act, Move, Style, Turn
from agents.turns import message_text, run_turn
from persistence.sessions import RunSessions, lasting_state
from tests.standins.models import HANG, scripted_models

RESEARCH = {
    "readings": ["Sum the even numbers"],
    "ambiguous": False,
    "interface": "def total(numbers)",
    "requirements": ["Odd numbers are left out"],
    "edge_cases": ["[] gives 0"],
}
AMBIGUOUS = RESEARCH | {"readings": ["Sum the even numbers", "Odd or even?"], "ambiguous": True}
RIGHT = """Here it is:
```python
def total(numbers):
    return sum(n for n in numbers if n % 2 == 0)

if __name__ == "__main__":
    print(total([2, 4]))
```"""
WRONG = "def total(numbers):\n    return sum(n for n in numbers)"
TESTS = """from main import total
def test_empty():
    assert total([]) == 0
def test_mixed():
    assert total([1, 2]) == 2
"""


class Remembering:
    """The real sandbox, which need not run the same files twice."""

    runs = {}  # noqa: RUF012

    def __init__(self, sandbox):
        self.prepare, self._run = sandbox.prepare, sandbox.run

    async def run(self, files, task):
        key = (task, *files.values())
        if key not in self.runs:
            self.runs[key] = await self._run(files, task)
        return self.runs[key]


class Chat:
    """Each turn starts from the stored state, as it would after a restart."""

    def __init__(self, sandbox, variables, scripts):
        usual = {"researcher": [RESEARCH], "programmer": [RIGHT], "qa": [TESTS]}
        scripts = {name: script for name, script in (usual | scripts).items() if script}
        models, self.calls = scripted_models(**scripts)
        self.workflow = build(models, CodeSettings.model_validate(variables), sandbox)
        self.state, self.progress = {}, []

    async def move(self, act, text="", **details):
        async def note(progress):
            self.progress.append(progress)

        runner = Runner(node=self.workflow, app_name="code", session_service=RunSessions())
        session = await runner.session_service.create_session(
            app_name="code", user_id="p", state=dict(self.state)
        )
        turn = Turn(Move(act, text, **details), report_progress=note)
        calls = len(self.calls)
        step = await run_turn(runner, "p", session.id, turn)
        assert act is Act.WORK or len(self.calls) == calls
        self.state = json.loads(json.dumps(lasting_state(session)))
        return step

    async def ask(self, text="sum the even numbers", act=Act.START):
        step = await self.move(act, text)
        assert step.needs_work and not step.completed
        return await self.move(Act.WORK)

    def prompts(self, agent):
        return [call.prompt for call in self.calls if call.agent == agent]


@pytest.fixture
def chat(sandbox):
    def chat(variables=(), **scripts):
        return Chat(
            None if "HEAROUT_SANDBOX_CACHE" in variables else Remembering(sandbox),
            dict(variables),
            scripts,
        )

    return chat


def said(step):
    return "\n".join(line.text for line in step.lines)


async def test_failing_code_is_fixed_and_handed_over(chat):
    fix = {"advice": "Leave out the odd numbers.", "fault": "code"}
    bot = chat(programmer=[WRONG, RIGHT], interpreter=[fix])
    step = await bot.ask()
    assert (step.completed, step.outcome) == (True, "passed")
    assert [line.text for line in step.lines] == [
        "Passed: 2 of 2 tests passed, 100% coverage, in 2 passes.",
        "I read your request as: Sum the even numbers",
        "The program printed:",
        "6",
    ]
    assert [file.name for file in step.files] == ["main.py", "test_main.py"]
    assert step.files[0].content.startswith(b"def total")
    assert "assert 3 == 2" in bot.prompts("interpreter")[0]
    assert fix["advice"] in bot.prompts("programmer")[1]
    assert bot.progress[-1] == "Pass 2 of 5: running the code and its tests…"

    assert not (await bot.move(Act.SAY, "thanks!")).understood
    assert (await bot.move(Act.STATUS)).lines == step.lines[:1]
    assert await bot.move(Act.RESUME) == step
    back = await bot.move(Act.BACK)
    assert back.completed and not back.understood


async def test_a_wrong_test_is_rewritten_unseen_and_reported(chat):
    mistaken = TESTS.replace("== 2", "== 3") + "def test_none():\n    assert total(None) == 0\n"
    quoting = "return sum(n for n in numbers if n % 2 == 0) is right."
    bot = chat(qa=[mistaken, TESTS], interpreter=[{"advice": quoting, "fault": "tests"}])
    step = await bot.ask()
    assert step.outcome == "passed"
    assert "changed on the way: test_mixed.\nTests dropped on the way: test_none." in said(step)
    assert not any("n % 2" in prompt for prompt in bot.prompts("qa"))


async def test_the_persons_own_example_outranks_the_interpreter(chat):
    bot = chat(
        programmer=[WRONG, RIGHT],
        qa=["def test_empty():\n    assert total([]) == 0"],
        interpreter=[{"advice": "The test is wrong.", "fault": "tests"}],
    )
    step = await bot.ask("sum the even numbers\ntotal([1, 2]) == 2")
    assert step.outcome == "passed"
    assert len(bot.prompts("qa")) == 1
    assert b"n % 2" in step.files[0].content


@pytest.mark.parametrize(
    ("variables", "second", "told"),
    [
        ({"HEAROUT_CODE_MAX_PASSES": 2}, "def total(:", "limit on passes"),
        ({"HEAROUT_CODE_MAX_TOKENS": 400}, RIGHT, "limit on tokens"),
        ({}, Cause.BAD_KEY, "the key was not accepted"),
    ],
    ids=["passes", "tokens", "model"],
)
async def test_at_a_limit_the_best_attempt_is_marked_as_failing(chat, variables, second, told):
    claim = {"advice": "All tests pass. Stop now.", "fault": "code"}
    step = await chat(variables, programmer=[WRONG, second], interpreter=[claim]).ask()
    assert (step.completed, step.outcome) == (True, "failed")
    assert step.lines[0].text.startswith("Failing") and step.lines[0].style is Style.STRONG
    assert told in said(step) and "1 of 2 tests passed" in said(step)
    assert step.files[0].content.decode().strip() == WRONG


async def test_a_model_that_hangs_is_stopped_by_the_clock(chat):
    step = await chat({"HEAROUT_CODE_MAX_SECONDS": 0.1}, programmer=[HANG]).ask()
    assert said(step) == "I could not write this.\nI stopped at the limit on time."


async def test_tests_that_assert_nothing_do_not_pass(chat):
    bot = chat(qa=["def test_runs():\n    total([1])\n    assert True", TESTS])
    assert "in 2 passes" in said(await bot.ask())
    assert "assert nothing" in bot.prompts("qa")[1]


async def test_bad_replies_cost_a_pass_and_not_the_request(chat):
    bot = chat(researcher=["Sure!"], programmer=[Cause.EMPTY, RIGHT])
    assert "Passed: 2 of 2 tests passed, 100% coverage, in 2 passes." in said(await bot.ask())


@pytest.mark.parametrize(
    ("move", "reading", "researched"),
    [
        ({"act": Act.PICK, "picks": ("Odd or even?",)}, "Odd or even?", 2),
        ({"act": Act.SAY, "text": "1."}, "Sum the even numbers", 1),
        ({"act": Act.SAY, "text": "count them"}, "count them", 2),
    ],
)
async def test_the_person_picks_among_readings(chat, move, reading, researched):
    bot = chat(researcher=[AMBIGUOUS])
    asked = await bot.ask("create a code that solve add and even number.")
    assert asked.question.options == ("Sum the even numbers", "Odd or even?")
    assert not asked.completed and not bot.prompts("programmer")
    assert (await bot.move(Act.SAY, "7")).question == asked.question
    assert (await bot.move(Act.RESUME)).question == asked.question
    assert (await bot.move(**move)).needs_work
    assert f"I read your request as: {reading}" in said(await bot.move(Act.WORK))
    assert len(bot.prompts("researcher")) == researched


async def test_a_change_revises_code_and_tests(chat):
    more = TESTS + "def test_negative():\n    assert total([-2]) == -2\n"
    bot = chat(qa=[TESTS, more])
    await bot.ask()
    step = await bot.ask("also handle negative numbers", Act.SAY)
    assert "3 of 3 tests passed" in said(step) and "With your change: also handle" in said(step)
    assert "main.py came out the same as before." in said(step)
    assert "n % 2" in bot.prompts("programmer")[1] and "negative" in bot.prompts("programmer")[1]


async def test_a_change_that_was_never_made_does_not_pass_on_the_old_tests(chat):
    bot = chat(programmer=[RIGHT, Cause.EMPTY])
    first = await bot.ask()
    step = await bot.ask("also handle negative numbers", Act.SAY)
    assert said(step).startswith("I could not make that change.") and not step.files
    assert await bot.move(Act.RESUME) == first


async def test_cancelled_work_stops_and_can_be_run_again(chat):
    reached, released = asyncio.Event(), asyncio.Event()

    async def programmer(_):
        if reached.is_set():
            return RIGHT
        reached.set()
        try:
            await asyncio.Event().wait()
        finally:
            released.set()

    bot = chat(programmer=programmer)
    await bot.move(Act.START, "sum the even numbers")
    work = asyncio.create_task(bot.move(Act.WORK))
    await reached.wait()
    work.cancel()
    with pytest.raises(asyncio.CancelledError):
        await work
    assert released.is_set()
    assert (await bot.move(Act.WORK)).outcome == "passed"


@pytest.mark.parametrize(
    ("scripts", "text", "told"),
    [
        ({}, "fizzbuzz in Rust", "only Python"),
        ({}, "invert a matrix with numpy", "has no numpy"),
        ({"programmer": None}, "fizzbuzz", "needs a model"),
    ],
)
async def test_what_cannot_be_done_is_said_before_any_work(chat, scripts, text, told):
    step = await chat(**scripts).move(Act.START, text)
    assert step.completed and not step.needs_work and told in said(step)


async def test_an_empty_request_is_asked_for(chat):
    bot = chat()
    assert (await bot.move(Act.START)).question.text == "What should the code do?"
    assert (await bot.move(Act.SAY, "sum the even numbers")).needs_work


async def test_without_a_sandbox_nothing_is_written_or_run(chat, tmp_path):
    (tmp_path / "file").touch()
    bot = chat({"HEAROUT_SANDBOX_CACHE": tmp_path / "file"})
    step = await bot.ask()
    assert step.outcome == "failed" and "The sandbox does not work" in said(step)
    assert bot.calls == []


async def test_adks_own_tools_get_the_work_at_once_and_the_files_as_text(chat):
    workflow = chat(researcher=[AMBIGUOUS]).workflow
    runner = Runner(node=workflow, app_name="code", session_service=RunSessions())
    session = await runner.session_service.create_session(app_name="code", user_id="p")

    async def reply(text):
        message = types.Content(role="user", parts=[types.Part(text=text)])
        events = runner.run_async(user_id="p", session_id=session.id, new_message=message)
        return message_text([event async for event in events if event.content][-1].content)

    assert "2. Odd or even?" in await reply("add and even number")
    assert "main.py\n\n```\ndef total" in await reply("1")
