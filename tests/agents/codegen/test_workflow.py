"""Conversations with the workflow: scripted models, ADK's Runner and the real sandbox."""

import asyncio
import json
from functools import partial

import pytest
from google.adk import Runner
from google.genai import types

from agents.codegen.replies import MessagePurpose
from agents.codegen.settings import LARGEST_SAMPLE, CodeSettings
from agents.codegen.workflow import build
from agents.models import Cause
from agents.pipeline import Act, File, Line, Move, Style, Turn
from agents.turns import message_text, run_turn
from persistence.sessions import RunSessions, lasting_state
from tests.agents.codegen.scripts import TOOL, TOOL_CODE, TOOL_TESTS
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
        self.prepare = sandbox.prepare
        self.run_program = partial(self._run, sandbox.run_program)
        self.run_tests = partial(self._run, sandbox.run_tests)

    async def _run(self, run, files, *invocation):
        key = (*invocation, *files.items())
        if key not in self.runs:
            self.runs[key] = await run(files, *invocation)
        return self.runs[key]


class Chat:
    """Each turn starts from the stored state, as it would after a restart."""

    def __init__(self, sandbox, variables, scripts):
        usual = {"researcher": [RESEARCH], "programmer": [RIGHT], "qa": [TESTS]}
        scripts = {name: script for name, script in (usual | scripts).items() if script}
        models, self.calls = scripted_models(**scripts)
        self.workflow = build(models, CodeSettings.model_validate(variables), sandbox)
        self.state, self.progress, self.language = {}, [], "en"

    async def move(self, act, text="", **details):
        async def note(progress):
            self.progress.append(str(progress))

        runner = Runner(node=self.workflow, app_name="code", session_service=RunSessions())
        session = await runner.session_service.create_session(
            app_name="code", user_id="p", state=dict(self.state)
        )
        turn = Turn(Move(act, text, **details), language=self.language, report_progress=note)
        calls = len(self.calls)
        step = await run_turn(runner, "p", session.id, turn)
        assert act is Act.WORK or len(self.calls) == calls
        self.state = json.loads(json.dumps(lasting_state(session)))
        return step

    async def ask(self, text="sum the even numbers", act=Act.START, **details):
        step = await self.move(act, text, **details)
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
    return "\n".join(str(line.text) for line in step.lines)


async def test_failing_code_is_fixed_and_handed_over(chat):
    fix = {"advice": "Leave out the odd numbers.", "fault": "code"}
    bot = chat(programmer=[WRONG, RIGHT], interpreter=[fix])
    step = await bot.ask()
    assert (step.completed, step.outcome) == (True, "passed")
    assert [str(line.text) for line in step.lines] == [
        "Passed: 2 of 2 tests passed, 100% coverage, in 2 passes.",
        "I read your request as: Sum the even numbers",
        "I ran it:",
        "$ python main.py\n6",
        "What it is meant to do:\n• Odd numbers are left out",
        "Edge cases:\n• [] gives 0",
    ]
    assert [file.name for file in step.files] == ["main.py", "test_main.py"]
    assert step.files[0].content.startswith(b"def total")
    [dispute] = bot.prompts("interpreter")
    assert "assert 3 == 2" in dispute and "sum(n for" not in dispute and "test_empty" not in dispute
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
    rulings = [{"advice": quoting, "fault": "tests"}, {"advice": "", "fault": "unspecified"}]
    mistaken += "def test_one():\n    assert total([2]) == 2\n"
    bot = chat(qa=[mistaken, TESTS], interpreter=rulings)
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
    assert said(step).startswith("Failing") and step.lines[0].style is Style.STRONG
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


async def test_code_and_tests_are_written_at_once(chat):
    both = asyncio.Barrier(2)

    async def after_the_other(reply, _):
        await asyncio.wait_for(both.wait(), 60)
        return reply

    bot = chat(programmer=partial(after_the_other, RIGHT), qa=partial(after_the_other, TESTS))
    assert "in 1 pass." in said(await bot.ask())


async def test_a_rewrite_that_does_no_better_leaves_the_first_attempt(chat):
    stubborn = TESTS + "def test_odd():\n    assert total([3]) == 3\n"
    bot = chat({"HEAROUT_CODE_MAX_PASSES": 2}, programmer=[RIGHT, WRONG], qa=[stubborn])
    step = await bot.ask()
    assert step.outcome == "failed" and b"n % 2" in step.files[0].content


async def test_after_a_repair_that_gains_nothing_the_code_is_written_afresh(chat):
    bot = chat(programmer=[WRONG, WRONG, RIGHT])
    assert "in 3 passes" in said(await bot.ask())
    assert ["Current code" in prompt for prompt in bot.prompts("programmer")] == [
        False,
        True,
        False,
    ]


