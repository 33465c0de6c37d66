import pytest

from tests.contract.conversations.office import Office, add_lunch


@pytest.fixture
async def office(platform):
    add_lunch()
    async with Office(platform).open() as opened:
        yield opened
