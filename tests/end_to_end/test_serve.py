"""Real `hearout` processes, between the stand-ins for Slack and Discord."""

import json
import re

import pytest
from sqlalchemy import select

from hearout.storage import open_database
from persistence import tables
from tests.conversation.harness import add_study
from tests.end_to_end.processes import PATIENCE, Serve, hearout, until
from tests.standins.discord.standin import TOKEN
from tests.standins.slack_api import APP_TOKEN, BOT_TOKEN

pytestmark = pytest.mark.timeout(3 * PATIENCE)

COMING, DISH, DRINK = "Are you coming?", "What will you eat?", "What will you drink?"
GUESTS, THANKS = "How many guests will you bring?", "See you there."
LUNCH = f"""---
title: Lunch
completion_message: {THANKS}
---
```mermaid
flowchart TD
    Q1{{"{COMING}"}} -->|Yes| Q2["{DISH}"] --> Q3["{DRINK}"] --> Q4["{GUESTS}"]
    Q1 -->|No| Q5["Which day would suit you?"]
```
"""
BROKEN = """flowchart TD
    Q1["What is your name?"] --> Q2["Where do you live?"]
    Q2 --> Q3["Since when?"
"""


@pytest.fixture(autouse=True)
def _lunch():
    add_study("lunch.md", LUNCH)


async def shown(platform, text):
    """The bot's first post with that text."""
    return await until(lambda: next((p for p in platform.posts if text in p.text), None))


def stored(*columns):
    with open_database() as database, database.transaction() as connection:
        in_order = select(*columns).order_by(columns[0].table.c.id)
        return [tuple(row) for row in connection.execute(in_order)]


async def results():
    printed = await hearout("results", "lunch", "--format", "jsonl")
    assert printed.returncode == 0, printed.stderr
    return [json.loads(line) for line in printed.stdout.splitlines()]


async def test_an_interview_begins_on_slack_outlives_a_kill_and_ends_on_discord(
    slack, discord, unmigrated
):
    settings = slack.environment | discord.environment
    ana, general = slack.user("Ana"), slack.channel("general")
    ana_too, lobby = discord.user("Ana"), discord.channel("lobby")

    with Serve(settings) as first:
        await first.connected(slack, discord)
        call = await slack.say(ana, general, "start lunch", mention=True)
        thread = slack.thread_under(call)
        await slack.tap(ana, await shown(slack, COMING), "Yes")
        assert (await shown(slack, DISH)).spot == thread
        await slack.say(ana, thread, "Mulligatawny")
        await slack.acknowledged(within=PATIENCE)
        first.kill()

    with Serve(settings) as second:
        await second.connected(slack, discord)
        assert (await shown(slack, DRINK)).spot == thread
        await slack.say(ana, thread, "Elderflower cordial")
        await shown(slack, GUESTS)

        await slack.slash(ana, general, "link")
        offer = await shown(slack, "To join your accounts")
        assert offer.only_for == ana
        link = re.search(r"^link \S+$", offer.text, re.MULTILINE)[0]
        await discord.say(ana_too, discord.dm(ana_too), link)
        await shown(discord, "are now linked")

        call = await discord.say(ana_too, lobby, "resume", mention=True)
        guests = await shown(discord, GUESTS)
        assert guests.spot == discord.thread_under(call)
        await discord.say(ana_too, guests.spot, "two")
        assert (await shown(discord, THANKS)).spot == guests.spot
        assert await second.stop() == 0

    answers = {"Q1": "Yes", "Q2": "Mulligatawny", "Q3": "Elderflower cordial", "Q4": 2}
    assert [(run["status"], run["answers"]) for run in await results()] == [("completed", answers)]
    assert stored(tables.answers.c.node, tables.answers.c.value) == [
        (node, json.dumps(value)) for node, value in answers.items()
    ]
    assert {status for (status,) in stored(tables.inbox.c.status)} == {"done"}
    assert sum(DRINK in post.text for post in slack.posts) == 1
    for secret in ("Mulligatawny", "Elderflower", link.split()[1], BOT_TOKEN, APP_TOKEN, TOKEN):
        assert secret not in first.log + second.log


async def test_wrong_tokens_and_broken_charts_are_explained_and_stop_nothing_else(slack, discord):
    add_study("moving.mmd", BROKEN)
    slack_alone = slack.environment | discord.environment | {"DISCORD_TOKEN": "not.the.token"}
    discord_alone = slack.environment | discord.environment | {"SLACK_BOT_TOKEN": "xoxb-mistaken"}

    for settings, working, name, source in (
        (slack_alone, slack, "DISCORD_TOKEN", "https://discord.com/developers"),
        (discord_alone, discord, "SLACK_BOT_TOKEN", "https://api.slack.com/apps"),
    ):
        with Serve(settings) as serve:
            await serve.logs("is not running")
            await serve.connected(working)
            ana = working.user("Ana")
            await working.say(ana, working.dm(ana), "start lunch")
            await shown(working, COMING)

        (complaint,) = [line for line in serve.log.splitlines() if "is not running" in line]
        assert name in complaint
        assert source in complaint
        assert settings[name] not in serve.log
        assert "moving.mmd:3:" in serve.log
        assert "Studies on offer: Lunch." in serve.log
        assert "Traceback" not in serve.log


async def test_beside_serve_on_sqlite_chat_works_and_a_second_serve_is_refused(slack, on_sqlite):
    ana = slack.user("Ana")

    with Serve(slack.environment) as serve:
        await serve.connected(slack)
        await slack.say(ana, slack.dm(ana), "start lunch")
        await shown(slack, COMING)

        second = await hearout("serve", settings=slack.environment)
        chat = await hearout("chat", "lunch", typed="no\nFriday\n")

        await slack.say(ana, slack.dm(ana), "yes")
        await shown(slack, DISH)

    assert second.returncode == 1
    assert "Another “hearout serve” is using" in second.stderr
    assert slack.courier.connections_made == 1
    assert chat.returncode == 0, chat.stderr
    assert THANKS in chat.stdout
    assert len(slack.posts) == 2
    assert stored(tables.answers.c.typed) == [("no",), ("Friday",), ("yes",)]
