"""Advisory locks. PostgreSQL frees each when its holder dies, or has been silent for too long."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from enum import IntEnum
from typing import Any

import psycopg

from persistence.postgres.address import Address, first_line

logger = logging.getLogger(__name__)

# A frozen process keeps its connections. A live one is never this slow between two statements.
SILENT_SECONDS = 5
_PING_SECONDS = 1.0
# Losing the gateway costs a new session with Discord, which counts them, so this is more patient.
_HOLDER_SILENT_SECONDS = 10


class Lock(IntEnum):
    """Their keys spell "hearout" and a number. Every version must agree on them."""

    MIGRATIONS = int.from_bytes(b"hearout\x01")
    WRITING = int.from_bytes(b"hearout\x02")
    RESCUING = int.from_bytes(b"hearout\x03")
    GATEWAY = int.from_bytes(b"hearout\x04")


async def when_holding(
    address: Address, lock: Lock, work: Callable[[], Coroutine[Any, Any, None]]
) -> None:
    """Runs `work` to its end, but only while this process holds the lock.

    If the lock is lost, `work` is cancelled, and begun again once the lock is regained.
    """
    complained = False
    while True:
        try:
            connecting = psycopg.AsyncConnection.connect(address.conninfo, autocommit=True)
            async with await connecting as connection:
                complained = False
                await _acquire(connection, lock)
                logger.info("This process holds the %s.", lock.name.lower())
                return await _work_while_connected(connection, work)
        except psycopg.Error as error:
            if not complained:
                logger.warning(
                    "The %s lock is out of reach: %s.", lock.name.lower(), first_line(error)
                )
            complained = True
        await asyncio.sleep(_PING_SECONDS)


async def _acquire(connection: psycopg.AsyncConnection[Any], lock: Lock) -> None:
    await connection.execute(f"SET idle_session_timeout = '{_HOLDER_SILENT_SECONDS}s'")
    while True:
        asked = await connection.execute("SELECT pg_try_advisory_lock(%s)", [lock.value])
        if await asked.fetchone() == (True,):
            return
        await asyncio.sleep(_PING_SECONDS)


async def _work_while_connected(
    connection: psycopg.AsyncConnection[Any], work: Callable[[], Coroutine[Any, Any, None]]
) -> None:
    task = asyncio.create_task(work())
    try:
        while not (await asyncio.wait([task], timeout=_PING_SECONDS))[0]:
            await connection.execute("SELECT 1")
        task.result()
    finally:
        task.cancel()
        await asyncio.wait([task])
