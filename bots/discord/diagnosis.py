"""What Discord says of the bot's setup."""

from bots.discord.adapter import DiscordAdapter
from bots.discord.application import Application
from bots.discord.settings import DiscordSettings

ANY_APPLICATION = Application(
    id="APPLICATION_ID",
    name="",
    reads_messages=False,
    lists_members=False,
    has_interactions_endpoint=False,
)
"""For an invitation link that the operator completes."""


async def examine(settings: DiscordSettings) -> Application:
    """One attempt, without joining the gateway. Raises `CannotStart` or `TryLater`."""
    adapter = DiscordAdapter(settings)
    try:
        return await adapter.application()
    finally:
        await adapter.close()
