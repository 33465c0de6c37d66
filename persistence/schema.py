"""Brings a database to the format that this program uses."""

from sqlalchemy import Connection, inspect, text

from persistence.errors import CannotOpen

# Oldest first. Listed here so that an ordinary start need not import Alembic.
REVISIONS = ("0001",)


def is_current(connection: Connection) -> bool:
    """Raises `CannotOpen` if the format is a newer one."""
    return _revision(connection) == REVISIONS[-1]


def bring_up_to_date(connection: Connection) -> None:
    """The caller holds a lock that keeps other processes from doing the same."""
    if not is_current(connection):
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
