"""Turns that fail, collide or are cut short."""

import asyncio
import logging

import pytest

from bots.engine.dispatch.lanes import Lanes
from bots.engine.inbox import admit
from hearout.logs import Discreet
from persistence import people
from tests.conversation.charts import add_signup
from tests.conversation.harness import conversation, until


@pytest.fixture
def around_pipeline(chat, monkeypatch):
    """Runs the given function before each pipeline turn."""

    def install(before):
        perform = chat.bot.services.pipelines.perform

        async def wrapped(run, turn):
            await before(run, turn)
            return await perform(run, turn)

        monkeypatch.setattr(chat.bot.services.pipelines, "perform", wrapped)

    return install


async def test_an_exception_keeps_the_message_and_later_ones_run(
    chat, ann, around_pipeline, caplog
):
    async def trip(run, turn):
        if turn.move.text == "Poison":
            raise KeyError(turn.move.text)

    around_pipeline(trip)
    await ann.says("start signup")
    replies = await chat.deliver(ann.writes("Poison"), ann.writes("Otters"))

    assert replies[0].text.startswith("Sorry, something went wrong")
    assert "KeyError" not in replies.text
    assert chat.stored() == [("Q1", "Otters")]
    [kept] = [row for row in chat.rows("inbox") if row.status == "set_aside"]
    assert "Poison" in kept.body
    logged = "".join(Discreet().format(r) for r in caplog.records if r.levelno >= logging.ERROR)
    assert "KeyError" in logged
    assert "'Poison'" not in logged


async def test_a_turn_is_taken_again_if_the_person_changed_meanwhile(chat, ann, around_pipeline):
    await ann.says("start signup")
    turns = []

    def meddle(connection, person):
        people.advance(connection, person, people.with_revision(connection, 1)[1])

    async def meddle_once(run, turn):
        turns.append(turn)
        if len(turns) == 1:
            await chat.database.write(meddle, run.person_id)

    around_pipeline(meddle_once)
    assert len(await ann.says("Otters")) == 1
    assert (len(turns), chat.stored()) == (2, [("Q1", "Otters")])


async def test_a_slow_turn_holds_up_its_own_person_only(chat, ann, around_pipeline):
    bo, release, entered = chat.user("bo"), asyncio.Event(), []
    await ann.says("start signup")
    await bo.says("start signup")

    async def stall(run, turn):
        entered.append(turn.move.text)
        if turn.move.text == "Otters":
            await release.wait()

    around_pipeline(stall)
    for message in (ann.writes("Otters"), ann.writes("status"), bo.writes("Beavers")):
        await chat.bot.receive(message)
    await until(lambda: chat.stored() and ann.platform.working)
    assert (entered, chat.stored()) == (["Otters", "Beavers"], [("Q1", "Beavers")])

    release.set()
    await chat.bot.settled()
    assert "Otters" in ann.platform.messages[-1].text


async def test_what_was_stored_before_a_crash_is_handled_after_it():
    add_signup()
    async with conversation() as chat:
        ann = chat.user("ann")
        await ann.answers("start signup", "Otters")
        four = ann.writes("4")
        with chat.database.transaction(writing=True) as connection:
            admit(connection, four, four.written)

    async with conversation(on=chat.platforms) as chat:
        await chat.bot.settled()
        await chat.user("ann").taps("Plus")
        assert chat.stored() == [("Q1", "Otters"), ("Q2", 4), ("Q3", "Plus")]


async def test_two_processes_that_take_the_same_message_store_it_once():
    add_signup()
    async with conversation() as first, conversation(on=first.platforms) as second:
        ann = first.user("ann")
        await ann.says("start signup")
        await first.bot.receive(ann.writes("Otters"))
        await asyncio.gather(second.bot.settled(), first.bot.settled())
        assert first.stored() == [("Q1", "Otters")]
        assert len(first.rows("outbox")) == 2


async def test_work_that_arrives_as_a_step_ends_is_not_left_waiting():
    steps = []

    async def step(key):
        steps.append(key)
        if len(steps) == 1:
            lanes.wake(key)

    lanes = Lanes(step, at_once=1)
    lanes.wake("ann")
    await lanes.drain()
    assert steps == ["ann", "ann"]


async def test_a_sweep_rouses_a_resting_lane_and_leaves_a_working_one_alone():
    steps = []

    async def step(key):
        steps.append(key)
        lanes.rouse(key)
        return 3600 if len(steps) == 1 else None

    lanes = Lanes(step, at_once=1)
    lanes.rouse("ann")
    await asyncio.sleep(0)
    assert steps == ["ann"]
    lanes.rouse("ann")
    await asyncio.wait_for(lanes.drain(), 10)
    assert steps == ["ann", "ann"]
