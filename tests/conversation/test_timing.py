"""Messages that come twice, early, late or all at once."""

import asyncio
import json
import time
from dataclasses import replace
from datetime import datetime

import pytest

from bots.messages.adapter import TryLater, Unreachable
from tests.conversation.harness import add_study, until


async def test_a_message_that_arrives_twice_is_handled_once(chat, ann):
    await ann.says("start signup")
    otters = ann.writes("Otters")
    assert len(await chat.deliver(otters, otters)) == 1
    assert await chat.deliver(otters) == []
    assert chat.stored() == [("Q1", "Otters")]


async def test_a_quick_reply_in_a_new_thread_is_stored(chat, ann):
    thread = ann.in_thread()
    replies = await chat.deliver(
        thread.writes("start signup", mentions_bot=True), thread.writes("Otters")
    )
    assert "You wrote “Otters” before this question reached you" in replies.text
    assert chat.stored() == []

    await thread.taps("Use it as my answer")
    assert chat.stored() == [("Q1", "Otters")]


async def test_a_hasty_message_joins_the_free_text_that_it_continues(chat, ann):
    await ann.says("start signup")
    await chat.deliver(ann.writes("Otters"), ann.writes("and 2 beavers"))
    node, value = chat.stored()[-1]
    assert (node, value.split()) == ("Q1", ["Otters", "and", "2", "beavers"])
    assert "Which plan" in (await ann.says("4")).text


async def test_an_afterthought_joins_the_last_answer_of_a_run_that_has_just_ended(chat, ann):
    await ann.answers("start signup", "Otters", "4", "plus")
    await asyncio.gather(*map(chat.bot.receive, [ann.writes("My knee"), ann.writes("and my hip")]))
    await chat.bot.settled()
    assert chat.stored()[-1] == ("Q5", "My knee\nand my hip")
    assert chat.rows("runs")[0].status == "completed"


async def test_a_very_late_message_joins_no_answer_to_a_question_that_it_never_saw(chat, ann):
    add_study("three.mmd", 'flowchart TD\nQ1["Who?"] --> Q2["What?"] --> Q3["Why?"]')
    await ann.says("start three")
    delayed = ann.writes("and Bo")
    await ann.answers("Ann", "Soup")
    assert "haven’t taken it" in (await chat.deliver(delayed)).text
    assert chat.stored() == [("Q1", "Ann"), ("Q2", "Soup")]


async def test_a_question_that_is_asked_twice_has_been_in_view_since_the_first_time(chat, ann):
    await chat.deliver(ann.writes("start signup"), ann.writes("start signup"))
    first, second = chat.rows("asks")
    assert first.seen == second.seen


async def test_a_hasty_message_after_a_number_answers_nothing(chat, ann):
    await ann.answers("start signup", "Otters")
    replies = await chat.deliver(ann.writes("4"), ann.writes("2"))
    assert "haven’t taken it as the answer" in replies.text
    assert chat.stored() == [("Q1", "Otters"), ("Q2", 4)]


async def test_a_late_message_is_judged_by_when_it_was_written(chat, ann):
    await ann.answers("start signup", "Otters")
    delayed = ann.writes("1")
    await ann.says("4")
    await chat.deliver(delayed)
    assert chat.stored() == [("Q1", "Otters"), ("Q2", 4)]


async def test_a_correction_straight_after_a_slip_is_in_time(chat, ann):
    await ann.answers("start signup", "Otters")
    await chat.deliver(ann.writes("fourr-ish?!"), ann.writes("4"))
    assert chat.stored()[-1] == ("Q2", 4)


async def test_a_timely_answer_may_come_before_the_receipt_of_its_question(chat, ann):
    await ann.answers("start signup", "Otters")
    ann.platform.may_respond.clear()
    await chat.bot.receive(ann.writes("4"))
    await until(lambda: "Which plan" in ann.platform.messages[-1].text)
    await chat.bot.receive(ann.writes("plus"))
    await asyncio.sleep(0.05)

    ann.platform.may_respond.set()
    await chat.bot.settled()
    assert chat.stored()[-1] == ("Q3", "Plus")


