"""Which handler each verb has."""

from collections.abc import Awaitable, Callable, Mapping

from bots.conversation.intents import Intent, Verb
from bots.conversation.occasion import Occasion
from bots.conversation.verbs import (
    answering,
    code,
    ending,
    guessing,
    linking,
    menus,
    starting,
    steering,
)

HANDLERS: Mapping[Verb, Callable[[Occasion, Intent], Awaitable[bool]]] = {
    Verb.HELP: menus.help_,
    Verb.LIST: menus.list_,
    Verb.START: starting.start,
    Verb.RESUME: starting.resume,
    Verb.RESEARCH: guessing.research,
    Verb.CODE: code.code,
    Verb.STATUS: steering.status,
    Verb.BACK: steering.steer,
    Verb.SKIP: steering.steer,
    Verb.CHANGE: steering.steer,
    Verb.RESTART: ending.restart,
    Verb.PAUSE: ending.pause,
    Verb.CANCEL: ending.cancel,
    Verb.LINK: linking.link,
    Verb.ANSWER: answering.answer,
    Verb.PICK: answering.pick,
    Verb.HASTY: answering.hasty,
    Verb.CORRECT: answering.correct,
    Verb.GUESS: guessing.guess,
    Verb.NOT_THIS: ending.not_this,
    Verb.UNKNOWN_STUDY: guessing.unknown_study,
    Verb.MOVED: starting.moved,
    Verb.TELL: menus.tell,
    Verb.IGNORE: menus.ignore,
}
