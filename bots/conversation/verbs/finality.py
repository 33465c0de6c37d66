"""When a run's answers can no longer change."""

from dataclasses import replace

from agents.pipeline import Kind
from bots.conversation.commands import say
from bots.conversation.moving import leave
from bots.conversation.occasion import Occasion
from persistence.records import Run


async def is_frozen(occasion: Occasion, run: Run) -> bool:
    """If so, the person has been told why."""
    if await is_closed(occasion, run):
        return True
    if run.batch is not None or await is_final(occasion, run):
        leave(occasion, run)
        occasion.draft.tell(say("run.frozen"))
        return True
    earlier = await occasion.run(run.replaces) if run.replaces and not run.finished else None
    if earlier and earlier.decision:
        occasion.draft.remove(run)
        occasion.draft.tell(say("run.decided_meanwhile"))
        return True
    return False


async def is_closed(occasion: Occasion, run: Run) -> bool:
    """Its study is. If so, the person has been told."""
    row, draft = await occasion.study_row(run), occasion.draft
    if row is None or row.closed is None:
        return False
    leave(occasion, run)
    if occasion.scene.is_here(run):
        draft.take_seat(replace(draft.seat(occasion.scene.place), run_id=None))
    draft.tell(say("run.closed"))
    return True


async def is_final(occasion: Occasion, run: Run) -> bool:
    """An owner has decided on it, or the study's newest version is not editable."""
    if not (run.finished and run.study_id):
        return False
    if run.decision:
        return True
    # An interview counts as finished while its summary still waits for corrections.
    if run.kind == Kind.RESEARCH and occasion.scene.question_of(run):
        return False
    entry = await occasion.services.catalogue.entry(run.study_id)
    return entry is not None and not entry.study.settings.editable
