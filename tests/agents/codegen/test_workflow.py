"""What a person can ask of the workflow: readings, changes, questions and their own files."""

import asyncio
import json

import pytest
from google.adk import Runner
from google.genai import types

from agents.codegen.replies import MessagePurpose
from agents.codegen.settings import LARGEST_SAMPLE
from agents.models import Cause
from agents.pipeline import Act, File, Line, Style
from agents.turns import message_text
from persistence.sessions import RunSessions
from tests.agents.codegen.chatting import said
from tests.agents.codegen.scripts import (
    AMBIGUOUS,
    RESEARCH,
    RIGHT,
    TESTS,
    TOOL,
    TOOL_CODE,
    TOOL_TESTS,
    WRONG,
)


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
