"""Keeps Procrastinate's workers running, and frees the jobs of those that have died."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import psycopg
from procrastinate import App, PsycopgConnector
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException, UniqueViolation
from procrastinate.jobs import Job, Notification, Status
from procrastinate.manager import JobManager, NotificationCallback
from psycopg_pool import AsyncConnectionPool

from persistence.errors import Unavailable
from persistence.postgres.address import Address, first_line
from persistence.postgres.locks import SILENT_SECONDS, Lock
from persistence.postgres.queue import WAKE_TASK, WORK_TASK, job_for, queue_name
from persistence.work import Queue, Work

logger = logging.getLogger(__name__)

# With a rescue every second, a dead process's people go on within ten.
_HEARTBEAT_SECONDS, _STALLED_SECONDS = 1.5, 7.0
# New jobs are notified. Polling finds those that fall due, or are handed back.
_POLL_SECONDS = 0.5
_RESTART_SECONDS = 1.0
_CONNECTIONS = 4

Handler = Callable[[Work], Awaitable[float | None]]
"""Returns the seconds until the lane needs another look, or None if it needs none."""


class Workers:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
            address.conninfo,
            kwargs={},
            min_size=1,
            max_size=_CONNECTIONS,
            timeout=SILENT_SECONDS,
            # Its waits between attempts double without end. This makes it start afresh.
            reconnect_timeout=SILENT_SECONDS,
            configure=_commit_each_statement,
            open=False,
        )
        self._connector = PsycopgConnector()
        self._jobs = JobManager(self._connector)

    async def open(self) -> None:
        await self._pool.open()
        await self._connector.open_async(self._pool)

    async def close(self) -> None:
        await self._pool.close(timeout=_RESTART_SECONDS)

    async def work(
        self, queue: Queue, stations: Collection[str], handle: Handler, at_once: int, grace: float
    ) -> None:
        """Runs until it is cancelled. Jobs then get `grace` seconds, or are handed back."""
        me = asyncio.current_task()
        while me and not me.cancelling():
            try:
                await self._app(handle).run_worker_async(
                    queues=[queue_name(queue, station) for station in stations],
                    concurrency=at_once,
                    fetch_job_polling_interval=_POLL_SECONDS,
                    shutdown_graceful_timeout=grace,
                    update_heartbeat_interval=_HEARTBEAT_SECONDS,
                    stalled_worker_timeout=_STALLED_SECONDS,
                    delete_jobs="always",
                    install_signal_handlers=False,
                )
            except ConnectorException as error:
                logger.warning("The worker for %s has stopped: %s.", queue, _reason(error))
            except Exception:
                logger.exception("The worker for %s has stopped.", queue)
            if not me.cancelling():
                await asyncio.sleep(_RESTART_SECONDS)

    async def rescue(self, requeue: Callable[[], Awaitable[None]]) -> None:
        """Unless another process is at it, drops dead workers' jobs and calls `requeue`.

        A job is replaced and not retried, so that a worker that was only frozen cannot wake and
        finish the job that another has taken over.
        """
        try:
            async with self._pool.connection() as connection, connection.transaction():
                limit = f"SET LOCAL idle_in_transaction_session_timeout = '{SILENT_SECONDS}s'"
                await connection.execute(limit)
                mine = "SELECT pg_try_advisory_xact_lock(%s)"
                if await (await connection.execute(mine, [Lock.RESCUING.value])).fetchone() == (
                    True,
                ):
                    await self._drop_stalled()
                    await requeue()
        except (psycopg.Error, ConnectorException) as error:
            if isinstance(error, psycopg.OperationalError):
                await self._pool.check()
            shown = self._address.shown
            raise Unavailable(f"The database {shown} cannot be used: {_reason(error)}.") from None

    async def _drop_stalled(self) -> None:
        stalled = await self._jobs.get_stalled_jobs(seconds_since_heartbeat=_STALLED_SECONDS)
        ours = [job for job in stalled if job.task_name in (WORK_TASK, WAKE_TASK)]
        for job in ours:
            await _finish(self._jobs.finish_job(job, Status.ABORTED, delete_job=True))
        if ours:
            logger.warning("Jobs taken over from a process that has stopped: %s.", len(ours))

    def _app(self, handle: Handler) -> App:
        app = App(connector=self._connector)
        app.job_manager = _Attentive(self._connector)

        @app.task(name=WORK_TASK, retry=True)
        async def work(queue: str, station: str, lane: str) -> None:
            work = Work(Queue(queue), station, lane)
            if (wait := await handle(work)) is not None:
                await self._defer(replace(work, due=time.time() + wait))

        @app.task(name=WAKE_TASK)
        async def wake(queue: str, station: str, lane: str) -> None:
            await self._defer(Work(Queue(queue), station, lane))

        return app

    async def _defer(self, work: Work) -> None:
        job = job_for(work)
        if job.scheduled_at:
            # Each job of a waiting lane would otherwise set an alarm of its own.
            job = job.evolve(queueing_lock=f"{job.queue} {work.lane} {job.scheduled_at}")
        with suppress(AlreadyEnqueued):
            await self._jobs.defer_job_async(job)


class _Attentive(JobManager):
    """Closes gaps in a worker.

    It misses a notification that comes during a fetch, and gets none when a finished job frees a
    lock: both cost a poll's wait. And a job whose end it could not record keeps its lock for as
    long as the worker lives, so that worker has to stop.
    """

    _notify: NotificationCallback | None = None
    _news = False
    _failure: ConnectorException | None = None

    async def listen_for_jobs(
        self, *, on_notification: NotificationCallback, queues: Iterable[str] | None = None
    ) -> None:
        self._notify = on_notification
        await super().listen_for_jobs(on_notification=self._hear, queues=queues)

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:
        while self._failure is None:
            self._news = False
            # Two workers can reach for one lock, if its jobs were committed out of order.
            with suppress(UniqueViolation):
                if (job := await super().fetch_job(queues, worker_id)) or not self._news:
                    return job
        raise self._failure

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        await self._record(super().finish_job(job, status, delete_job))

    async def retry_job(self, *args: Any, **kwargs: Any) -> None:
        await self._record(super().retry_job(*args, **kwargs))

    async def _record(self, ending: Awaitable[None]) -> None:
        try:
            await _finish(ending)
        except ConnectorException as error:
            self._failure = error
        await self._hear(channel="", notification={"type": "job_inserted", "job_id": 0})

    async def _hear(self, *, channel: str, notification: Notification) -> None:
        self._news = True
        if self._notify:
            await self._notify(channel=channel, notification=notification)


async def _finish(ending: Awaitable[None]) -> None:
    """A job can be gone by now: its worker and a rescuer may both end it."""
    try:
        await ending
    except ConnectorException as error:
        if not isinstance(error.__cause__, psycopg.errors.RaiseException):
            raise


async def _commit_each_statement(connection: psycopg.AsyncConnection[Any]) -> None:
    """So a process that freezes holds no row of the queue."""
    await connection.set_autocommit(True)


def _reason(error: Exception) -> str:
    return first_line(error.__cause__ or error)
