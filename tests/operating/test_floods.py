"""One person writes much faster than the bot can answer."""

import asyncio

import pytest

from tests.conversation.harness import until

LIMIT = 3
NOTICE = "faster than I can answer"


@pytest.fixture(autouse=True)
def _low_limit(_no_real_services, monkeypatch):
    monkeypatch.setenv("HEAROUT_FLOOD_LIMIT", str(LIMIT))


async def test_a_flood_is_cut_off_and_told_so_once(chat, ann):
    ann.platform.may_post.clear()
    flood = [ann.writes("help") for _ in range(20)]
    stored = await asyncio.gather(*map(chat.bot.receive, flood))
    assert stored == [True] * LIMIT + [False] * (20 - LIMIT)

    ann.platform.may_post.set()
    replies = await chat.deliver()
    assert (len(replies), replies.text.count(NOTICE)) == (LIMIT + 1, 1)
    assert {row.body for row in chat.rows("inbox") + chat.rows("outbox")} == {None}
    assert not await chat.deliver(flood[-1])
    assert "team called" in (await ann.says("start signup")).text


async def test_others_do_not_wait_behind_a_flood(chat, ann):
    flood = [asyncio.ensure_future(chat.bot.receive(ann.writes("help"))) for _ in range(40)]
    await asyncio.sleep(0)
    assert await chat.bot.receive(chat.user("bo").writes("start signup"))
    assert sum(message.done() for message in flood) < 20
    await until(lambda: any("team called" in m.text for m in ann.platform.messages))
    await asyncio.gather(*flood)


async def test_whoever_waits_for_replies_is_never_limited(ann):
    for _ in range(LIMIT * 3):
        assert NOTICE not in (await ann.says("help")).text


async def test_piped_lines_are_never_limited(chat, ann):
    ann.platform.may_post.clear()
    for _ in range(LIMIT * 3):
        assert await chat.bot.receive(ann.writes("help", in_turn=True))
    ann.platform.may_post.set()
