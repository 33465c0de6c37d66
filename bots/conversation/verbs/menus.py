"""Help, the list of studies, and replies that change nothing."""

from agents.pipeline import Line
from bots.conversation.asks import Role
from bots.conversation.commands import COMMANDS, say
from bots.conversation.draft import Choice, note
from bots.conversation.intents import Intent, Verb
from bots.conversation.occasion import Occasion
from bots.studies.catalogue import GENERAL


async def help_(occasion: Occasion, _: Intent) -> bool:
    commands = "\n".join(
        f"{command.words} {command.argument.upper()}".strip() + f": {command.summary}"
        for command in COMMANDS
    )
    how = say("help.local" if occasion.scene.place.local else "help.chat")
    occasion.draft.tell(say("help.intro"), commands, note(how))
    return True


async def list_(occasion: Occasion, _: Intent) -> bool:
    await offer_studies(occasion, say("studies.on_offer"), with_the_unready=True)
    return True


async def offer_studies(
    occasion: Occasion, opening: str, *, with_the_unready: bool = False
) -> None:
    scene, services = occasion.scene, occasion.services
    entries = list(await services.catalogue.on_offer())
    general = await services.catalogue.find(GENERAL, exactly=True)
    if general and general not in entries:
        entries.append(general)
    under_way = {run.study_id for run in scene.unfinished}
    tells_of_runs = not occasion.draft.is_exposed(scene.place)
    choices = [
        Choice(
            say("studies.under_way", title=entry.title)
            if entry.id in under_way and tells_of_runs
            else entry.title,
            Intent(Verb.START, study=entry.id),
        )
        for entry in entries
        if services.pipelines[entry.kind].ready
    ]
    lines = [Line(opening if choices else say("studies.none"))]
    unready = [entry.title for entry in entries if not services.pipelines[entry.kind].ready]
    if unready and with_the_unready:
        lines.append(note(say("studies.need_a_model", titles=", ".join(unready))))
    occasion.draft.tell(*lines, choices=choices, role=Role.MENU)


async def tell(occasion: Occasion, intent: Intent) -> bool:
    tapped = occasion.scene.incoming.interaction is not None
    occasion.draft.tell(say(f"tell.{intent.text}"), private=tapped)
    return True


async def ignore(occasion: Occasion, intent: Intent) -> bool:
    return True
