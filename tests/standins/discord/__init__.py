"""Discord on loopback: its REST API, its gateway, and people who use its client."""

from tests.standins.discord.standin import DiscordStandIn

__all__ = ["DiscordStandIn"]
