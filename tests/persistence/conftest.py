import pytest

from hearout.storage import open_database


@pytest.fixture
def database():
    with open_database() as database:
        yield database


@pytest.fixture
def empty_url(request, unmigrated, tmp_path):
    """Of a database that has never been opened, of the kind that the run is on."""
    if request.config.getoption("--database") == "sqlite":
        yield f"sqlite:///{tmp_path}/new.db"
    else:
        with request.getfixturevalue("cluster").database(migrated=False) as url:
            yield url
