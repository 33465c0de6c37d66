import os
import shutil
from pathlib import Path

import pytest

from persistence import sqlite
from persistence.database import Database
from tests.economy import economy  # noqa: F401
from tests.persistence import cluster as postgres_cluster

SETTING_PREFIXES = ("SLACK_", "DISCORD_", "GOOGLE_", "GEMINI_", "OPENAI_", "HEAROUT_", "FLOWCHART_")
# These steer the tests, not the product.
KEPT_PREFIXES = ("HEAROUT_CORPORA", "HEAROUT_TEST_")
CORPORA = Path(os.environ["HEAROUT_CORPORA"]).resolve() if os.getenv("HEAROUT_CORPORA") else None


def pytest_addoption(parser):
    parser.addoption(
        "--database",
        choices=("sqlite", "postgresql"),
        default=os.getenv("HEAROUT_TEST_DATABASE") or "sqlite",
        help="What the tests store in. Default: HEAROUT_TEST_DATABASE, or else sqlite.",
    )


@pytest.fixture(autouse=True)
def _no_real_services(monkeypatch, tmp_path):
    """No test sees the developer's tokens, keys, `.env` or database."""
    for name in list(os.environ):
        if name.startswith(SETTING_PREFIXES) and not name.startswith(KEPT_PREFIXES):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _chosen_database(request, _no_real_services, monkeypatch, migrated_file):
    """Migrating takes longer than most tests, so a new database is a copy of a migrated one."""
    create = sqlite.create_privately

    def create_migrated(path):
        new = not path.exists()
        create(path)
        if new:
            shutil.copyfile(migrated_file, path)

    if "unmigrated" not in request.fixturenames:
        monkeypatch.setattr(sqlite, "create_privately", create_migrated)
    if request.config.getoption("--database") == "postgresql":
        request.getfixturevalue("on_postgres")


@pytest.fixture
def unmigrated():
    """A new SQLite file starts empty, as it does outside the tests."""


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "migrated.db"
    Database(f"sqlite:///{path}").close()
    return path


@pytest.fixture(scope="session")
def cluster():
    """Under pytest-xdist, each worker that needs one has its own."""
    if reason := postgres_cluster.missing():
        (pytest.fail if os.getenv("CI") else pytest.skip)(reason)
    with postgres_cluster.Cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(cluster):
    """Of a new, migrated database."""
    with cluster.database() as url:
        yield url


@pytest.fixture
def on_postgres(_no_real_services, postgres_url, monkeypatch):
    monkeypatch.setenv("HEAROUT_DATABASE_URL", postgres_url)


@pytest.fixture
def on_sqlite(_chosen_database, monkeypatch):
    """For a test of what only SQLite has, whichever database the run is on."""
    monkeypatch.delenv("HEAROUT_DATABASE_URL", raising=False)


@pytest.fixture(scope="session")
def corpora():
    if CORPORA is None:
        pytest.skip("Set HEAROUT_CORPORA to the folder of public charts and problems.")
    return CORPORA
