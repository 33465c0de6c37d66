"""Sends each lane's replies in order, and tries again until they are through."""

import logging
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection

from bots.engine import metrics, stored
from bots.engine.envelope import Envelope, reply_of
from bots.engine.services import Services
from bots.engine.stored import derived_key
from bots.messages import Parcel, Place, Receipt, Room
from bots.messages.adapter import Adapter, DmsRestricted, Opening, TryLater, Unreachable
from bots.wording import say
from languages.sentences import render
from persistence import asks, first_dms, outbox
from persistence.records import OutboxRow, QueueStatus

logger = logging.getLogger(__name__)

# With waits that double up to a minute, a reply outlasts an outage of about an hour.
MOST_ATTEMPTS = 64
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 60
_ORIGINAL_POLL = 0.2
_CLOCKS_DIFFER = 60
"""The most seconds by which this host's clock is taken to be ahead of a platform's."""


class Delivery:
    def __init__(self, services: Services, on_settled: Callable[[str], None]) -> None:
        """`on_settled` is told whose reply has been delivered or given up."""
        self._database = services.database
        self._adapters = services.adapters
        self._clock = services.clock
        self._on_settled = on_settled
        self._started = self._clock()
        self._in_doubt: set[str] = set()

    async def send_next(self, lane: str) -> float | None:
        """Returns how long to wait before the lane's next reply, or None if it has none."""
        rows = await self._database.read(outbox.next_two, lane)
        if not rows or rows[0].station not in self._adapters:
            return None
        row = rows[0]
        if (wait := row.due - self._clock()) > 0:
            return wait
        # An attempt that was cut short, by a crash or a database fault, was never counted.
        maybe_sent = row.attempts > 0 or row.created < self._started or row.key in self._in_doubt
        if not await self._note_attempt(row):
            return 0
        try:
            receipt = await self._send(row, stored.load(Envelope, row.body), maybe_sent)
        except _OriginalPending:
            self._in_doubt.discard(row.key)
            return _ORIGINAL_POLL
        except Exception as error:
            await self._note_failure(row, error)
            return 0
        await self._database.write_alongside(_note_sent, row.key, receipt)
        metrics.REPLIES_SENT.inc()
        self._in_doubt.discard(row.key)
        self._on_settled(row.person_id or "")
        return 0 if len(rows) > 1 else None

    async def _note_attempt(self, row: OutboxRow) -> bool:
        """Where another process may take over, it has to learn of the attempt from the row."""
        if self._database.server and not stored.load(Envelope, row.body).replaces:
            return await self._database.write_alongside(outbox.note_attempt, row)
        self._in_doubt.add(row.key)
        return True

    async def _send(self, row: OutboxRow, envelope: Envelope, maybe_sent: bool) -> Receipt | None:
        adapter = self._adapters[row.station]
        if envelope.replaces:
            if original := await self._receipt(envelope.replaces):
                await adapter.send(
                    Parcel(row.key, envelope.reply, envelope.place, replaces=original)
                )
            return None
        after = await self._earliest_attempt(row) if maybe_sent else 0
        parcel = Parcel(row.key, envelope.reply, envelope.place, maybe_sent=maybe_sent, after=after)
        if envelope.private:
            return await _whisper(adapter, parcel, envelope, self._clock())
        if envelope.under:
            if (above := await self._receipt(envelope.under)) is None:
                raise Unreachable("the message above it was never posted")
            parcel = replace(parcel, place=above.thread(parcel.place))
        return await adapter.send(parcel)

    async def _earliest_attempt(self, row: OutboxRow) -> float:
        """Nothing was tried before the reply was queued, or before the one ahead had gone out."""
        ahead = await self._database.read(outbox.last_receipt, row.lane)
        return max(row.created - _CLOCKS_DIFFER, stored.load(Receipt, ahead).sent if ahead else 0)

    async def _receipt(self, key: str) -> Receipt | None:
        original = await self._database.read(outbox.sending, key)
        if original and original.status == QueueStatus.PENDING:
            raise _OriginalPending
        return stored.load(Receipt, original.receipt) if original and original.receipt else None

    async def _note_failure(self, row: outbox.DueReply, error: Exception) -> None:
        metrics.DELIVERY_FAILURES.labels(metrics.cause(error)).inc()
        if isinstance(error, DmsRestricted):
            await self._database.write(first_dms.note_restriction, row.station, self._clock())
        if not isinstance(error, TryLater | Unreachable):
            logger.error("Sending reply %s failed.", row.key, exc_info=error)
        if isinstance(error, TryLater) and row.attempts + 1 < MOST_ATTEMPTS:
            wait = error.after or min(_FIRST_WAIT * 2**row.attempts, _LONGEST_WAIT)
            logger.info("Reply %s waits %.1f s: %s", row.key, wait, error)
            await self._database.write_alongside(outbox.postpone, row, self._clock() + wait)
        elif isinstance(error, TryLater | Unreachable) or row.attempts:
            reason = error if isinstance(error, TryLater | Unreachable) else type(error).__name__
            logger.warning("Reply %s is set aside: %s", row.key, reason)
            await self._database.write_alongside(_note_lost, row)
            self._on_settled(row.person_id or "")
        else:
            await self._database.write_alongside(outbox.postpone, row, self._clock() + _FIRST_WAIT)
        self._in_doubt.discard(row.key)


class _OriginalPending(Exception):
    """A reply waits for the message that it rewrites or goes under."""


async def _whisper(adapter: Adapter, parcel: Parcel, envelope: Envelope, now: float) -> Receipt:
    """A private reply falls back only to a private place."""
    key, interaction, near = parcel.key, envelope.interaction, envelope.place
    if interaction and interaction.expires > now:
        try:
            return await adapter.send(replace(parcel, interaction=interaction))
        except Unreachable:
            logger.info("The interaction of reply %s cannot be answered.", key)
    has_threads = adapter.has_private_threads and near.channel
    rooms = [Room.DIRECT, Room.PRIVATE_THREAD] if has_threads else [Room.DIRECT]
    for room in rooms:
        try:
            place = await _private_place(adapter, key, envelope, room)
            return await adapter.send(replace(parcel, place=place))
        except Unreachable:
            continue
    if near.room is not Room.CHANNEL:
        notice = reply_of(say("place.none_private"), envelope.reply.language)
        await adapter.send(replace(parcel, key=derived_key(key, "notice"), reply=notice))
    raise Unreachable("no private place can be had")


async def _private_place(adapter: Adapter, key: str, envelope: Envelope, room: Room) -> Place:
    if envelope.place.room is Room.DIRECT:
        return envelope.place
    title = render(say("place.whisper_title"), envelope.reply.language)
    opens_with = "" if room is Room.DIRECT else say("place.whisper_opening")
    first_line = render(opens_with, envelope.reply.language)
    opening = Opening(
        derived_key(key, room), room, envelope.user, envelope.place, title, first_line
    )
    return await adapter.open(opening)


def _note_sent(connection: Connection, key: str, receipt: Receipt | None) -> None:
    if receipt is None:
        outbox.finish(connection, key, None, None)
        return
    outbox.finish(connection, key, receipt.message_id, stored.dump(receipt))
    asks.note_seen(connection, key, receipt.sent, receipt.has_controls)


def _note_lost(connection: Connection, row: OutboxRow) -> None:
    """A question that was never shown is not open, and is asked again when the person writes."""
    if outbox.set_aside(connection, row):
        asks.close(connection, [row.key])
