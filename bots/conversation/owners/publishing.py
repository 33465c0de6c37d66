"""Turns an upload into a study on offer, or into the next version of one."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from bots.conversation.asks import Role
from bots.conversation.commands import say
from bots.conversation.draft import Choice, note
from bots.conversation.intents import Intent, Verb
from bots.conversation.occasion import Occasion
from bots.conversation.owners.choosing import NOT_NOW
from bots.conversation.owners.names import learn_name
from bots.conversation.settings import Publishers
from bots.studies import registry
from bots.studies.catalogue import Entry
from bots.studies.files import Written
from persistence import owners, studies
from persistence.errors import Conflict
from persistence.records import Origin, StudyRow

# What the bot calls a paste or a draft. Two of those are not one file.
_NO_FILE = ("pasted.md", "pasted.json", "pasted.yaml", "draft.md")


def may_publish(occasion: Occasion) -> bool:
    anyone = occasion.services.settings.publishers is Publishers.EVERYONE
    return (anyone or occasion.by_admin) and not occasion.scene.incoming.sender.outsider


async def publishing_choices(
    occasion: Occasion, upload: Entry, written: Written
) -> tuple[list[Choice], str]:
    """The ways in which it can be published. With none, why not."""
    database, rights = occasion.services.database, await occasion.view.rights()
    stored = await occasion.services.catalogue.stored(Origin.PUBLISHED, [upload.row.installation])
    published = [entry.row for entry in stored]
    in_folder = {entry.name for entry in await occasion.services.catalogue.in_folder()}
    namesake = next((row for row in published if row.name == written.name), None)
    if written.name in in_folder or (namesake and not rights.manages(namesake)):
        return [], say("publish.name_taken")
    retitled = (row for row in published if row.id in rights.owned and _same_file(row, upload.row))
    earlier = namesake or next(retitled, None)
    if earlier and earlier.kind != written.kind:
        return [], say("publish.name_taken")
    answered = earlier is not None and earlier.id in await database.read(studies.with_runs)
    if earlier and answered and earlier.anonymous != written.study.settings.anonymous:
        return [], str(registry.AnonymityIsFixed())
    intent = Intent(Verb.RELEASE, study=upload.id)
    choices = []
    if earlier:
        label = say("buttons.publish_over", title=earlier.title)
        choices.append(Choice(label, replace(intent, replaces=earlier.id)))
    if namesake is None and may_publish(occasion):
        choices.append(Choice(say("buttons.publish_new" if earlier else "buttons.publish"), intent))
    return choices, "" if choices else say("tell.may_not_publish")


def _same_file(study: StudyRow, upload: StudyRow) -> bool:
    same = (study.path, study.part) == (upload.path, upload.part) and upload.path not in _NO_FILE
    return same and not (study.named_by_id and upload.named_by_id)


async def offer_the_last_upload(occasion: Occasion, scope: str) -> bool:
    """After a trial, its Publish button is far up the page. False if there is none."""
    owned = (await occasion.view.rights()).owned
    uploads = await occasion.services.catalogue.stored(Origin.UPLOADED, [scope])
    if (upload := next((one for one in reversed(uploads) if one.id in owned), None)) is None:
        return False
    choices, obstacle = await publishing_choices(
        occasion, upload, await _as_written(occasion, upload)
    )
    if choices:
        # Second, since that is the choice that "no" picks.
        choices.insert(1, NOT_NOW)
    lines = obstacle or say("publish.last_upload", title=upload.title), note(say("publish.another"))
    occasion.draft.tell(*lines, choices=choices, role=Role.CONFIRMATION, private=True)
    return True


async def _as_written(occasion: Occasion, upload: Entry) -> Written:
    source, compiled = await occasion.services.database.read(studies.texts_of, upload.version_id)
    name = upload.name.partition(" ")[2]
    return Written(upload.study, upload.kind, name, upload.row.part, source, compiled)


async def publish(occasion: Occasion, intent: Intent) -> bool:
    draft = occasion.draft
    upload = await occasion.view.entry(intent.study) if intent.study else None
    if upload is None or upload.row.origin != Origin.UPLOADED:
        return False
    written = await _as_written(occasion, upload)
    # Rights, and the studies that there are, may have changed since the button was made.
    choices, obstacle = await publishing_choices(occasion, upload, written)
    if intent not in [choice.intent for choice in choices]:
        draft.tell(obstacle or say("publish.changed_meanwhile"), private=True)
        return True
    owner = occasion.scene.identity.id
    draft.changes.queries.append(
        partial(
            _store, upload=upload.row, written=written, intent=intent, owner=owner, now=draft.now
        )
    )
    learn_name(draft, occasion.scene.identity, occasion.scene.place)
    lines = [say("publish.replaced" if intent.replaces else "publish.done", title=upload.title)]
    lines += [say("publish.anonymous")] if written.study.settings.anonymous else []
    earlier = await occasion.view.entry(intent.replaces) if intent.replaces else None
    closed = earlier is not None and earlier.row.closed is not None
    next_step = say("invite.closed" if closed else "publish.next", title=upload.title)
    draft.tell(*lines, note(next_step), private=True)
    return True


def _store(
    connection: Connection,
    upload: StudyRow,
    written: Written,
    intent: Intent,
    owner: int,
    now: float,
) -> None:
    scope = upload.installation
    known = studies.find(connection, intent.replaces) if intent.replaces else None
    namesake = studies.named(connection, Origin.PUBLISHED, scope, written.name)
    if namesake and namesake.id != intent.replaces:
        raise Conflict
    entry = registry.store(connection, written, known, Origin.PUBLISHED, scope, upload.path, now)
    if known is None:
        owners.add(connection, entry.id, owner)
    studies.remove(connection, upload.id)
