"""Who may have code written, and how much at once."""

from agents.codegen.settings import Access
from agents.pipeline import Kind
from bots.conversation.commands import say
from bots.conversation.intents import Intent
from bots.conversation.occasion import Occasion
from bots.conversation.verbs.starting import begin, is_ready, new_run, offer_not_this


async def code(occasion: Occasion, intent: Intent, *, guessed: bool = False) -> bool:
    if not may_work(occasion):
        return True
    run = new_run(occasion, None)
    if await begin(occasion, run, intent) and guessed:
        offer_not_this(occasion, run, new=True)
    return True


def is_open_to(occasion: Occasion) -> bool:
    access = occasion.services.code.access
    return access is Access.EVERYONE or (access is Access.ADMINS and occasion.by_admin)


def may_work(occasion: Occasion) -> bool:
    """If not, the person has been told why."""
    settings = occasion.services.code
    if not is_open_to(occasion):
        occasion.draft.tell(say(f"code.{settings.access}"))
        return False
    here = occasion.services.adapters
    # A job whose terminal was closed is going nowhere, and holds up nothing.
    running = [j for j in occasion.scene.jobs.values() if j.station in here or ":" not in j.station]
    if len(running) >= settings.jobs_per_person:
        occasion.draft.tell(say("code.too_many"))
        return False
    return is_ready(occasion, Kind.CODE)
