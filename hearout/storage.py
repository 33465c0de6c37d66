"""Opens the database that the settings name."""

from contextlib import AbstractContextManager, closing

from hearout.settings import read
from persistence.database import Database
from persistence.settings import DatabaseSettings


def open_database() -> AbstractContextManager[Database]:
    return closing(Database(read(DatabaseSettings).url))
