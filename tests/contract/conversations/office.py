"""The whole bot, with a real adapter and SQLite, in a stand-in's workspace or server."""

import asyncio
import json
from contextlib import asynccontextmanager, contextmanager

from hearout.wiring import running_bot
from tests.contract.rig import adapter_for, listening_with, until
from tests.conversation.harness import Chat, add_study

COMING, DISH, EMAIL = "Are you coming?", "What would you like to eat?", "What is your email?"
THANKS = "See you there."


def add_lunch(frontmatter=""):
    add_study(
        "lunch.md",
        f"""---
title: Lunch
completion_message: {THANKS}
{frontmatter}
questions:
  Q3:
    type: email
---
```mermaid
flowchart TD
    Q1{{"{COMING}"}} -->|Yes| Q2["{DISH}"] --> Q3["{EMAIL}"]
    Q1 -->|No| Q4["Which day would suit you?"]
```
""",
    )


class Office:
    """Ana and Ben, a channel, and the bot. It is also the desk, so that it knows what arrived."""

    def __init__(self, platform):
        self.platform = platform
        self.ana = platform.user("Ana")
        self.ben = platform.user("Ben")
        self.general = platform.channel("general")
        self.dm = platform.dm(self.ana)
        self.arrived = []

    @asynccontextmanager
    async def open(self):
        adapter = adapter_for(self.platform)
        try:
            async with running_bot({adapter.platform: adapter}) as self.bot:
                self.watched, self.study_titles = self.bot.watched, self.bot.study_titles
                self.home = self.bot.home
                async with listening_with(adapter, self.platform, self):
                    yield self
        finally:
            await adapter.close()

    async def receive(self, incoming):
        stored = await self.bot.receive(incoming)
        self.arrived.append(incoming)
        return stored

    async def arrival(self, doing):
        """Waits until what a person does has been through the desk."""
        known = {incoming.key for incoming in self.arrived}
        result = await doing
        await until(lambda: any(incoming.key not in known for incoming in self.arrived))
        return result

    async def after(self, doing):
        """All that the bot posts because of it."""
        before = len(self.platform.posts)
        await self.arrival(doing)
        await self.bot.settled()
        return self.platform.posts[before:]

    async def says(self, text, spot=None, **more):
        return await self.after(self.platform.say(self.ana, spot or self.dm, text, **more))

    async def taps(self, post, *labels):
        return await self.after(self.platform.tap(self.ana, post, *labels))

    async def reaches_the_dish(self, spot=None):
        """Gives the free-text question, in the DM or in a thread of that channel."""
        *_, coming = await self.says("start lunch", spot, mention=spot is not None)
        (dish,) = await self.taps(coming, "Yes")
        return dish

    @contextmanager
    def turns_held(self):
        """Each turn stops where a slow model would keep it. Gives the people whose turns did."""
        pipelines, free, held = self.bot.services.pipelines, asyncio.Event(), []
        perform = pipelines.perform

        async def slowly(run, turn):
            performed = await perform(run, turn)
            held.append(run.person_id)
            await free.wait()
            return performed

        pipelines.perform = slowly
        try:
            yield held
        finally:
            del pipelines.perform
            free.set()

    async def dispatcher_has_looked(self):
        """Its reads queue with these, so it has had time for several."""
        for _ in range(20):
            await self.bot.services.database.read(lambda _: None)

    def rows(self, table):
        return Chat(self.bot, {}).rows(table)

    def answers(self):
        return [json.loads(answer.value) for answer in self.rows("answers")]
