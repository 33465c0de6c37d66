"""Answers: typed, tapped, hasty and edited."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from agents.pipeline import Act, Kind, Move, QuestionKey
from bots.conversation import phrasing, stored
from bots.conversation.commands import say
from bots.conversation.draft import Choice, note
from bots.conversation.intents import Intent, Verb
from bots.conversation.messages import Gesture
from bots.conversation.moving import bring_here
from bots.conversation.occasion import Occasion
from bots.conversation.presenting import Said
from bots.conversation.scene import Scene, Waiting
from bots.conversation.verbs.code import may_work
from bots.conversation.verbs.moves import is_frozen, make_move
from persistence import asks, runs
from persistence.records import AnswerRow, Run, Utterance

_QUOTE_LENGTH = 80


async def answer(occasion: Occasion, intent: Intent) -> bool:
    scene, draft = occasion.scene, occasion.draft
    run = await occasion.run(intent.run) if intent.run else scene.run
    if run is None:
        return False
    unasked = run.finished and not scene.question and not intent.rewind
    if unasked and phrasing.is_thanks(intent.text):
        return False
    if await is_frozen(occasion, run) or (
        unasked and run.kind == Kind.CODE and not may_work(occasion)
    ):
        return True
    if intent.rewind:
        run = replace(run, state=intent.rewind.state)
        undo = partial(runs.undo_answers, run_id=run.id, source=intent.rewind.source)
        draft.changes.queries.append(undo)
    if not (arrived := await bring_here(occasion, run, intent)):
        return True
    if scene.incoming.attachments:
        draft.preface.append(note(say("run.file_not_kept")))
    burst = _burst(scene) if occasion.services.pipelines[run.kind].gathers_bursts else []
    said = [Said(intent.text, scene.incoming.source)]
    said += [Said(more.incoming.text, more.incoming.source) for more in burst]
    move = Move(Act.SAY, "\n\n".join(part.text for part in said))
    understood = await make_move(occasion, *arrived, move, said=said)
    if understood:
        draft.changes.handled += [more.row.id for more in burst]
    return understood


def _burst(scene: Scene) -> list[Waiting]:
    """The plain messages that follow this one in the same place, written to the same question."""
    shown = (scene.question.seen if scene.question else None) or 0

    def continues(waiting: Waiting) -> bool:
        more = waiting.incoming
        plain = more.gesture is Gesture.MESSAGE and not phrasing.command_in(more.text)
        beside = (more.place, more.replies_to) == (scene.place, scene.incoming.replies_to)
        timely = more.written >= shown
        return plain and beside and timely and bool(more.text.strip()) and not more.in_turn

    return list(takewhile(continues, scene.later))


async def pick(occasion: Occasion, intent: Intent) -> bool:
    run, place = occasion.scene.run, occasion.scene.place
    move = Move(Act.PICK, question=intent.question, picks=intent.picks)
    if run and await is_frozen(occasion, run):
        return True
    if not (run and await make_move(occasion, run, place, move)):
        occasion.draft.tell(say("tell.stale_button"), private=True)
    return True


async def hasty(occasion: Occasion, intent: Intent) -> bool:
    """It joins the free-text answer that it continues, or the person is asked."""
    scene, draft, run = occasion.scene, occasion.draft, occasion.scene.run
    if run is None:
        return False
    if await is_frozen(occasion, run):
        return True
    question = scene.question.asked.question if scene.question else None
    if run.finished and question is None:
        return await make_move(occasion, run, scene.place, Move(Act.ADD, intent.text))
    continues = question is not None and scene.target is None
    joins = continues and not await _was_overtaken(occasion, run)
    if joins and await make_move(occasion, run, scene.place, Move(Act.ADD, intent.text)):
        return True
    cut = intent.text[:_QUOTE_LENGTH] + "…" * (len(intent.text) > _QUOTE_LENGTH)
    draft.extras.append(
        Choice(say("buttons.use_as_answer"), Intent(Verb.ANSWER, intent.text, run.id))
    )
    if question:
        sentence = "run.hasty" if continues else "run.replied_to_earlier"
        draft.tell(say(sentence, text=cut, question=question.text), run=run)
        return True
    # The question could not be delivered, so it is asked again.
    draft.preface.append(note(say("run.question_was_lost", text=cut)))
    return await make_move(occasion, run, scene.place, Move(Act.RESUME))


async def _was_overtaken(occasion: Occasion, run: Run) -> bool:
    """It is so late that the last answer is to a question which its writer had not yet seen."""
    scene = occasion.scene
    rows = await occasion.services.database.read(asks.shown_after, run.id, scene.incoming.written)
    questions = [stored.ask_from(row).asked.question for row in rows]
    open_question = scene.question.asked.question if scene.question else None
    return any(q and open_question and q.key != open_question.key for q in questions)


async def correct(occasion: Occasion, intent: Intent) -> bool:
    """An edit of a message that was no answer, or that changes no word, is passed over."""
    scene, draft, database = occasion.scene, occasion.draft, occasion.services.database
    before = await database.read(runs.last_wording, scene.incoming.source)
    if not (before and before.node and before.visit) or intent.text.strip() in ("", before.text):
        return True
    run = await occasion.run(before.run_id)
    if run is None or run.id in scene.jobs or await is_frozen(occasion, run):
        return True
    key = QuestionKey(before.node, before.visit)
    given = await database.read(runs.answers_of, run)
    text = _corrected(scene, run, before, given, intent.text)
    if text is None:
        draft.tell(say("run.edit_too_late"))
        return True
    # The run stays where it is. One that was paused has no place, and comes to this one.
    elsewhere = None if scene.is_here(run) else stored.place_of(run)
    arrived = (run, elsewhere) if elsewhere else await bring_here(occasion, run, intent)
    if arrived is None:
        return True
    said = [Said(intent.text, scene.incoming.source)]
    if not await make_move(occasion, *arrived, Move(Act.CORRECT, text, key), said=said):
        draft.tell(say("run.edit_too_late"))
    elif elsewhere:
        draft.tell(say("run.edit_noted_elsewhere"))
    return True


def _corrected(
    scene: Scene, run: Run, before: Utterance, given: list[AnswerRow], edited: str
) -> str | None:
    """The whole answer with the edit made, or None if that message is no longer part of it."""
    if run.round != before.round or run.superseded_by:
        return None
    entries = [a for a in given if (a.node, a.visit) == (before.node, before.visit)]
    if not entries or entries[-1].withdrawn:
        ask = scene.question_of(run)
        open_key = ask.asked.question.key if ask and ask.asked.question else None
        return edited if open_key == QuestionKey(before.node or "", before.visit or 0) else None
    latest = entries[-1]
    if "\n" in latest.typed and before.text.strip() in latest.typed:
        return latest.typed.replace(before.text.strip(), edited, 1)
    return edited if latest.source == before.source else None
