"""Posts, answers and rewrites replies, each once."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from discord import MessageFlags, MessageType
from discord.http import Route
from discord.utils import snowflake_time

from bots.discord import limits
from bots.discord.errors import Code, DiscordRefusal
from bots.discord.outgoing import Part, parts, parts_within
from bots.discord.responding import Deferrals
from bots.discord.rest import Rest
from bots.discord.threads import Threads
from bots.discord.wire import Json, channel_of
from bots.messages import Interaction, Parcel, Place, Receipt, Room
from bots.messages.adapter import TryLater, Unreachable

HISTORY_TO_SEARCH = 100
"""One page. Replies to a place go out in order, so an earlier attempt is the bot's last post."""


@dataclass(frozen=True)
class Whereabouts:
    """Where a reply's messages are. It is stored, as a receipt's handle."""

    channel: str
    """The thread, channel or DM that holds them."""
    token: str = ""
    """The interaction that they answer, if they are ephemeral."""
    earlier: Sequence[str] = ()
    """The messages before the last, if the reply was split."""
    format: int = 1


class Posting:
    def __init__(self, rest: Rest, threads: Threads, deferrals: Deferrals) -> None:
        self._rest = rest
        self._threads = threads
        self._deferrals = deferrals

    async def send(self, parcel: Parcel) -> Receipt:
        if parcel.replaces:
            return await self._rewrite(parcel, parcel.replaces)
        if parcel.interaction:
            return await self._answer_once_deferred(parcel, parcel.interaction)
        place = parcel.place
        try:
            return await self._post(parcel, channel_of(place))
        except DiscordRefusal as refusal:
            if refusal.code != Code.UNKNOWN_CHANNEL or place.room is not Room.THREAD:
                raise
        has_thread = await self._threads.start_under(place, language=parcel.reply.language)
        return await self._post(parcel, place.thread if has_thread else place.channel)

    async def _post(self, parcel: Parcel, channel: str) -> Receipt:
        place = parcel.place
        messages = parts(parcel.reply, reads_typing=await self._reads_typing(place, channel))
        posted = []
        if parcel.maybe_sent:
            posted = await self._posted_long_ago(messages, channel, parcel.after)
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel)
        for part in messages[len(posted) :]:
            body = part.body() | {"nonce": f"{parcel.key}-{len(posted)}", "enforce_nonce": True}
            if channel != channel_of(place):
                body["message_reference"] = {"message_id": place.thread}
            posted.append((await self._rest.call(route, body, files=part.files))["id"])
        return _receipt(posted, messages, Whereabouts(channel))

    async def _posted_long_ago(
        self, messages: Sequence[Part], channel: str, after: float
    ) -> list[str]:
        """The first parts, where an earlier attempt posted them and their nonces may have lapsed.

        History shows no nonce, so the text has to do. Fresh posts are left to the nonce, which
        can tell this reply from the same words said just before.
        """
        route = Route("GET", "/channels/{channel_id}/messages", channel_id=channel)
        try:
            history = await self._rest.call(route, query={"limit": HISTORY_TO_SEARCH})
        except DiscordRefusal:
            return []
        bot = await self._rest.user_id()
        own = [p for p in reversed(history) if _is_post_by(p, bot) and _sent(p["id"]) > after]
        for count in range(min(len(own), len(messages)), 0, -1):
            if all(map(Part.is_shown_by, messages, own[-count:])):
                lapsed = time.time() - limits.NONCE_SECONDS
                return [post["id"] for post in own[-count:] if _sent(post["id"]) < lapsed]
        return []

    async def _answer_once_deferred(self, parcel: Parcel, interaction: Interaction) -> Receipt:
        """If another process holds the gateway, only Discord can say that it is too soon."""
        await self._deferrals.wait_for(interaction.handle)
        try:
            return await self._answer(parcel, interaction)
        except DiscordRefusal as refusal:
            age = time.time() - (interaction.expires - limits.INTERACTION_SECONDS)
            if refusal.code == Code.UNKNOWN_WEBHOOK and age < limits.FIRST_RESPONSE_SECONDS:
                raise TryLater("The interaction has no first response yet") from None
            raise

    async def _answer(self, parcel: Parcel, interaction: Interaction) -> Receipt:
        if interaction.expires <= time.time():
            raise Unreachable("The interaction has expired")
        where = Whereabouts(channel_of(parcel.place), interaction.handle)
        reads_typing = await self._reads_typing(parcel.place, where.channel)
        messages = parts(parcel.reply, reads_typing=reads_typing)
        posted = []
        if interaction.awaits_reply:
            sign = await self._rest.call(await self._message("GET", where, "@original"))
            if sign.get("flags", 0) & MessageFlags.loading.flag:
                posted.append((await self._edit(where, "@original", messages[0]))["id"])
            elif parcel.maybe_sent and messages[0].is_shown_by(sign):
                posted.append(sign["id"])
        route = await self._webhook("POST", where)
        for part in messages[len(posted) :]:
            body = part.body(ephemeral=True)
            posted.append((await self._rest.call(route, body, files=part.files))["id"])
        return _receipt(posted, messages, where)

    async def _rewrite(self, parcel: Parcel, old: Receipt) -> Receipt:
        stored = json.loads(old.handle) if old.handle else {"channel": channel_of(parcel.place)}
        where = Whereabouts(**stored)
        reads_typing = await self._reads_typing(parcel.place, where.channel)
        posted = [*where.earlier, old.message_id]
        messages = parts_within(len(posted), parcel.reply, reads_typing=reads_typing)
        surplus, kept = posted[: -len(messages)], posted[-len(messages) :]
        for message_id, part in zip(kept, messages, strict=True):
            await self._edit(where, message_id, part)
        for message_id in surplus:
            await self._delete(where, message_id)
        return _receipt(kept, messages, where)

    async def _edit(self, where: Whereabouts, message_id: str, part: Part) -> Json:
        route = await self._message("PATCH", where, message_id)
        try:
            edited: Json = await self._rest.call(route, part.body(), files=part.files)
        except DiscordRefusal as refusal:
            if refusal.code != Code.THREAD_ARCHIVED:
                raise
            await self._threads.reopen(where.channel)
            edited = await self._rest.call(route, part.body(), files=part.files)
        return edited

    async def _delete(self, where: Whereabouts, message_id: str) -> None:
        try:
            await self._rest.call(await self._message("DELETE", where, message_id))
        except DiscordRefusal as refusal:
            if refusal.code != Code.UNKNOWN_MESSAGE:
                raise

    async def _reads_typing(self, place: Place, channel: str) -> bool:
        if place.room is Room.DIRECT:
            return True
        return channel == place.thread and (await self._rest.application()).reads_messages

    async def _message(self, method: str, where: Whereabouts, message_id: str) -> Route:
        if where.token:
            # Discord wants the @ of "@original" as it is, and `Route` would quote it.
            tail = "/messages/" + ("@original" if message_id == "@original" else "{message_id}")
            return await self._webhook(method, where, tail, message_id)
        path = "/channels/{channel_id}/messages/{message_id}"
        return Route(method, path, channel_id=where.channel, message_id=message_id)

    async def _webhook(
        self, method: str, where: Whereabouts, tail: str = "", message_id: str = ""
    ) -> Route:
        return Route(
            method,
            "/webhooks/{webhook_id}/{webhook_token}" + tail,
            webhook_id=(await self._rest.application()).id,
            webhook_token=where.token,
            message_id=message_id,
        )


def _is_post_by(message: Json, author: str) -> bool:
    """Notices such as "added Ana to the thread" have the bot as their author too."""
    written = message["type"] in (MessageType.default.value, MessageType.reply.value)
    return written and message["author"]["id"] == author


def _sent(message_id: str) -> float:
    return snowflake_time(int(message_id)).timestamp()


def _receipt(posted: Sequence[str], messages: Sequence[Part], where: Whereabouts) -> Receipt:
    return Receipt(
        message_id=posted[-1],
        sent=_sent(posted[-1]),
        has_controls=any(part.rows for part in messages),
        handle=json.dumps(asdict(replace(where, earlier=posted[:-1]))),
    )
