"""Which handler each verb has."""

from collections.abc import Awaitable, Callable, Mapping

from bots.conversation.intents import Intent, Verb
from bots.conversation.occasion import Occasion
from bots.conversation.owners import (
    cards,
    closing,
    inviting,
    publishing,
    reading,
    sharing,
    uploading,
)
from bots.conversation.verbs import (
    answering,
    code,
    ending,
    guessing,
    linking,
    menus,
    personal,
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
    Verb.MY_DATA: personal.my_data,
    Verb.FORGET_ME: personal.forget_me,
    Verb.STOP_REMINDERS: personal.stop_reminders,
    Verb.PUBLISH: uploading.upload,
    Verb.DRAFT: uploading.draft,
    Verb.INVITE: inviting.invite,
    Verb.RESULTS: reading.results,
    Verb.REPORT: reading.report,
    Verb.CARDS: cards.cards,
    Verb.OWNERS: sharing.add_owners,
    Verb.CLOSE: closing.close,
    Verb.RELEASE: publishing.publish,
    Verb.REOPEN: closing.reopen,
    Verb.ACCEPT: cards.decide,
    Verb.DECLINE: cards.decide,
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
