"""Runs every platform that has tokens, until it is told to stop or none is left."""

import asyncio
import logging
import signal
from contextlib import suppress
from typing import Any

from filelock import FileLock, Timeout

from agents.sentences import Sentences
from bots.conversation.adapter import Adapter, CannotStart, Desk
from bots.discord.settings import DiscordSettings
from bots.slack.settings import SlackSettings
from hearout.failures import fail
from hearout.settings import read
from hearout.storage import open_database

logger = logging.getLogger(__name__)
say = Sentences("hearout")


def serve() -> None:
    slack, discord = read(SlackSettings), read(DiscordSettings)
    if not (slack.configured or discord.configured):
        fail(say("serve.no_tokens"))
    with open_database() as database:
        lock, path = FileLock(database.lock_file("serve"), timeout=0), database.path
    try:
        lock.acquire()
    except Timeout:
        fail(say("serve.already_running", path=path))
    try:
        stopped_on_request = asyncio.run(_run(slack, discord))
    finally:
        lock.release()
    if not stopped_on_request:
        fail(say("serve.none_left"))


async def _run(slack: SlackSettings, discord: DiscordSettings) -> bool:
    from hearout.wiring import running_bot

    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers. There, Ctrl-C cancels this task, which cleans up too.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    adapters = _adapters(slack, discord)
    try:
        async with running_bot({adapter.platform: adapter for adapter in adapters}) as bot:
            bot.services.pipelines.warm_up()
            titles = [entry.title for entry in await bot.services.catalogue.on_offer()]
            logger.info("Studies on offer: %s.", ", ".join(titles))
            listening = asyncio.gather(*(_listen(adapter, bot) for adapter in adapters))
            stopping = asyncio.ensure_future(stop.wait())
            either: list[asyncio.Future[Any]] = [listening, stopping]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            listening.cancel()
            stopping.cancel()
            await asyncio.gather(listening, stopping, return_exceptions=True)
    finally:
        for adapter in adapters:
            await adapter.close()
    return stop.is_set()


def _adapters(slack: SlackSettings, discord: DiscordSettings) -> list[Adapter]:
    adapters: list[Adapter] = []
    if slack.configured:
        from bots.slack.adapter import SlackAdapter

        adapters.append(SlackAdapter(slack))
    if discord.configured:
        from bots.discord.adapter import DiscordAdapter

        adapters.append(DiscordAdapter(discord))
    return adapters


async def _listen(adapter: Adapter, desk: Desk) -> None:
    """One platform's failure leaves the others up."""
    try:
        await adapter.listen(desk)
    except CannotStart as error:
        logger.error("%s is not running. %s", adapter.platform.title(), error)
    except Exception:
        logger.exception("%s has stopped.", adapter.platform.title())
