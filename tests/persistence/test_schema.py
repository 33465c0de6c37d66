"""The stored format, and how a database gets it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import delete, text

from persistence import people, tables
from persistence.database import Database
from persistence.errors import CannotOpen
from persistence.schema import REVISIONS
from persistence.settings import DatabaseSettings
from studyfiles.environment import read


def test_the_migrations_make_what_the_tables_say(database):
    options = {"include_name": lambda name, *_: not (name or "").startswith("procrastinate_")}
    with database.transaction() as connection:
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, tables.metadata) == []


def test_the_listed_revisions_are_alembics():
    config = Config()
    config.set_main_option("script_location", "persistence:migrations")
    newest_first = ScriptDirectory.from_config(config).walk_revisions()
    assert tuple(script.revision for script in newest_first)[::-1] == REVISIONS


def test_an_id_is_never_used_again(database):
    with database.transaction(writing=True) as connection:
        first = people.enrol(connection, "slack", "U1", "Ann", 0)
        connection.execute(delete(tables.people))
    with database.transaction(writing=True) as connection:
        assert people.enrol(connection, "slack", "U1", "Ann", 0).id > first.id


def test_every_numbered_table_counts_up_on_sqlite(migrated_file):
    """Alembic's comparison does not look at this."""
    numbered = {t.name for t in tables.metadata.sorted_tables if t.autoincrement_column is not None}
    with closing(sqlite3.connect(migrated_file)) as file:
        counting = file.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'")
        assert {name for (name,) in counting} == numbered


def test_a_newer_database_is_refused(database):
    with database.transaction(writing=True) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CannotOpen, match=r"format 9999, from a newer Hearout.*Upgrade Hearout"):
        Database(read(DatabaseSettings).url)
    with database.transaction() as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_newer_file_is_left_byte_for_byte(tmp_path, migrated_file, journal):
    path = tmp_path / "newer.db"
    path.write_bytes(migrated_file.read_bytes())
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")
        file.execute(f"PRAGMA journal_mode = {journal}")
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match="newer Hearout"):
        Database(f"sqlite:///{path}")
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def start_together(url, count=4):
    """Each stores a person. Returns how many people there then are."""
    barrier = Barrier(count)

    def start(number):
        barrier.wait()
        with closing(Database(url)) as database, database.transaction(writing=True) as connection:
            people.enrol(connection, "slack", f"U{number}", "", 0)
            return connection.scalar(text("SELECT count(*) FROM people"))

    with ThreadPoolExecutor(count) as threads:
        return max(threads.map(start, range(count)))


def test_several_can_start_at_once(empty_url):
    assert start_together(empty_url) == 4


def test_several_can_start_at_once_on_postgres(cluster):
    with cluster.database(migrated=False) as url:
        assert start_together(url) == 4


@pytest.mark.parametrize(
    "url", ["mysql://ann:hunter2@db/x", "hunter2", "sqlite://", "x://a:hunter2"]
)
def test_a_url_of_another_kind_is_explained(url):
    with pytest.raises(CannotOpen, match="Write it like") as refusal:
        Database(url)
    assert "hunter2" not in str(refusal.value)
