"""Code requests in chat: scripted models, and the real sandbox."""

import asyncio

import pytest

from agents.codegen.settings import LARGEST_SAMPLE
from tests.agents.codegen.scripts import AMBIGUOUS, RESEARCH, RIGHT, TESTS
from tests.conversation.charts import add_lunch
from tests.conversation.harness import conversation, until
from tests.standins.models import HANG, scripted_models


def coder(**others):
    usual = {"researcher": [RESEARCH], "programmer": [RIGHT], "qa": [TESTS], "interpreter": [HANG]}
    return scripted_models(**usual | others)


async def quickly(user, text, **fields):
    """Without waiting for the job."""
    return await user.chat.deliver(user.writes(text, **fields), jobs_too=False)


async def test_one_progress_message_then_the_files_then_a_revision():
    models, calls = coder()
    async with conversation(models) as chat:
        thread = chat.user("ann").in_thread()
        progress, result = await thread.mentions("code sum the even numbers in a list")
        assert progress.text == "Finished."
        assert sum(bool(parcel.replaces) for parcel in thread.platform.parcels) > 2
        assert [file.name for file in result.reply.files] == ["main.py", "test_main.py"]
        assert chat.rows("runs")[0].outcome == "passed"

        before = len(calls)
        assert await thread.says("thanks, that works great!") == []
        assert len(calls) == before
        assert "main.py" in (await thread.says("also handle negative numbers")).files
        assert "negative numbers" in calls[before].prompt


async def test_the_choice_of_reading_waits_across_a_restart_and_the_dm_is_then_free():
    add_lunch()
    async with conversation(coder(researcher=[AMBIGUOUS])[0]) as chat:
        asked = await chat.user("ann").says("create a code that solve add and even number.")
        assert {"Not this", *AMBIGUOUS["readings"]} <= set(asked.labels)

    async with conversation(coder()[0], on=chat.platforms) as chat:
        ann = chat.user("ann")
        assert "main.py" in (await ann.taps("Sum the even numbers")).files
        assert "Change the last program" in (await ann.says("hmm, what else is there")).labels
        assert "What did you eat?" in (await ann.says("lunch")).text


async def test_a_job_holds_up_no_conversation_and_cancel_stops_it_at_once():
    add_lunch()
    stopped = asyncio.Event()

    async def endless(_):
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    models, calls = coder(researcher=endless)
    async with conversation(models) as chat:
        ann = chat.user("ann")
        await ann.says("start lunch")
        await quickly(ann, "/code sum the even numbers")
        await until(lambda: calls)
        assert "eat it again" in (await quickly(ann, "Soup")).text
        assert "still working on your last" in (await quickly(ann, "/code sort a list")).text

        assert "Stopped" in (await ann.says("cancel")).text
        assert stopped.is_set()
        assert [run.kind for run in chat.rows("runs")] == ["flowchart"]


async def test_a_restart_takes_the_job_up_again():
    models, calls = coder(researcher=[HANG])
    async with conversation(models) as chat:
        await quickly(chat.user("ann"), "code sum the even numbers")
        await until(lambda: calls)

    async with conversation(coder()[0], on=chat.platforms) as chat:
        await chat.bot.settled()
        progress, result = chat.platforms["slack"].messages
        assert (progress.text, len(result.reply.files)) == ("Finished.", 2)


async def test_forget_me_stops_the_person_s_job():
    models, calls = coder(researcher=[HANG])
    async with conversation(models) as chat:
        ann = chat.user("ann")
        await quickly(ann, "code sum the even numbers")
        await until(lambda: calls)
        await quickly(ann, "forget me")
        assert "deleted everything" in (await ann.says("yes")).text
        assert chat.rows("jobs") == chat.rows("runs") == []


async def test_jobs_at_once_are_capped(monkeypatch):
    monkeypatch.setenv("HEAROUT_CODE_JOBS", "1")
    models, calls = coder(researcher=[HANG])
    async with conversation(models) as chat:
        ann, bo = chat.user("ann"), chat.user("bo")
        await quickly(ann, "code sum the even numbers")
        await quickly(bo, "code reverse a string")
        await until(lambda: calls)
        assert "still working" in (await quickly(bo, "status")).text
        assert len(calls) == 1
        await quickly(ann, "cancel")
        await until(lambda: len(calls) == 2)
        assert "reverse a string" in calls[1].prompt


@pytest.mark.parametrize(
    ("access", "refusal"), [("off", "switched off"), ("admins", "Only admins")]
)
async def test_an_operator_can_switch_it_off_or_keep_it_to_admins(monkeypatch, access, refusal):
    monkeypatch.setenv("HEAROUT_CODE", access)
    models, calls = coder()
    async with conversation(models) as chat:
        for text in ("code sum a list", "write me a script that sums a list"):
            assert refusal in (await chat.user("ann").says(text)).text
        assert calls == []


async def test_another_language_is_turned_down_before_any_work():
    models, calls = coder()
    async with conversation(models) as chat:
        assert "Python" in (await chat.user("ann").says("code a web server in Rust")).text
        assert calls == chat.rows("jobs") == []


async def test_code_alone_asks_for_the_request_and_takes_the_reply():
    models, calls = coder(researcher=[HANG])
    async with conversation(models) as chat:
        ann = chat.user("ann")
        await ann.says("code")
        await quickly(ann, "sum the even numbers")
        await until(lambda: calls)
        assert "sum the even numbers" in calls[0].prompt


async def test_an_attached_sample_reaches_the_agents_and_is_forgotten_with_its_run():
    models, calls = coder()
    async with conversation(models) as chat:
        ann = chat.user("ann")
        too_large = await ann.uploads("big.csv", bytes(LARGEST_SAMPLE + 1), "code total it")
        assert "big.csv is over 1 MB" in too_large.text
        assert not calls

        done = await ann.uploads("sales.csv", "amount\n4242\n", "code sum the even amounts")
        assert "main.py" in done.files
        assert "sales.csv" in calls[0].prompt and "4242" in calls[0].prompt
        assert "sales.csv" in chat.dump("runs")

        await ann.answers("forget me", "yes")
        assert chat.rows("runs") == []
