"""Dispatches in asyncio, for stations that no other process handles."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress

from bots.conversation.dispatch.duties import SWEEP_SECONDS, Duties, waiting
from bots.conversation.lanes import Lanes
from persistence.database import Database
from persistence.errors import Unavailable
from persistence.work import Queue

logger = logging.getLogger(__name__)


class LocalDispatcher:
    def __init__(self, database: Database, stations: Collection[str], duties: Duties) -> None:
        self._database = database
        self._stations = stations
        self._duties = duties
        self._lanes = {queue: Lanes(duty.step, duty.at_once) for queue, duty in duties.items()}
        self._hurry = asyncio.Event()

    async def start(self) -> None:
        await self._sweep()
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def stop(self) -> None:
        self._sweeper.cancel()
        await asyncio.wait([self._sweeper])
        for queue, duty in self._duties.items():
            await self._lanes[queue].close(duty.grace)

    def wake(self, queue: Queue, lane: str) -> None:
        self._lanes[queue].wake(lane)

    def wake_resting_turns(self) -> None:
        self._lanes[Queue.MESSAGES].wake_resting()

    def sweep_soon(self) -> None:
        self._hurry.set()

    async def settled(self, queues: Collection[Queue]) -> None:
        every = [self._lanes[queue] for queue in queues]
        while True:
            await self._sweep()
            if not any(lanes.busy for lanes in every):
                return
            for lanes in every:
                await lanes.drain()

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(SWEEP_SECONDS):
                    await self._hurry.wait()
            self._hurry.clear()
            try:
                await self._sweep()
            except Unavailable as error:
                logger.warning("%s", error)
            except Exception:
                logger.exception("Looking for waiting rows failed, and will be tried again.")

    async def _sweep(self) -> None:
        for work in await self._database.read(waiting, list(self._stations)):
            self.wake(work.queue, work.lane)
