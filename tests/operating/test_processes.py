"""Real `serve` processes that are stopped, killed and frozen."""

import asyncio
import json
import os
import signal
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest

from hearout.storage import open_database
from persistence import outbox
from tests.conversation.charts import add_signup
from tests.persistence.cluster import PASSWORD
from tests.standins.discord import DiscordStandIn

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="Sends signals.")]


class Serve:
    def __init__(self, process):
        self.process, self.log = process, []

    async def logs(self, words):
        async for line in self.process.stderr:
            self.log.append(json.loads(line)["message"])
            if words in self.log[-1]:
                return self.log[-1]
        raise AssertionError(self.log)


@asynccontextmanager
async def serve(platform):
    command = sys.executable, "-c", "from hearout.cli import main; main()", "serve"
    environment = os.environ | platform.environment | {"HEAROUT_METRICS_PORT": "0"}
    process = await asyncio.create_subprocess_exec(*command, env=environment, stderr=-1)
    try:
        yield Serve(process)
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def next_holder(servers):
    watches = {asyncio.create_task(s.logs("holds the gateway")): s for s in servers}
    [first], others = await asyncio.wait(watches, return_when="FIRST_COMPLETED")
    for other in others:
        other.cancel()
    await asyncio.gather(first, *others, return_exceptions=True)
    first.result()
    return watches[first]


async def hears(discord, words):
    while words not in (await discord.next_post(within=60)).text:
        pass


async def test_the_conversation_outlives_each_holder_of_the_gateway(on_postgres, cluster):
    add_signup()
    async with DiscordStandIn() as discord, AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(serve(discord)) for _ in range(3)]
        for server in servers:
            address = (await server.logs("Health and metrics")).split()[5].rstrip(":")
            async with aiohttp.request("GET", f"{address}/readyz") as response:
                assert response.status == 200
        holder, ann = await next_holder(servers), discord.user("Ann")
        await discord.connected()
        await discord.say(ann, discord.dm(ann), "start signup")
        await hears(discord, "team called")

        for fault, answer, question in (
            (signal.SIGKILL, "Otters", "How many people"),
            (signal.SIGSTOP, "4", "Which plan"),
        ):
            holder.process.send_signal(fault)
            began = time.monotonic()
            servers.remove(holder)
            await discord.say(ann, discord.dm(ann), answer)
            holder = await next_holder(servers)
            await hears(discord, question)
            print(f"{fault.name}: {time.monotonic() - began:.1f} s")

        await asyncio.to_thread(cluster.restart)
        await discord.say(ann, discord.dm(ann), "Plus")
        await hears(discord, "Where does it hurt")

        holder.process.terminate()
        await holder.logs("Stopping")
        assert await holder.process.wait() == 0
        assert not any(secret in str(holder.log) for secret in (PASSWORD, "Otters"))


async def test_sigterm_lets_a_reply_finish():
    add_signup()
    async with DiscordStandIn() as discord, serve(discord) as server:
        await discord.connected()
        ann = discord.user("Ann")
        discord.hold_posts(responses_only=True)
        await discord.say(ann, discord.dm(ann), "start signup")
        await discord.next_post(within=60)
        server.process.terminate()
        await server.logs("Stopping")
        discord.release_posts()
        assert await server.process.wait() == 0
    with open_database() as database, database.transaction() as connection:
        assert outbox.lanes_waiting(connection, ["discord"]) == []


async def test_sigterm_ends_it_while_postgres_is_away(on_postgres, cluster):
    async with DiscordStandIn() as discord, serve(discord) as server:
        await discord.connected()
        await asyncio.to_thread(cluster.stop)
        try:
            await server.logs("out of reach")
            began = time.monotonic()
            server.process.terminate()
            assert await server.process.wait() == 0
            print(f"TERM: {time.monotonic() - began:.1f} s")
        finally:
            await asyncio.to_thread(cluster.start)
