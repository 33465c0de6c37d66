"""Work in lanes: each lane's steps run one after another, and lanes run side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

KeyT = TypeVar("KeyT", bound=Hashable)

logger = logging.getLogger(__name__)

_AFTER_FAULT = 1.0


async def guarded(step: Callable[[KeyT], Awaitable[float | None]], key: KeyT) -> float | None:
    try:
        return await step(key)
    except Exception:
        logger.exception("A step of lane %s failed, and will be tried again.", key)
        return _AFTER_FAULT


@dataclass
class _Lane:
    task: asyncio.Task[None]
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    resting: bool = False


class Lanes(Generic[KeyT]):
    """A lane is a task and not a lease, so it cannot run out during a slow step.

    `step` returns the seconds until the lane's next step, or None if it has nothing more to do.
    """

    def __init__(self, step: Callable[[KeyT], Awaitable[float | None]], at_once: int) -> None:
        self._step = step
        self._slots = asyncio.Semaphore(at_once)
        self._lanes: dict[KeyT, _Lane] = {}
        self._closing = False

    @property
    def busy(self) -> bool:
        return bool(self._lanes)

    def wake(self, key: KeyT) -> None:
        if key in self._lanes:
            self._lanes[key].woken.set()
        elif not self._closing:
            self._lanes[key] = _Lane(asyncio.create_task(self._work(key)))

    def rouse(self, key: KeyT) -> None:
        """As `wake`, but a lane that is at work is not made to look again."""
        if key not in self._lanes or self._lanes[key].resting:
            self.wake(key)

    def end_rest(self, key: KeyT) -> None:
        if (lane := self._lanes.get(key)) and lane.resting:
            lane.woken.set()

    async def drain(self) -> None:
        while self._lanes:
            await asyncio.wait([lane.task for lane in self._lanes.values()])

    async def close(self, grace: float) -> None:
        """Steps under way get that long to finish. What is cut short is still in the database."""
        self._closing = True
        for key in self._lanes:
            self.end_rest(key)
        if tasks := [lane.task for lane in self._lanes.values()]:
            await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _work(self, key: KeyT) -> None:
        lane = self._lanes[key]
        try:
            while True:
                # Cleared before the step looks, so that what arrives as it ends is not missed.
                lane.woken.clear()
                wait = await self._take_step(key)
                if (wait is None and not lane.woken.is_set()) or (wait and self._closing):
                    return
                if wait:
                    await self._rest(lane, wait)
        finally:
            del self._lanes[key]

    async def _take_step(self, key: KeyT) -> float | None:
        async with self._slots:
            return await guarded(self._step, key)

    @staticmethod
    async def _rest(lane: _Lane, seconds: float) -> None:
        lane.resting = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await lane.woken.wait()
        lane.resting = False
