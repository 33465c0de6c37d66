"""Opens the database, and runs each transaction off the event loop."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, OperationalError

from persistence.errors import CannotOpen, Unavailable
from persistence.schema import bring_up_to_date

P = ParamSpec("P")
T = TypeVar("T")

# Another process's write takes milliseconds, and a migration or VACUUM seconds.
BUSY_SECONDS = 15


class Database:
    """A query is a plain function of a connection. `read` and `write` give it a transaction."""

    def __init__(self, url: str) -> None:
        self.path = _sqlite_path(url)
        self._engine = create_engine(
            make_url("sqlite://").set(database=str(self.path)),
            connect_args={"timeout": BUSY_SECONDS},
            # Errors are logged, and the parameters are people's words.
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)
        try:
            _create_privately(self.path)
            bring_up_to_date(self._engine, self.lock_file("migrations"))
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except (OSError, DatabaseError) as error:
            self._engine.dispose()
            cause = error.orig if isinstance(error, DatabaseError) else error.strerror
            raise CannotOpen(
                f"Cannot open the database {self.path}: {cause}. "
                "Set HEAROUT_DATABASE_URL to a SQLite file in a folder that you can write to."
            ) from None
        # SQLite has one writer at a time, and a second thread only adds hand-offs.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")

    def lock_file(self, purpose: str) -> Path:
        return self.path.with_name(f"{self.path.name}.{purpose}.lock")

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._off_loop(False, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._off_loop(True, lambda connection: query(connection, *args, **kwargs))

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """For code that is not async. It commits unless the block raises."""
        try:
            with self._engine.begin() as connection:
                # A transaction that reads first and writes later fails at once if another process
                # wrote in between, however long the busy timeout.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        except OperationalError as error:
            raise Unavailable(f"The database {self.path} cannot be used: {error.orig}.") from error

    def erase_deleted(self) -> None:
        """Deleted words stay in the file's free pages and in its log until both are rewritten."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def _off_loop(self, writing: bool, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self.transaction(writing=writing) as connection:
                return query(connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


def _sqlite_path(url: str) -> Path:
    try:
        parsed = make_url(url)
    except ArgumentError:
        parsed = None
    if parsed and parsed.get_backend_name() == "sqlite" and parsed.database not in (None, ""):
        return Path(str(parsed.database)).expanduser().resolve()
    raise CannotOpen(
        "HEAROUT_DATABASE_URL does not name a SQLite file. "
        "Write it like sqlite:///data/hearout.db, or remove it to use the folder .hearout."
    )


def _create_privately(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # We say BEGIN ourselves.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
