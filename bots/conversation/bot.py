"""The conversation as a whole: the desk that adapters call, and the dispatcher behind it."""

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

from sqlalchemy import Connection

from bots.conversation import overview, stored
from bots.conversation.adapter import Watched
from bots.conversation.chores import Chores
from bots.conversation.delivery import Delivery
from bots.conversation.intake import admit
from bots.conversation.jobs import Jobs
from bots.conversation.lanes import Lanes
from bots.conversation.messages import Incoming, Place, Reply
from bots.conversation.services import Services
from bots.conversation.turn import Turns
from persistence import chores, inbox, jobs, outbox, seats
from persistence.commit import Changes
from persistence.errors import Unavailable

logger = logging.getLogger(__name__)

# How soon this process notices rows that another has stored for it.
_SWEEP_SECONDS = 1.0
_SENDS_AT_ONCE = 100
_CHORES_AT_ONCE = 8
_GRACE_SECONDS = 5.0


class Bot:
    """Inside `async with`, it handles every stored row of its adapters' stations."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self._database = services.database
        turns = Turns(services, self._after_commit)
        self._turns = Lanes(turns.take_next, services.settings.turns_at_once)
        delivery = Delivery(services.database, services.adapters, self._turns.wake_resting)
        self._replies = Lanes(delivery.send_next, _SENDS_AT_ONCE)
        self._work = Jobs(services, self._after_commit, self._replies.wake)
        self._jobs: Lanes[int] = Lanes(self._work.work, services.code.jobs_at_once)
        self._chores = Lanes(Chores(services, self._replies.wake).do_next, _CHORES_AT_ONCE)
        self._new_jobs = asyncio.Event()

    async def __aenter__(self) -> Self:
        await self._sweep()
        self._sweeper = asyncio.create_task(self._keep_sweeping())
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._sweeper.cancel()
        await asyncio.wait([self._sweeper])
        await self._jobs.close(0)
        await self._chores.close(0)
        await self._turns.close(_GRACE_SECONDS)
        await self._replies.close(_GRACE_SECONDS)

    async def receive(self, incoming: Incoming) -> bool:
        person_id = await self._database.write(admit, incoming, time.time())
        if person_id is not None:
            self._turns.wake(person_id)
        return person_id is not None

    async def watched(self, platform: str) -> list[Watched]:
        return [
            Watched(stored.load(Place, seat.place), seat.last_message_id, seat.since)
            for seat in await self._database.read(seats.listening, platform)
        ]

    async def study_titles(self, platform: str, installation: str, user: str) -> list[str]:
        return await overview.study_titles(self.services, platform, installation, user)

    async def home(self, place: Place, user: str) -> list[Reply]:
        return await overview.home(self.services, place, user)

    async def settled(self, *, jobs_too: bool = True) -> None:
        """Waits until every stored message has been handled and its replies are out."""
        every: list[Lanes[Any]] = [
            self._turns,
            self._replies,
            *([self._jobs, self._chores] if jobs_too else []),
        ]
        while True:
            await self._sweep()
            if not any(lanes.busy for lanes in every):
                return
            for lanes in every:
                await lanes.drain()

    def _after_commit(self, changes: Changes) -> None:
        for reply in changes.replies:
            if reply.station in self.services.adapters:
                self._replies.wake(reply.lane)
        for run_id in changes.removed_runs:
            self._work.cancel(run_id)
        if changes.jobs or changes.chores:
            self._new_jobs.set()

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SWEEP_SECONDS):
                    await self._new_jobs.wait()
            self._new_jobs.clear()
            try:
                await self._sweep()
            except Unavailable as error:
                logger.warning("%s", error)

    async def _sweep(self) -> None:
        people, lanes, job_ids, chore_lanes = await self._database.read(
            _waiting, self.services.adapters.keys()
        )
        for person_id in people:
            self._turns.wake(person_id)
        for lane in lanes:
            self._replies.wake(lane)
        for job_id in job_ids:
            self._jobs.wake(job_id)
        for lane in chore_lanes:
            self._chores.wake(lane)


def _waiting(
    connection: Connection, stations: Collection[str]
) -> tuple[list[str], list[str], list[int], list[str]]:
    stations = list(stations)
    return (
        inbox.people_waiting(connection, stations),
        outbox.lanes_waiting(connection, stations),
        jobs.waiting(connection, stations),
        chores.lanes_due(connection, stations, time.time()),
    )