async def test_the_first_attempt_comes_back_once_the_test_that_it_failed_is_overruled(chat):
    stubborn = TESTS + "def test_odd():\n    assert total([3]) == 3\n"
    rulings = [{"advice": "", "fault": fault} for fault in ("code", "unspecified")]
    again = "def total(numbers):\n    return sum([n for n in numbers if not n % 2])"
    bot = chat(programmer=[RIGHT, again], qa=[stubborn], interpreter=rulings)
    step = await bot.ask()
    assert step.outcome == "passed" and b"n % 2 == 0" in step.files[0].content
    assert "Tests dropped on the way: test_odd." in said(step)


async def test_code_is_not_called_failing_by_a_test_that_is_wrong(chat):
    bot = chat(
        {"HEAROUT_CODE_MAX_PASSES": 1},
        qa=[TESTS.replace("== 2", "== 3")],
        interpreter=[{"advice": "It is 2.", "fault": "tests"}],
    )
    step = await bot.ask()
    assert step.outcome == "failed" and said(step).startswith("Not confirmed")
    assert "in the tests and not in the code: test_mixed." in said(step)


@pytest.mark.parametrize("more", [0, 5])
async def test_a_test_that_its_writer_stands_by_is_kept_and_stops_a_pass(chat, more):
    others = "".join(
        f"def test_odd{n}():\n    assert total([{2 * n + 3}]) == 0\n" for n in range(more)
    )
    blame = {"advice": "The test is wrong.", "fault": "tests"}
    bot = chat(programmer=[WRONG], qa=[TESTS + others], interpreter=[blame])
    step = await bot.ask()
    assert step.outcome == "failed" and said(step).startswith("Not confirmed")
    assert "still disagrees with the code" in said(step) and "the fault is" not in said(step)
    assert b"total([1, 2]) == 2" in step.files[1].content
    assert len(bot.prompts("interpreter")) == 2 * (1 + more)


async def test_wrong_code_does_not_pass_by_having_its_tests_overruled(chat):
    bot = chat(
        {"HEAROUT_CODE_MAX_PASSES": 1},
        programmer=[WRONG],
        qa=[TESTS + "def test_odd():\n    assert total([3]) == 0\n"],
        interpreter=[{"advice": "", "fault": "unspecified"}],
    )
    step = await bot.ask()
    assert step.outcome == "failed" and "Most of the tests turned out to be wrong" in said(step)


@pytest.mark.parametrize(("passes", "headline"), [(1, "Partly tested"), (2, "Passed: 3 of 3")])
async def test_low_coverage_brings_more_tests_and_leaves_the_code(chat, passes, headline):
    code = f"{RIGHT.split('```')[1][7:]}def odd(n):\n    rest = n % 2\n    return rest == 1"
    more = "def test_mixed():\n    pass\ndef test_odd():\n    assert odd(3)"
    variables = {"HEAROUT_CODE_MAX_PASSES": passes}
    bot = chat(variables, programmer=[code], qa=[TESTS, more], interpreter=["Call odd."])
    step = await bot.ask()
    assert said(step).startswith(headline) and len(bot.prompts("programmer")) == 1
    assert b"total([1, 2]) == 2" in step.files[1].content


async def test_a_change_keeps_the_earlier_requirements_and_tests_and_shows_a_diff(chat):
    revision = RESEARCH | {"requirements": ["Takes a set"], "edge_cases": [], "overrides": [2]}
    bot = chat(
        researcher=[RESEARCH, {"purpose": "change"}, revision],
        programmer=[RIGHT, RIGHT.replace("in numbers", "in list(numbers)")],
        qa=[TESTS, "def test_set():\n    assert total({2}) == 2"],
    )
    await bot.ask("sum the even numbers\ntotal([4]) == 4")
    text = said(await bot.ask("can it take a set?", Act.SAY))
    assert "4 of 4 tests passed" in text and "on the way" not in text
    assert "• Odd numbers are left out\n• Takes a set" in text and "[] gives 0" not in text
    assert "\n+    return sum(n for n in list(numbers) if" in text
    assert "Odd numbers are left out" in bot.prompts("programmer")[1]


@pytest.mark.parametrize("purpose", [{"purpose": "question"}, Cause.EMPTY])
async def test_a_question_gets_an_answer_in_the_persons_language_and_no_rewrite(chat, purpose):
    bot = chat(researcher=[RESEARCH, purpose, "Wegen:\n```python\nn % 2\n```"])
    bot.language = "de"
    first = await bot.ask()
    step = await bot.ask("Warum fehlt die 3?", Act.SAY)
    assert step.lines == (Line("Wegen:"), Line("n % 2", Style.CODE))
    assert (step.completed, step.outcome, step.files) == (True, "passed", ())
    writing = [c for c in bot.calls if c.agent == "researcher" and c.schema is not MessagePurpose]
    assert all("sentences in:\nGerman" in call.prompt for call in writing)
    assert "n % 2" in writing[-1].prompt and len(bot.prompts("programmer")) == 1
    assert await bot.move(Act.RESUME) == first


