"""What goes out to a platform."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from agents.pipeline import File, Style
from bots.messages.incoming import Interaction
from bots.messages.places import Place, Room
from languages.sentences import ENGLISH
from studyfiles.marks import Mark, Span

LONGEST_SCALE = 20
"""Four rows of five buttons. A scale with more points is shown as other options are."""
_LINKABLE = ("http://", "https://", "mailto:")


@dataclass(frozen=True)
class Stretch:
    """Words that are all marked alike."""

    text: str
    marks: frozenset[Mark] = frozenset()
    address: str = ""
    """Where they link to, if they do."""


@dataclass(frozen=True)
class Paragraph:
    """A `Line` in its reader's language. Its text is plain, and is never read as markup."""

    text: str
    style: Style = Style.PLAIN
    spans: tuple[Span, ...] = ()

    def part(self, start: int, end: int) -> "Paragraph":
        """`text[start:end]`, with what there is of the spans in it."""
        spans = tuple(
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
            if span.start < end and span.end > start
        )
        return Paragraph(self.text[start:end], self.style, spans)

    def stretches(self) -> list[Stretch]:
        """The whole text, cut wherever a span starts or ends."""
        size = len(self.text)
        edges = {0, size, *(min(at, size) for span in self.spans for at in (span.start, span.end))}
        stretches = []
        for start, end in pairwise(sorted(edges)):
            over = [span for span in self.spans if span.start <= start < span.end]
            links = (span.address for span in over if span.address.lower().startswith(_LINKABLE))
            marks = frozenset(span.mark for span in over) - {Mark.LINK}
            stretches.append(Stretch(self.text[start:end], marks, next(links, "")))
        return stretches


class Tone(StrEnum):
    PLAIN = "plain"
    GREEN = "green"
    RED = "red"


@dataclass(frozen=True)
class TextBox:
    """The one field of a small form."""

    label: str
    """Such as "Why?". Discord cuts it at 45 characters."""
    required: bool = False


@dataclass(frozen=True)
class Button:
    label: str
    """Of any length. An adapter that must cut it shows the whole label some other way."""
    action: str
    """Up to 40 ASCII characters, handed back in `Incoming.actions`."""
    marker: str = ""
    """What a person may type in place of tapping: "2", "B"."""
    tone: Tone = Tone.PLAIN
    opens: TextBox | None = None
    """For one of `Reply.buttons`: a tap opens this form, and only sending it comes in, as a FORM.

    The terminal and the web page have no forms, so there it is a button like any other.
    """


@dataclass(frozen=True)
class Reply:
    """One message, as the person sees it. An adapter splits it if the platform needs that."""

    lines: tuple[Paragraph, ...]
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
    scale: bool = False
    """The options are the points of a scale, each one tap away if there are up to 20."""
    language: str = ENGLISH
    """For the few words that an adapter adds, such as a menu's placeholder."""
    wants_file: bool = False
    """The `form` takes files in place of words."""

    @property
    def is_short_scale(self) -> bool:
        return self.scale and not self.several and len(self.options) <= LONGEST_SCALE

    @property
    def marked_options(self) -> tuple[Button, ...]:
        """For a list, in which each needs a marker."""
        numbered = enumerate(self.options, 1)
        return tuple(replace(it, marker=it.marker or str(number)) for number, it in numbered)


@dataclass(frozen=True)
class Receipt:
    message_id: str
    """The message that holds the reply's buttons: the last one, if it was split."""
    sent: float
    has_controls: bool = False
    """It shows buttons or menus."""
    handle: str = ""
    """Anything else that the adapter needs in order to edit it."""
    files_refused: str = ""
    """The platform's error, if the words went out with a note in place of their files."""

    def thread(self, place: Place) -> Place:
        """The thread under this message, which was sent to `place`.

        Send there as to any place: the first post opens the thread. What people write in it comes
        from this same place. Threads do not nest, so under a post in one it is `place` itself.
        """
        if place.room is not Room.CHANNEL:
            return place
        # A thread has its message's id, less the channel that Slack's ids start with.
        return replace(place, thread=self.message_id.rpartition(":")[2], room=Room.THREAD)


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
    after: float = 0
    """A post from this time or before is no such attempt, though it may have the same words."""
