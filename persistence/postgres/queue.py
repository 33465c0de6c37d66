"""Work as Procrastinate's jobs. A job holds only ids, and says no more than "look at this lane"."""

import math
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from procrastinate import SyncPsycopgConnector
from procrastinate.jobs import Job
from procrastinate.manager import JobManager
from procrastinate.schema import SchemaManager
from sqlalchemy import Connection, text

from persistence.work import Queue, Work

# Stored in jobs, so the names are final.
WORK_TASK, WAKE_TASK = "hearout.work", "hearout.wake"

# It has no pool: it is always given the connection to use.
_DEFERRER = JobManager(SyncPsycopgConnector())
_APPLIED = text("SELECT obj_description(to_regclass('procrastinate_jobs'), 'pg_class')")
_INSTALLED = text("SELECT to_regclass('procrastinate_jobs') IS NOT NULL")
_LOCKS = text("SELECT DISTINCT lock FROM procrastinate_jobs WHERE lock IS NOT NULL")


def queue_name(queue: Queue, station: str) -> str:
    return f"hearout.{queue}.{station}"


def job_for(work: Work) -> Job:
    """A job that is not yet due takes no lock, since it would hold up every job behind it."""
    later = work.due > time.time()
    return Job(
        queue=queue_name(work.queue, work.station),
        task_name=WAKE_TASK if later else WORK_TASK,
        task_kwargs={"queue": work.queue.value, "station": work.station, "lane": work.lane},
        lock=None if later else _lock(work),
        queueing_lock=None,
        # In whole seconds, so that a thousand reminders make a few jobs.
        scheduled_at=datetime.fromtimestamp(math.ceil(work.due), UTC) if later else None,
    )


def defer(connection: Connection, announced: Iterable[Work]) -> None:
    jobs = {(j.queue, j.task_kwargs["lane"], j.scheduled_at): j for j in map(job_for, announced)}
    if jobs:
        _DEFERRER.batch_defer_jobs(list(jobs.values()), connection.connection.driver_connection)


def without_job(connection: Connection, waiting: list[Work]) -> list[Work]:
    locks = set(connection.scalars(_LOCKS)) if waiting else set()
    return [work for work in waiting if _lock(work) not in locks]


def _lock(work: Work) -> str:
    return f"hearout.{work.queue}.{work.lane}"


def is_current(connection: Connection) -> bool:
    return bool(connection.scalar(_INSTALLED)) and not _migrations_due(connection)


def bring_up_to_date(connection: Connection) -> None:
    """Procrastinate keeps no record of its migrations, so a comment on its table names the last."""
    if is_current(connection):
        return
    installed = connection.scalar(_INSTALLED)
    due = [path.read_text(encoding="utf-8") for path in _migrations_due(connection)]
    scripts = due if installed else [SchemaManager.get_schema()]
    scripts.append(f"COMMENT ON TABLE procrastinate_jobs IS '{_migrations()[-1].name}'")
    for script in scripts:
        connection.exec_driver_sql(script, execution_options={"no_parameters": True})


def _migrations() -> list[Path]:
    return sorted(Path(SchemaManager.get_migrations_path()).glob("*.sql"))


def _migrations_due(connection: Connection) -> list[Path]:
    """None, if the tables are another application's: it keeps them up to date itself."""
    applied = connection.scalar(_APPLIED)
    return [path for path in _migrations() if applied and path.name > applied]
