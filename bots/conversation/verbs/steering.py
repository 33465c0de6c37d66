"""Moving about in a run: status, back, skip and change."""

from dataclasses import replace

from agents.pipeline import Act, Line, Move, Style
from bots.conversation.commands import say
from bots.conversation.draft import Choice, note
from bots.conversation.intents import Intent, Verb
from bots.conversation.occasion import Occasion
from bots.conversation.presenting import Exchange, Said, all_given_in, present, shown_in
from bots.conversation.verbs.finality import is_frozen
from bots.conversation.verbs.moves import perform, place_for, run_meant
from bots.conversation.verbs.trust import who_will_see
from persistence.records import Run

_ACTS = {Verb.BACK: Act.BACK, Verb.SKIP: Act.SKIP, Verb.CHANGE: Act.CHANGE}


async def status(occasion: Occasion, intent: Intent) -> bool:
    scene, draft = occasion.scene, occasion.draft
    run = await run_meant(occasion, intent)
    if run is None:
        return True
    if run.id in scene.jobs:
        draft.tell(say("tell.still_working"))
        return True
    step = (await perform(occasion, run, Move(Act.STATUS))).step
    title = Line(await occasion.title_of(run), Style.STRONG)
    lines = (*([] if any(title.text in line.text for line in step.lines) else [title]), *step.lines)
    study = await occasion.study_row(run)
    lines = (*lines, note(await who_will_see(occasion, run))) if study else lines
    closed = study is not None and study.closed is not None
    if closed or not scene.is_here(run):
        go_on = [] if run.finished else [say("run.closed" if closed else "run.how_to_resume")]
        draft.tell(*lines, *map(note, go_on), private=True, run=run)
        return True
    lines = await shown_in(occasion.services, draft, run, scene.place, lines)
    ask = scene.question_of(run)
    if ask and ask.asked.question:
        lines = (*lines, Line(say("run.open_question", question=ask.asked.question.text)))
    if any(run.id in scene.jobs and scene.is_here(run) for run in scene.unfinished):
        lines = (*lines, note(say("code.also_working")))
    draft.tell(*lines, run=run)
    return True


async def steer(occasion: Occasion, intent: Intent) -> bool:
    scene, draft = occasion.scene, occasion.draft
    if intent.text and not (scene.run or scene.incoming.addressed):
        return False
    run = await run_meant(occasion, intent)
    if run is None or await is_frozen(occasion, run):
        return True
    if run.id in scene.jobs:
        draft.tell(say("tell.still_working"))
        return True
    move = Move(_ACTS[intent.verb], intent.text, intent.question)
    performed = await perform(occasion, run, move)
    if not performed.step.understood:
        return False
    if performed.step.changeable:
        choices = [
            Choice(question.text, Intent(Verb.CHANGE, run=run.id, question=question.key))
            for question in performed.step.changeable
        ]
        await _offer_changes(occasion, run, choices)
    elif arrived := await place_for(occasion, run, replace(intent, run=run.id)):
        moved = replace(performed, run=replace(performed.run, place=arrived[0].place))
        exchange = Exchange(move, moved, arrived[1], (Said("", scene.incoming.source),))
        await present(occasion.services, draft, exchange)
    return True


async def _offer_changes(occasion: Occasion, run: Run, choices: list[Choice]) -> None:
    """Which questions someone was asked gives their answers away."""
    scene, draft = occasion.scene, occasion.draft
    seen = scene.is_here(run) and await all_given_in(occasion.services, draft, run, scene.place)
    draft.tell(say("run.which_answer"), choices=choices, private=not seen, run=run)
