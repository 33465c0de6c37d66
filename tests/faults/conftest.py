import os

import pytest

# Freezing a process takes POSIX signals.
collect_ignore_glob = [] if os.name == "posix" else ["test_*.py"]


@pytest.fixture
def new_postgres(on_sqlite, cluster, monkeypatch):
    """Gives the cluster. The database is empty, so the processes race to migrate it."""
    with cluster.database(migrated=False) as url:
        monkeypatch.setenv("HEAROUT_DATABASE_URL", url)
        yield cluster
