"""What the loop repairs, whom it believes and when it stops."""

import asyncio
from functools import partial

import pytest

from agents.models import Cause
from agents.pipeline import Act, Style
from tests.agents.codegen.chatting import said
from tests.agents.codegen.scripts import (
    RIGHT,
    TESTS,
    WRONG,
)
from tests.standins.models import HANG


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
