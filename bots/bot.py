"""The bot as a whole: what adapters call, and the queues that are worked behind it."""

import asyncio
from functools import partial
from typing import Self

from bots import commands
from bots.commands import overview
from bots.commands.respondent.joining import studies_awaiting
from bots.engine import stored
from bots.engine.delivery import Delivery
from bots.engine.dispatch.consumers import Consumer, Consumers, Dispatcher
from bots.engine.dispatch.local import LocalDispatcher
from bots.engine.erasing import keep_erasing
from bots.engine.inbox import Inbox
from bots.engine.services import Services
from bots.engine.timers import do_next_task
from bots.engine.turn import Turns
from bots.messages import Gesture, Incoming, Place, Reply
from bots.messages.adapter import Watched
from bots.runs.jobs import Jobs
from persistence import seats
from persistence.commit import Changes
from persistence.database import Database
from persistence.work import Queue, is_shared

_SENDS_AT_ONCE = 100
_TASKS_AT_ONCE = 8
# Nothing is lost with an overview, so it does not wait out a database that is away.
_OVERVIEW_SECONDS = 15
# Together they stay under the ten seconds that Docker allows between SIGTERM and SIGKILL.
_TURN_GRACE, _SEND_GRACE = 5.0, 3.0


class Bot:
    """Inside `async with`, it handles every stored row of its adapters' stations."""

    def __init__(self, services: Services, database: Database) -> None:
        self.services = services
        self.database = database
        """Unlike the services' own, it raises at once while it cannot be used."""
        is_command = commands.PHRASES.is_command
        self._jobs = Jobs(services, self._after_commit)
        self._turns = Turns(services, commands.handle, is_command, self._after_commit)
        self._dispatcher = self._dispatch(self._consumers())
        self._inbox = Inbox(services, database, is_command, self._dispatcher.wake)

    async def __aenter__(self) -> Self:
        await self._dispatcher.start()
        self._erasing = asyncio.create_task(keep_erasing(self.services))
        return self

    async def __aexit__(self, *_: object) -> None:
        self._erasing.cancel()
        await asyncio.wait([self._erasing])
        await self._dispatcher.stop()

    async def receive(self, incoming: Incoming) -> bool:
        joins = incoming.gesture is Gesture.JOIN
        if joins and not await studies_awaiting(self.services, incoming.place):
            return False
        return await self._inbox.receive(incoming)

    async def watched(self, platform: str) -> list[Watched]:
        return [
            Watched(stored.load(Place, seat.place), seat.last_message_id, seat.since)
            for seat in await self.database.read(seats.listening, platform)
        ]

    async def study_titles(self, platform: str, installation: str, user: str) -> list[str]:
        async with asyncio.timeout(_OVERVIEW_SECONDS):
            entries = await overview.startable(self.services, platform, installation, user)
        return [entry.title for entry in entries]

    async def home(self, place: Place, user: str) -> list[Reply]:
        async with asyncio.timeout(_OVERVIEW_SECONDS):
            return await overview.home(self.services, place, user)

    async def settled(self, *, jobs_too: bool = True) -> None:
        """Waits until every stored event has been handled and its replies are out."""
        await self._dispatcher.settled(list(Queue) if jobs_too else [Queue.MESSAGES, Queue.REPLIES])

    def _consumers(self) -> Consumers:
        services = self.services
        delivery = Delivery(services, lambda person_id: self._dispatcher.nudge(person_id))
        do_next = partial(do_next_task, services, self._after_commit)
        return {
            Queue.JOBS: Consumer(self._jobs.work, services.code.jobs_at_once),
            Queue.TIMERS: Consumer(do_next, _TASKS_AT_ONCE),
            Queue.MESSAGES: Consumer(
                self._turns.take_next, services.settings.turns_at_once, _TURN_GRACE
            ),
            Queue.REPLIES: Consumer(delivery.send_next, _SENDS_AT_ONCE, _SEND_GRACE),
        }

    def _dispatch(self, consumers: Consumers) -> Dispatcher:
        """A process has platforms, or else a terminal or web page of its own."""
        database, stations = self.database, self.services.stations
        if database.server and stations and all(map(is_shared, stations)):
            from bots.engine.dispatch.shared import SharedDispatcher

            address = database.server.address
            return SharedDispatcher(database, address, stations, consumers, self.services.clock)
        return LocalDispatcher(database, stations, consumers, self.services.clock)

    def _after_commit(self, changes: Changes) -> None:
        for reply in changes.replies:
            if reply.station in self.services.adapters:
                self._dispatcher.wake(Queue.REPLIES, reply.lane)
        for event in changes.events:
            self._dispatcher.wake(Queue.MESSAGES, event.person_id)
        for run_id in changes.removed_runs:
            self._jobs.cancel(run_id)
        for timer in changes.timers:
            if timer.due <= self.services.clock():
                self._dispatcher.wake(Queue.TIMERS, timer.lane)
        if changes.jobs:
            self._dispatcher.sweep_soon()
