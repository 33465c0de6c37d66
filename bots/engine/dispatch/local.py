"""Dispatches in asyncio, for stations that no other process handles."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress

from bots.engine.dispatch.consumers import SWEEP_SECONDS, Consumers, waiting
from bots.engine.dispatch.lanes import Lanes
from persistence.database import Database
from persistence.errors import Unavailable
from persistence.work import Queue

logger = logging.getLogger(__name__)


class LocalDispatcher:
    def __init__(
        self,
        database: Database,
        stations: Collection[str],
        consumers: Consumers,
        clock: Callable[[], float],
    ) -> None:
        self._clock = clock
        self._database = database
        self._stations = stations
        self._consumers = consumers
        self._lanes = {
            queue: Lanes(consumer.step, consumer.at_once) for queue, consumer in consumers.items()
        }
        self._hurry = asyncio.Event()

    async def start(self) -> None:
        await self._sweep()
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    async def stop(self) -> None:
        self._sweeper.cancel()
        await asyncio.wait([self._sweeper])
        for queue, consumer in self._consumers.items():
            await self._lanes[queue].close(consumer.grace)

    def wake(self, queue: Queue, lane: str) -> None:
        self._lanes[queue].wake(lane)

    def nudge(self, person_id: str) -> None:
        self._lanes[Queue.MESSAGES].end_rest(person_id)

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
        for work in await self._database.read(waiting, list(self._stations), self._clock()):
            self._lanes[work.queue].rouse(work.lane)
