"""`owners`: who owns a study, and adding to them."""

from functools import partial

from sqlalchemy import Connection

from bots.conversation.adapter import Member, Unreachable
from bots.conversation.commands import say
from bots.conversation.draft import note
from bots.conversation.intents import Intent
from bots.conversation.messages import Named
from bots.conversation.occasion import Occasion
from bots.conversation.owners.choosing import for_owners, installation_for
from bots.conversation.owners.names import enrol_member
from bots.studies.catalogue import Entry
from persistence import owners
from persistence.records import Origin


@for_owners
async def add_owners(occasion: Occasion, intent: Intent, entry: Entry) -> None:
    draft, directory = occasion.draft, occasion.adapter.directory
    users = [mention.id for mention in intent.mentions if mention.named is Named.USER]
    if entry.row.origin != Origin.PUBLISHED:
        draft.tell(say("owners.admins_only", title=entry.title), private=True)
    elif not (users and directory):
        current = await occasion.services.database.read(owners.of_study, entry.id)
        names = ", ".join(owner.name or owner.user_id for owner in current) or say("owners.nobody")
        how = note(say("owners.how", title=entry.title))
        draft.tell(say("owners.are", title=entry.title, names=names), how, private=True)
    elif (installation := await installation_for(occasion, entry)) is not None:
        try:
            found = [await directory.member(installation, user) for user in users]
        except Unreachable as error:
            draft.tell(say("invite.cannot_list", cause=error), private=True)
        else:
            _add(occasion, entry, installation, found)


def _add(occasion: Occasion, entry: Entry, installation: str, found: list[Member | None]) -> None:
    draft = occasion.draft
    members = [member for member in found if member and not member.outsider]
    if len(members) < len(found):
        draft.tell(say("owners.outsider"), private=True)
        return
    store = partial(
        _store, entry=entry, members=members, platform=occasion.scene.place.platform, now=draft.now
    )
    draft.changes.queries.append(partial(store, installation=installation))
    names = ", ".join(member.name or member.id for member in members)
    draft.tell(say("owners.added", names=names, title=entry.title), private=True)


def _store(
    connection: Connection,
    entry: Entry,
    members: list[Member],
    platform: str,
    installation: str,
    now: float,
) -> None:
    for member in members:
        identity = enrol_member(connection, platform, installation, member, now)
        owners.add(connection, entry.id, identity.id)
