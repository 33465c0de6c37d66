"""Prunes handled rows, and deletes runs that are past their retention."""

import asyncio
import logging
import time

from persistence import pruning
from persistence.database import Database
from persistence.errors import Unavailable

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3600


async def keep_tidy(database: Database, retention_days: int) -> None:
    """Runs until it is cancelled. It does no harm for several processes to do this."""
    while True:
        try:
            await tidy(database, retention_days, time.time())
        except Unavailable as error:
            logger.warning("%s", error)
        await asyncio.sleep(_EVERY_SECONDS)


async def tidy(database: Database, retention_days: int, now: float) -> None:
    await database.write(pruning.prune, now)
    if not retention_days:
        return
    if count := await database.write(pruning.expire_runs, now - retention_days * pruning.DAY):
        await asyncio.to_thread(database.erase_deleted)
        logger.info("Runs deleted after %s days: %s.", retention_days, count)
