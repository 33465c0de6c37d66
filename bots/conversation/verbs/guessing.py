"""Finds what someone wants when they name no study, or only a subject."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from agents.drafting import draft_goals
from agents.model_failure import ModelFailed
from agents.model_settings import Agent
from agents.pipeline import Kind
from agents.routing import choose
from bots.conversation import phrasing
from bots.conversation.commands import say
from bots.conversation.draft import Choice, note
from bots.conversation.intents import Intent, Verb
from bots.conversation.occasion import Occasion
from bots.conversation.verbs import code
from bots.conversation.verbs.menus import offer_studies
from bots.conversation.verbs.starting import is_ready, start_study
from bots.studies.access import scope_of
from bots.studies.catalogue import GENERAL, Entry, partly_named
from goals.detection import detect
from goals.goal_set import GoalSet

# A subject becomes the title of a study.
_LONGEST_TOPIC = 200


async def guess(occasion: Occasion, intent: Intent) -> bool:
    scene = occasion.scene
    if phrasing.is_thanks(intent.text) and (scene.run or scene.unfinished):
        occasion.draft.tell(say("general.welcome"))
        return True
    for attempt in _ATTEMPTS:
        if await attempt(occasion, intent.text):
            return True
    run = scene.run
    if run and run.kind == Kind.CODE:
        revise = Intent(Verb.ANSWER, intent.text, run.id)
        occasion.draft.extras.append(Choice(say("buttons.change_the_code"), revise))
    may_be_an_answer = scene.unfinished and not occasion.draft.is_exposed(scene.place)
    await offer_studies(occasion, say("run.not_open" if may_be_an_answer else "studies.not_sure"))
    return True


async def _by_name(occasion: Occasion, text: str) -> bool:
    if entry := await occasion.view.find(text, exactly=True):
        await start_study(occasion, entry, Intent(Verb.START))
        return True
    said = f" {' '.join(phrasing.words(text))} "
    named = [
        entry
        for entry in await occasion.view.on_offer()
        if (title := " ".join(phrasing.words(entry.title))) and f" {title} " in said
    ]
    return len(named) == 1 and await _start_guessed(occasion, named[0], text)


async def _as_code_request(occasion: Occasion, text: str) -> bool:
    return phrasing.asks_for_code(text) and await _start_code(occasion, text)


async def _by_keywords(occasion: Occasion, text: str) -> bool:
    entry = await _detected(occasion, text)
    return entry is not None and await _start_guessed(occasion, entry, text)


async def _by_model(occasion: Occasion, text: str) -> bool:
    services = occasion.services
    if not services.models.has(Agent.ROUTER):
        return False
    entries = {f"study_{entry.id}": entry for entry in await occasion.view.on_offer()}
    choices = {key: entry.title for key, entry in entries.items() if entry.name != GENERAL}
    if code.is_open_to(occasion):
        choices["code"] = say("commands.code")
    async with services.pipelines.metered(occasion.scene.identity.person_id) as meter:
        chosen = await choose(services.models, text, choices, meter)
    if chosen == "code":
        return await _start_code(occasion, text)
    return chosen in entries and await _start_guessed(occasion, entries[chosen], text)


# In order. Each says whether it took the message.
_ATTEMPTS: tuple[Callable[[Occasion, str], Awaitable[bool]], ...] = (
    _by_name,
    _as_code_request,
    _by_keywords,
    _by_model,
)


async def _start_guessed(occasion: Occasion, entry: Entry, text: str) -> bool:
    occasion.draft.preface.append(note(say("studies.guessed", title=entry.title)))
    request = text if entry.kind is Kind.RESEARCH else ""
    await start_study(occasion, entry, Intent(Verb.START, request), guessed=True)
    return True


async def _start_code(occasion: Occasion, text: str) -> bool:
    occasion.draft.preface.append(note(say("code.guessed")))
    return await code.code(occasion, Intent(Verb.CODE, text), guessed=True)


async def _detected(occasion: Occasion, text: str) -> Entry | None:
    entries = await occasion.view.on_offer()
    found = detect(text, [entry.study for entry in entries if isinstance(entry.study, GoalSet)])
    return next((entry for entry in entries if entry.study is found), None)


async def unknown_study(occasion: Occasion, intent: Intent) -> bool:
    if entry := partly_named(await occasion.view.on_offer(), intent.text):
        await _start_guessed(occasion, entry, "")
    elif not await _by_keywords(occasion, intent.text):
        await offer_studies(occasion, say("studies.unknown", name=intent.text[:_LONGEST_TOPIC]))
    return True


async def research(occasion: Occasion, intent: Intent) -> bool:
    if not is_ready(occasion, Kind.RESEARCH):
        return True
    topic, debug = phrasing.without_debug_flag(intent.text)
    named = await occasion.view.find(topic or GENERAL, exactly=True)
    if named and named.kind is Kind.RESEARCH:
        await start_study(occasion, named, replace(intent, text=intent.text if debug else ""))
    elif detected := await _detected(occasion, topic):
        await _start_guessed(occasion, detected, intent.text)
    elif len(topic) > _LONGEST_TOPIC:
        occasion.draft.tell(say("studies.topic_too_long", limit=_LONGEST_TOPIC))
    elif drafted := await _drafted(occasion, topic):
        await start_study(occasion, drafted, intent)
    else:
        occasion.draft.tell(say("studies.cannot_draft"))
    return True


async def _drafted(occasion: Occasion, topic: str) -> Entry | None:
    """Everyone who names the same subject gets the same goals, so that it can be reported on."""
    services, place = occasion.services, occasion.scene.place
    installation = scope_of(place.platform, place.installation)
    if known := await services.catalogue.drafted(installation, topic):
        return known
    try:
        async with services.pipelines.metered(occasion.scene.identity.person_id) as meter:
            goals = await draft_goals(services.models, topic, meter)
    except ModelFailed:
        return None
    return await services.catalogue.add_drafted(installation, topic, goals)
