"""Several bots on one PostgreSQL database."""

import asyncio
import time
from dataclasses import replace

import pytest
from sqlalchemy import text

from bots import bot as bot_module
from bots.engine.inbox import admit
from bots.messages import Place, Room
from bots.messages.adapter import TryLater
from hearout.storage import open_database
from tests.conversation.charts import add_signup
from tests.conversation.harness import ListPlatform, User, conversation, platforms, until


@pytest.fixture(autouse=True)
def _signup_on_postgres(on_postgres):
    add_signup()


def query(database, statement):
    with database.transaction(writing=True) as connection:
        return connection.execute(text(statement)).scalars().all()


async def test_two_bots_handle_each_message_once_and_leave_no_jobs():
    async with conversation() as first, conversation(on=first.platforms) as second:
        users = [first.user(name) for name in ("ann", "bo", "cy")]
        written = [
            user.writes(words, in_turn=True)
            for words in ("start signup", "Otters", "4")
            for user in users
        ]
        for message in written:
            stored = await asyncio.gather(first.bot.receive(message), second.bot.receive(message))
            assert sorted(stored) == [False, True]
        await first.bot.settled()

        assert len(first.rows("people")) == 3
        assert sorted(first.stored()) == [("Q1", "Otters")] * 3 + [("Q2", 4)] * 3
        parcels = users[0].platform.parcels
        assert len({parcel.key for parcel in parcels}) == len(parcels)
        assert not any(parcel.maybe_sent for parcel in parcels)
        await until(lambda: not query(first.database, "SELECT id FROM procrastinate_jobs"))


async def test_a_dead_processs_job_is_taken_over():
    async with conversation() as chat:
        ann = chat.user("ann")
        await ann.says("start signup")
    with open_database() as database:
        await database.write(admit, ann.writes("Otters"), time.time(), 0)
        [dead] = query(
            database,
            "INSERT INTO procrastinate_workers (last_heartbeat) "
            "VALUES (now() - interval '1 minute') RETURNING id",
        )
        held = "UPDATE procrastinate_jobs SET status = 'doing', worker_id = {} WHERE id = {}"
        [newest] = query(database, "SELECT max(id) FROM procrastinate_jobs")
        query(database, held.format(dead, newest) + " RETURNING id")
    async with conversation(on=chat.platforms) as chat:
        await until(chat.stored)


async def test_a_reply_that_a_shutdown_cut_short_is_sent_with_care(monkeypatch):
    monkeypatch.setattr(bot_module, "_SEND_GRACE", 0)
    on = platforms()
    on["slack"].may_respond.clear()
    async with conversation(on={"slack": on["slack"]}) as first:
        await first.bot.receive(first.user("ann").writes("help"))
        await until(lambda: on["slack"].parcels)
    on["slack"].may_respond.set()
    with open_database() as database:
        # As if the second had been running all along.
        [queued] = query(database, "UPDATE outbox SET created = created + 3600 RETURNING created")
    async with conversation(on=on) as second:
        await second.bot.settled()
    cut_short, repeated = on["slack"].parcels
    assert repeated == replace(cut_short, maybe_sent=True, after=queued - 60) != cut_short


async def test_a_long_wait_is_a_scheduled_job_that_holds_no_lock():
    async with conversation() as chat:
        ann = chat.user("ann")
        ann.platform.failures.append(TryLater("rate limit", after=1.2))
        await chat.bot.receive(ann.writes("help"))
        alarms = "SELECT lock FROM procrastinate_jobs WHERE task_name = 'hearout.wake'"
        await until(lambda: query(chat.database, alarms) == [None])
        await until(lambda: ann.platform.messages)


async def test_a_terminal_beside_the_server_handles_its_own_rows_only():
    place = Place("terminal", "", "ann", "", Room.DIRECT)
    screen = ListPlatform("terminal", False)
    async with conversation() as server, conversation(on={place.station: screen}) as terminal:
        terminal.platforms = {"terminal": screen}
        assert "team called" in (await User(terminal, "ann", place).says("start signup")).text
        assert query(server.database, "SELECT is_called FROM procrastinate_jobs_id_seq") == [False]
        assert not server.platforms["slack"].messages


async def test_the_bot_goes_on_after_the_server_crashes(cluster):
    async with conversation() as chat:
        ann = chat.user("ann")
        await ann.says("start signup")
        await asyncio.to_thread(cluster.restart, "immediate")
        assert "How many people" in (await ann.says("Otters")).text
