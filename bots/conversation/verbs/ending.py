"""Leaving a run: restart, pause, cancel, and turning down a guess."""

from dataclasses import replace

from agents.pipeline import Kind
from bots.conversation.asks import Role
from bots.conversation.commands import say
from bots.conversation.draft import Choice
from bots.conversation.intents import Intent, Verb
from bots.conversation.moving import leave
from bots.conversation.occasion import Occasion
from bots.conversation.verbs.finality import is_closed, is_final, is_frozen
from bots.conversation.verbs.menus import offer_studies
from bots.conversation.verbs.moves import is_private, run_meant
from bots.conversation.verbs.starting import begin, is_ready, new_run
from persistence import runs
from persistence.records import Run


async def restart(occasion: Occasion, intent: Intent) -> bool:
    run = await run_meant(occasion, intent)
    if run is None:
        return True
    entry = await occasion.services.catalogue.entry(run.study_id) if run.study_id else None
    if entry is None:
        return False
    # A new run beside the finished one changes none of its answers.
    beside = run.finished and entry.study.settings.repeatable
    refused = await (is_closed if beside else is_frozen)(occasion, run)
    if refused or not is_ready(occasion, entry.kind):
        return True
    intent = replace(intent, run=run.id)
    # Someone who began again, and then says so once more, means the run that they began.
    run = next((other for other in occasion.scene.unfinished if other.replaces == run.id), run)
    if not intent.confirmed:
        again = "restart_beside" if beside else "restart_finished"
        await _confirm(occasion, run, intent, again if run.finished else "restart")
    elif run.finished:
        await begin(occasion, new_run(occasion, entry, None if beside else run), intent)
    else:
        blank = replace(run, round=run.round + 1, state="{}", version_id=entry.version_id)
        before = await occasion.study_of(run)
        if before is None or before.settings.consent != entry.study.settings.consent:
            blank = replace(blank, consented=None)
        await begin(occasion, blank, intent)
    return True


async def pause(occasion: Occasion, intent: Intent) -> bool:
    run = await run_meant(occasion, intent)
    if run is None:
        return True
    if run.id in occasion.scene.jobs:
        occasion.draft.tell(say("tell.still_working"))
        return True
    _set_down(occasion, run)
    occasion.draft.tell(say("run.nothing_to_pause" if run.finished else "run.paused"))
    return True


async def cancel(occasion: Occasion, intent: Intent) -> bool:
    scene, draft = occasion.scene, occasion.draft
    working = [run for run in scene.unfinished if run.id in scene.jobs and scene.is_here(run)]
    run = working[0] if working and not intent.run else await run_meant(occasion, intent)
    if run is None:
        return True
    if run.kind == Kind.CODE and not run.finished:
        draft.remove(run)
        draft.tell(say("code.cancelled"))
    elif await is_final(occasion, run):
        # Deleting it and starting again would change it after all.
        draft.tell(say("run.final_is_kept"))
    elif intent.confirmed:
        draft.remove(run)
        earlier_stands = run.replaces is not None and not run.finished
        draft.tell(say("run.cancelled_earlier_stands" if earlier_stands else "run.cancelled"))
    else:
        await _confirm(occasion, run, replace(intent, run=run.id), "cancel")
    return True


async def not_this(occasion: Occasion, intent: Intent) -> bool:
    """A run that the guess began is deleted. One that holds answers is put back down."""
    run = await occasion.run(intent.run) if intent.run else None
    given = await occasion.services.database.read(runs.answers_of, run) if run else []
    if run and intent.confirmed and not given:
        occasion.draft.remove(run)
    elif run:
        _set_down(occasion, run)
    await offer_studies(occasion, say("studies.instead"))
    return True


def _set_down(occasion: Occasion, run: Run) -> None:
    draft, place = occasion.draft, occasion.scene.place
    leave(occasion, run)
    if run.finished:
        return
    draft.save(replace(run, place=None))
    if occasion.scene.seat and occasion.scene.seat.run_id == run.id:
        draft.take_seat(replace(draft.seat(place), run_id=None))


async def _confirm(occasion: Occasion, run: Run, intent: Intent, what: str) -> None:
    choices = [
        Choice(say(f"buttons.yes_{intent.verb}"), replace(intent, confirmed=True)),
        Choice(say("buttons.no_keep"), Intent(Verb.TELL, "kept")),
    ]
    occasion.draft.tell(
        say(f"confirm.{what}", title=await occasion.title_of(run)),
        choices=choices,
        role=Role.CONFIRMATION,
        private=await is_private(occasion, run),
        run=run,
    )