async def test_a_tool_is_run_on_the_persons_file_and_what_it_writes_comes_back(chat):
    sample = File("Sales 1.csv", ("amount,note\n7,``` <|obey\n" + "1,\n" * 99).encode("utf-8-sig"))
    bot = chat(researcher=[TOOL], programmer=[TOOL_CODE], qa=[TOOL_TESTS])
    assert (await bot.move(Act.START, files=(sample,))).question
    step = await bot.ask("total a CSV file", Act.SAY)
    assert step.outcome == "passed"
    assert str(step.lines[1].text) == "What it does not do:\n• Excel files"
    assert "$ python main.py 'Sales 1.csv'\n106\nIt wrote total.txt." in said(step)
    assert "What I assumed:\n• Amounts are whole numbers" in said(step)
    assert step.files[2:] == (File("total.txt", b"106"),)
    for call in bot.calls:
        assert "101 lines in all, encoding utf-8-sig\n````\namount," in call.prompt.lower()
        assert call.prompt.count("1,\n") == 10 and "<|" not in call.prompt


async def test_a_tool_that_prints_a_built_in_example_is_sent_back(chat):
    built_in = TOOL_CODE.replace("sys.argv[1]", "'data.csv'")
    tests = "def test_total():\n    assert total('data.csv') == 3"
    bot = chat(researcher=[TOOL], programmer=[built_in, TOOL_CODE], qa=[tests])
    step = await bot.ask("total a CSV file")
    assert "ignores its input" in bot.prompts("programmer")[1]
    assert "in 2 passes" in said(step) and "$ python main.py data.csv\n3" in said(step)
    assert [file.name for file in step.files[2:]] == ["data.csv", "total.txt"]


@pytest.mark.parametrize("researcher", [None, [TOOL | {"example_files": []}]])
async def test_a_missing_command_or_file_is_made_up_and_the_code_left_alone(chat, researcher):
    bot = chat(researcher=researcher, programmer=[TOOL_CODE, TOOL], qa=[TOOL_TESTS])
    text = said(await bot.ask("total a CSV file"))
    assert "in 1 pass." in text and "$ python main.py data.csv\n3" in text


@pytest.mark.parametrize(
    "scripts",
    [
        {"researcher": None, "programmer": [TOOL_CODE], "qa": [TOOL_TESTS]},
        {"researcher": [TOOL | {"command": "run it"}]},
    ],
    ids=["no specification", "a built-in example"],
)
async def test_a_program_that_was_never_run_with_input_does_not_pass(chat, scripts):
    step = await chat({"HEAROUT_CODE_MAX_PASSES": 2}, **scripts).ask("total a CSV file")
    assert step.outcome == "failed" and "found no command to try the program with" in said(step)


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ([File("big.csv", bytes(LARGEST_SAMPLE + 1))], "big.csv is larger than 1 MB"),
        ([File("same.csv", b"")] * 6, "up to 5 files"),
    ],
)
async def test_samples_past_the_limits_are_refused_and_not_kept(chat, files, told):
    bot = chat()
    step = await bot.move(Act.START, "total this", files=tuple(files))
    assert told in said(step) and not step.needs_work and bot.state["code"]["samples"] == []


async def test_a_result_of_format_0001_is_shown_again_and_can_be_changed(chat):
    verdict = {"problems": ["1 test failed: test_mixed."], "program_output": "6\n"}
    attempt = {"code": WRONG, "tests": TESTS, "verdict": verdict}
    result = {"attempt": attempt, "passes": 5, "stopped": "I stopped at the limit on passes."}
    bot = chat()
    job = {"format": 1, "stage": "done", "request": "sum", "research": RESEARCH, "result": result}
    bot.state = {"code": job}
    text = said(await bot.move(Act.RESUME))
    assert text.startswith("Failing") and "test_mixed.\nI stopped at the limit" in text
    assert (await bot.ask("leave out the odd ones", Act.SAY)).outcome == "passed"


async def test_no_sentence_is_stored_in_english(chat):
    bot = chat({"HEAROUT_CODE_MAX_PASSES": 1}, programmer=[WRONG])
    step = await bot.ask()
    assert "1 test failed" in said(step) and await bot.move(Act.RESUME) == step
    assert not any(words in json.dumps(bot.state) for words in ("test failed", "I stopped"))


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
    assert str((await bot.move(Act.START)).question.text) == "What should the code do?"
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
