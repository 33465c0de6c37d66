"""An interaction's first response, which cannot wait for the conversation."""

import asyncio
import logging

import discord
from discord import InteractionResponseType as Response
from discord.http import Route

from bots.conversation.adapter import Desk, TryLater, Unreachable
from bots.discord import PLATFORM, controls, limits, slash
from bots.discord.errors import Code, Refused, plain_errors
from bots.discord.patience import keep_trying
from bots.discord.rest import TIMEOUT
from bots.discord.wire import Json

log = logging.getLogger(__name__)

RETRIES = 3
"""These fit inside the three seconds."""


async def defer(event: discord.Interaction) -> bool:
    """A command shows its sender a waiting sign, a tap shows nothing. False if it is too late."""
    if event.type is discord.InteractionType.application_command:
        privately = {"flags": discord.MessageFlags.ephemeral.flag}
        return await _respond(event, Response.deferred_channel_message, privately)
    return await _respond(event, Response.deferred_message_update)


async def open_form(event: discord.Interaction, button_id: str) -> None:
    question = event.message.content if event.message else ""
    await _respond(event, Response.modal, controls.form(button_id, question))


async def suggest(event: discord.Interaction, desk: Desk) -> None:
    try:
        async with asyncio.timeout(limits.FIRST_RESPONSE_SECONDS - 1):
            titles = await desk.study_titles(
                PLATFORM, str(event.guild_id or ""), str(event.user.id)
            )
    except Exception as error:
        log.warning("Could not list studies for autocomplete (%s).", type(error).__name__)
        titles = []
    choices = slash.suggestions(event.data or {}, titles)
    await _respond(event, Response.autocomplete_result, {"choices": choices})


async def _respond(event: discord.Interaction, kind: Response, data: Json | None = None) -> bool:
    # Under these names, each interaction gets a rate-limit bucket of its own and waits for none.
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=event.id, webhook_token=event.token)
    body = {"type": kind.value} | ({"data": data} if data else {})

    async def attempt() -> None:
        with plain_errors():
            await event.client.http.request(route, json=body, timeout=TIMEOUT)

    try:
        await keep_trying(f"respond to interaction {event.id}", attempt, retries=RETRIES)
    except (TryLater, Unreachable) as error:
        if isinstance(error, Refused) and error.code == Code.ALREADY_ACKNOWLEDGED:
            return True
        log.warning("Could not respond to interaction %s: %s", event.id, error)
        return False
    return True
