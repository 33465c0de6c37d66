import pytest

from hearout.storage import open_database


@pytest.fixture
def database():
    with open_database() as opened:
        yield opened
