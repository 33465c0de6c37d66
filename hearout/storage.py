"""Opens the database that the settings name."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from filelock import FileLock, Timeout

from hearout.failures import fail
from persistence.database import Database
from persistence.settings import DatabaseSettings
from persistence.sqlite import Sqlite
from studyfiles.environment import read


def open_database() -> AbstractContextManager[Database]:
    return closing(Database(read(DatabaseSettings).url))


@contextmanager
def not_being_served(database: Database, otherwise: str) -> Iterator[None]:
    """Keeps `serve` away from a SQLite database, or fails if one is there already."""
    if not isinstance(database.store, Sqlite):
        yield
        return
    lock = FileLock(database.store.lock_file("serve"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        fail(otherwise)
    try:
        yield
    finally:
        lock.release()
