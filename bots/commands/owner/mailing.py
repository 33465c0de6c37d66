"""Sends invitations and reminders one at a time, and tells the owner how it went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from agents.pipeline import Line
from bots.engine import stored
from bots.engine.commit import timer_row
from bots.engine.effects import Send, SetTimer, TaskEffects, Write
from bots.engine.envelope import reply_of
from bots.engine.events import Task
from bots.engine.timers import TaskContext
from bots.messages import Parcel, Place
from bots.messages.adapter import DmsRestricted, Member, TryLater, Unreachable
from bots.routing import shortcuts
from bots.routing.verbs import Verb
from bots.runs import unprompted
from bots.runs.profiles import enrol_members, some_names
from bots.runs.unprompted import NoFirstDmsLeft, pace
from bots.studies import deadlines
from bots.wording import note, say, strong
from languages.sentences import Text
from persistence import invitations, outbox, people, runs, timers
from persistence.invitations import InvitationStatus
from persistence.records import Identity, StudyRow
from studyfiles import zones

_MOST_ATTEMPTS = 10
_ROOM_FOR_NAMES = 1000
_RECHECK_SECONDS = 2


@dataclass(frozen=True)
class Mailing:
    """The invitations that one command sent, and their reminders."""

    key: str
    installation: str
    owner: int
    place: Place
    """Where the owner asked."""
    reminders: bool
    reminded: int = 0
    last_sent: float = 0
    """When the person got the message before, whose words a reminder may repeat."""

    async def send(
        self, timer: TaskContext, study: StudyRow, person: Identity, opening: Text
    ) -> TaskEffects:
        """Not through the outbox, since what happens next depends on whether it arrived."""
        lines = [Line(opening), strong(timer.title)]
        if study.deadline:
            when = zones.local_time(study.deadline, person.zone)
            lines.append(note(say("invitation.closes", when=when)))
        buttons = [shortcuts.button(say("buttons.start"), Verb.START, study.id)]
        if self.reminded:
            buttons.append(shortcuts.button(say("buttons.stop_reminders"), "stop reminders"))
        key = stored.derived_key(self.key, f"{person.id} {self.reminded}")
        near, adapter = replace(self.place, installation=self.installation), timer.adapter
        dm = await unprompted.open_dm(timer, person, near, key, study.title)
        reply = reply_of(lines, timer.language, buttons)
        tried, after = timer.row.attempts > 0, self.last_sent or timer.row.created
        receipt = await adapter.send(Parcel(key, reply, dm.place, maybe_sent=tried, after=after))
        reminder = replace(Remind(**vars(self)), last_sent=receipt.sent)
        due = deadlines.next_reminder(timer.now, self.reminded, study.deadline, person.zone)
        later = [timer.again(reminder, due)] if self.reminders and due else []
        return [*dm.effects, *later]


def queue_invitations(
    connection: Connection, study_id: int, users: Sequence[Member], mailing: Mailing, now: float
) -> None:
    platform, queued = mailing.place.platform, list[tuple[Task, int]]()
    for identity in enrol_members(connection, platform, mailing.installation, users, now):
        if invitations.queue(connection, study_id, identity.id, mailing.key, now):
            queued.append((Invite(**vars(mailing)), identity.id))
    queued.append((ReportMailing(**vars(mailing)), mailing.owner))
    each = (SetTimer(task, "bulk", identity_id=who, study_id=study_id) for task, who in queued)
    timers.add(connection, [timer_row(timer, platform, now) for timer in each])


class Invite(Mailing, Task):
    name = "invite"

    async def do(self, timer: TaskContext) -> TaskEffects:
        person, study = timer.identity, timer.study
        if not (person and study):
            return []
        if await timer.read(invitations.status_of, study.id, person.id) != InvitationStatus.QUEUED:
            return []
        missed = Write(invitations.settle, study.id, person.id, InvitationStatus.UNREACHABLE)
        if study.closed is not None:
            return [missed]
        reached = Write(invitations.settle, study.id, person.id, InvitationStatus.SENT)
        # Someone who has finished gets none, but counts as reached: the owner learns nothing by it.
        if await timer.read(runs.last_finished, person.person_id, study.id):
            return [reached, pace(timer)]
        owner = await timer.read(people.identity, self.owner)
        name = owner.name if owner else ""
        opening = say("invitation.from", name=name) if name else say("invitation.plain")
        try:
            return [reached, pace(timer), *await self.send(timer, study, person, opening)]
        except (DmsRestricted, NoFirstDmsLeft) as error:
            key = stored.derived_key(self.key, "stopped")
            told = say("invite.stopped", title=study.title, cause=error.reason)
            return [
                *unprompted.after_refusal(timer, error),
                Write(invitations.give_up, self.key),
                *([Send(told, self.place, to=owner, key=key, study_id=study.id)] if owner else []),
            ]
        except Unreachable:
            pass
        except TryLater as error:
            if error.after or timer.row.attempts < _MOST_ATTEMPTS:
                raise
        return [missed, pace(timer)]


class Remind(Mailing, Task):
    name = "remind"

    async def do(self, timer: TaskContext) -> TaskEffects:
        person, study = timer.identity, timer.study
        if not (person and study) or study.closed is not None:
            return []
        if not await timer.read(_wants_reminding, person.person_id, study.id):
            return []
        # It is late if the bot was down when it fell due.
        if (due := deadlines.next_daytime(timer.now, person.zone)) > timer.now:
            return [timer.again(self, due)]
        once_more = replace(self, reminded=self.reminded + 1)
        try:
            later = await once_more.send(timer, study, person, say("invitation.reminder"))
        except Unreachable as error:
            later = unprompted.after_refusal(timer, error)
        return [pace(timer), *later]


def _wants_reminding(connection: Connection, person_id: str, study_id: int) -> bool:
    theirs = [run for run in runs.unfinished(connection, person_id) if run.study_id == study_id]
    done = runs.last_finished(connection, person_id, study_id) is not None
    paused = any(run.place is None for run in theirs)
    return people.wants_reminders(connection, person_id) and not (done or paused)


class ReportMailing(Mailing, Task):
    name = "mailing_done"

    async def do(self, timer: TaskContext) -> TaskEffects:
        owner, study = timer.identity, timer.study
        if not (owner and study):
            return []
        if await timer.read(timers.any_waiting, study.id, Invite.name):
            return [timer.again(self, timer.now + _RECHECK_SECONDS)]
        counts = await timer.read(invitations.count, study.id, self.key)
        lines = [say("invite.sent", count=counts[InvitationStatus.SENT], title=study.title)]
        if missed := await timer.read(invitations.unreachable, self.key):
            stopped = await timer.read(outbox.sending, stored.derived_key(self.key, "stopped"))
            sentence, names = (
                "invite.left" if stopped else "invite.missed",
                some_names(missed, _ROOM_FOR_NAMES),
            )
            lines.append(say(sentence, count=len(missed), names=names))
        return [Send(lines, self.place, to=owner, study_id=study.id)]
