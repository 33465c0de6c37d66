"""What discord.py keeps for the whole process: its addresses and its logs."""

import logging
import re

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bots.discord.settings import DiscordSettings

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s]+")


def configure(settings: DiscordSettings) -> None:
    Route.BASE = settings.api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    # It would warn every operator that voice libraries are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    for name in ("discord.http", "discord.gateway", "discord.state"):
        logging.getLogger(name).addFilter(_without_secrets)


def _without_secrets(record: logging.LogRecord) -> bool:
    """Its debug lines hold whole messages, and its warnings hold addresses with tokens in them."""
    if record.levelno <= logging.DEBUG:
        return False
    record.msg, record.args = _INTERACTION_TOKEN.sub(r"\1…", record.getMessage()), None
    return True
