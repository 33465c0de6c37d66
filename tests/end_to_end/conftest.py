import pytest

from tests.standins.discord import DiscordStandIn
from tests.standins.slack import SlackStandIn


@pytest.fixture
async def slack():
    async with SlackStandIn() as stand_in:
        yield stand_in
    assert stand_in.refused == []


@pytest.fixture
async def discord():
    async with DiscordStandIn() as stand_in:
        yield stand_in
    assert stand_in.refused == []
