"""Brings a database to the format that this program uses."""

from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine, inspect, text

from persistence.errors import CannotOpen

# Oldest first. Listed here so that an ordinary start need not import Alembic.
REVISIONS = ("0001",)


def bring_up_to_date(engine: Engine, lock_file: Path) -> None:
    with engine.connect() as connection:
        if _revision(connection) == REVISIONS[-1]:
            return
    with FileLock(lock_file), engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        if _revision(connection) != REVISIONS[-1]:
            _upgrade(connection)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise CannotOpen(
            f"This database has format {revision}, from a newer Hearout; this one knows formats "
            f"up to {REVISIONS[-1]}. Nothing was changed. Upgrade Hearout."
        )
    return revision


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "persistence:migrations")
    command.upgrade(config, "head")
