"""What comes in from a platform and what goes out to it, in no platform's terms.

Ids are the platform's own, as strings. Times are seconds since 1970 by the platform's clock.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from agents.pipeline import File, Line

# These run on the operator's own machine, with the operator's rights.
LOCAL_PLATFORMS = ("terminal", "web")


class Room(StrEnum):
    """Who can read a place."""

    DIRECT = "direct"
    """A DM with the bot, a thread in one, or a terminal."""
    PRIVATE_THREAD = "private_thread"
    THREAD = "thread"
    """A thread that others can read, in any channel or group DM."""
    CHANNEL = "channel"
    """The main view of a channel. Only a slash command or a tap comes from here."""


@dataclass(frozen=True)
class Place:
    """A mention in a channel's main view comes from the THREAD that starts at that message."""

    platform: str
    installation: str
    """The workspace or server. A Discord DM is in none, and has ""."""
    channel: str
    """For a thread, the channel that it is in."""
    thread: str
    room: Room

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.channel}:{self.thread}"

    @property
    def local(self) -> bool:
        return self.platform in LOCAL_PLATFORMS

    @property
    def station(self) -> str:
        """Names the process that handles this place: `serve` for a platform, or one terminal."""
        return f"{self.platform}:{self.channel}" if self.local else self.platform

    @property
    def main(self) -> "Place":
        """The threads of a DM are one conversation with its main view."""
        return replace(self, thread="") if self.thread and self.room is Room.DIRECT else self


@dataclass(frozen=True)
class Sender:
    id: str
    name: str = ""
    """Empty if the event does not say."""
    outsider: bool = False
    """From another organisation, in a shared channel."""


class Named(StrEnum):
    USER = "user"
    CHANNEL = "channel"
    GROUP = "group"
    """A Slack user group or a Discord role."""


@dataclass(frozen=True)
class Mention:
    named: Named
    id: str


@dataclass(frozen=True)
class Attachment:
    name: str
    size: int
    address: str
    """Where the adapter can fetch it. Empty for a sticker."""


@dataclass(frozen=True)
class Interaction:
    """A slash command, tap or form, which can be answered for its sender's eyes only."""

    handle: str
    """Whatever the adapter needs to answer it, from any process."""
    expires: float
    awaits_reply: bool = False
    """The platform shows the sender a waiting sign until it is answered."""


class Gesture(StrEnum):
    MESSAGE = "message"
    EDIT = "edit"
    SLASH = "slash"
    """`text` is the command as it would be typed: "start Health intake"."""
    TAP = "tap"
    """A button or menu: `actions` are what was chosen."""
    FORM = "form"
    """`text` was typed into the form whose action is `actions[0]`."""


@dataclass(frozen=True)
class Incoming:
    key: str
    """The same each time that the platform sends this, and for nothing else on that platform.

    A message has its `message_id`; an edit adds its edit time; the rest have the interaction's id.
    """
    gesture: Gesture
    sender: Sender
    place: Place
    written: float
    text: str = ""
    """As typed: no entities, no link wrapping, and no mention of the bot."""
    message_id: str = ""
    """The message written or edited. Unique on the platform, as `Receipt.message_id` is."""
    replies_to: str = ""
    """The message that this one replies to, or that its thread hangs from."""
    mentions_bot: bool = False
    mentions_others: bool = False
    mentions: tuple[Mention, ...] = ()
    """Everyone and everything that `text` mentions but the bot. @channel is this channel."""
    mentionless: str = ""
    """`text` with those left out, if there are any."""
    attachments: tuple[Attachment, ...] = ()
    actions: tuple[str, ...] = ()
    interaction: Interaction | None = None
    in_turn: bool = False
    """Known to be written in answer to the last reply, whatever the clocks say: piped input."""

    @property
    def source(self) -> str:
        """The same for a message and its edits, and for nothing else on any platform."""
        written = self.gesture in (Gesture.MESSAGE, Gesture.EDIT)
        return f"{self.place.platform}:{self.message_id if written else self.key}"

    @property
    def addressed(self) -> bool:
        """It is for the bot, whatever else is going on in its place."""
        typed = self.gesture in (Gesture.MESSAGE, Gesture.EDIT)
        return not typed or self.mentions_bot or self.place.room is Room.DIRECT


@dataclass(frozen=True)
class Button:
    label: str
    """Of any length. An adapter that must cut it shows the whole label some other way."""
    action: str
    """Up to 40 ASCII characters, handed back in `Incoming.actions`."""
    marker: str = ""
    """What a person may type in place of tapping: "2", "B"."""


@dataclass(frozen=True)
class Reply:
    """One message, as the person sees it. An adapter splits it if the platform needs that."""

    lines: tuple[Line, ...]
    options: tuple[Button, ...] = ()
    """Two or three hundred: buttons when they are few, menus or a list when they are many."""
    several: bool = False
    """The person picks any number of the options, and sends them as one tap."""
    buttons: tuple[Button, ...] = ()
    """Up to five more, set apart from the options: "Skip", "Not this"."""
    form: str = ""
    """A typed answer is wanted. Where the bot cannot read messages, offer a form of this action."""
    points_to: Place | None = None
    """Shown after the lines as a link to that place."""
    files: tuple[File, ...] = ()


@dataclass(frozen=True)
class Receipt:
    message_id: str
    """The message that holds the reply's buttons: the last one, if it was split."""
    sent: float
    has_controls: bool = False
    """It shows buttons or menus."""
    handle: str = ""
    """Anything else that the adapter needs in order to edit it."""


@dataclass(frozen=True)
class Parcel:
    """A reply with its address."""

    key: str
    """Sixteen letters and digits, the same on every attempt."""
    reply: Reply
    place: Place
    interaction: Interaction | None = None
    """Answer this, for its sender's eyes only, and post nothing in the place."""
    replaces: Receipt | None = None
    """Rewrite that message, and post nothing new."""
    maybe_sent: bool = False
    """An earlier attempt may have got through: do not post it twice."""
