"""Reads typed words as a choice in a menu or a confirmation. It does no I/O."""

from bots.conversation import phrasing
from bots.conversation.asks import Ask, Role
from bots.conversation.scene import Scene
from flowcharts.answers import yes_or_no

# After this long, a "yes" may as well be meant for an invitation or a reminder that came since.
_FRESH_SECONDS = 600


def in_view(scene: Scene) -> list[Ask]:
    """The menus and confirmations that typing can answer, newest first."""
    asked_last = scene.question.created if scene.question else 0
    newer = [ask for ask in reversed(scene.passing_asks) if ask.created >= asked_last]
    return [ask for ask in newer if not scene.replies_past(ask)]


def chosen_in(ask: Ask, text: str) -> str | None:
    """The action of the button that the words stand for."""
    reply, typed = ask.asked.reply, phrasing.words(text)
    for button in (*reply.options, *reply.buttons):
        names = (phrasing.words(button.label), phrasing.words(button.marker))
        if typed and typed in names and button.action in ask.asked.intents:
            return button.action
    if ask.asked.role is Role.CONFIRMATION and (agreed := yes_or_no(text)) is not None:
        return reply.options[0 if agreed else 1].action
    return None


def in_doubt(scene: Scene) -> Ask | None:
    """A confirmation that the message seems to answer, but not surely enough to act on."""
    ask = next((ask for ask in in_view(scene) if ask.asked.role is Role.CONFIRMATION), None)
    if ask is None:
        return None
    text = scene.incoming.text
    if chosen := chosen_in(ask, text):
        late = scene.row.created - ask.created > _FRESH_SECONDS
        return ask if late and ask.asked.intents[chosen].confirmed else None
    opens_like_one = yes_or_no(" ".join(phrasing.words(text[:20])[:1])) is not None
    return ask if opens_like_one else None