async def test_a_message_written_while_the_question_was_held_up_does_not_answer_it(chat, ann):
    await ann.answers("start signup", "Otters")
    ann.platform.may_post.clear()
    await chat.bot.receive(ann.writes("4"))
    await until(lambda: len(chat.stored()) == 2)
    await chat.bot.receive(ann.writes("2"))

    ann.platform.may_post.set()
    await chat.bot.settled()
    assert chat.stored() == [("Q1", "Otters"), ("Q2", 4)]


async def test_a_second_tap_changes_nothing(chat, ann):
    await ann.answers("start signup", "Otters", "4")
    replies = await chat.deliver(ann.tap("Plus"), ann.tap("Basic"))
    assert "out of date" in replies.text
    assert chat.stored()[2:] == [("Q3", "Plus")]


async def test_a_button_from_before_a_restart_of_the_run_is_stale(chat, ann):
    await ann.answers("start signup", "Otters", "4")
    old = ann.tap("Plus")
    await ann.answers("restart", "yes", "Beavers", "5")
    assert "out of date" in (await chat.deliver(old)).text


async def test_replies_keep_their_order_through_a_rate_limit(chat, ann):
    ann.platform.failures.append(TryLater("429", after=0.05))
    replies = await chat.deliver(ann.writes("help"), ann.writes("list"))
    assert [message.labels[0] for message in replies] == ["All commands", "Lunch"]
    first, retry, _ = ann.platform.parcels
    assert (first.key, first.maybe_sent, retry.maybe_sent) == (retry.key, False, True)


async def test_a_retry_is_told_from_the_reply_before_it(chat, ann):
    await ann.answers("help")
    [before] = chat.rows("outbox")
    ann.platform.failures.append(TryLater("429", after=0.05))
    await ann.answers("help")
    assert ann.platform.parcels[-1].after == json.loads(before.receipt)["sent"]


async def test_one_place_s_rate_limit_holds_up_no_other(chat, ann):
    ann.platform.failures.append(TryLater("429", after=60))
    await chat.bot.receive(ann.writes("help"))
    await until(lambda: ann.platform.parcels)
    await chat.bot.receive(chat.user("bo").writes("help"))
    await until(lambda: ann.platform.messages)
    assert [message.place.channel for message in ann.platform.messages] == ["dm-bo"]


async def test_a_question_that_could_not_be_delivered_is_asked_again(chat, ann):
    await ann.says("start signup")
    ann.platform.failures.append(Unreachable("gone"))
    assert await ann.says("Otters") == []
    assert "How many people" in (await ann.says("hello?")).text
    await ann.says("4")
    assert chat.stored() == [("Q1", "Otters"), ("Q2", 4)]


async def test_many_people_at_once_each_keep_their_own_answers(chat):
    async def take_part(name):
        user = chat.user(name)
        for text in ("start lunch", f"Soup for {name}", "yes"):
            await chat.bot.receive(replace(user.writes(text), in_turn=True, written=time.time()))

    names = [f"user{n}" for n in range(20)]
    await asyncio.gather(*map(take_part, names))
    await chat.bot.settled()
    person_of = {identity.user_id: identity.person_id for identity in chat.rows("identities")}
    run_of = {run.person_id: run.id for run in chat.rows("runs") if run.status == "completed"}
    eaten = {answer.run_id: answer.typed for answer in chat.rows("answers") if answer.node == "Q1"}
    assert [eaten[run_of[person_of[name]]] for name in names] == [f"Soup for {n}" for n in names]


@pytest.mark.parametrize("settings", ["", "anonymous: true"])
@pytest.mark.parametrize(
    ("zone", "today"), [("Pacific/Auckland", "2099-03-02"), ("America/Los_Angeles", "2099-03-01")]
)
async def test_today_is_the_person_s(chat, ann, settings, zone, today):
    front = f"---\n{settings}\nquestions:\n  Q1: {{type: date}}\n---\n"
    add_study("when.md", f'{front}flowchart TD\nQ1["When did it happen?"] --> End["Thanks."]')
    ann.platform.timezones["ann"] = zone
    chat.clock.move_to(datetime.fromisoformat("2099-03-01T16:00Z").timestamp())
    await ann.answers("start when", "today")
    assert chat.stored() == [("Q1", today)]
