from datetime import date, datetime

import pytest

from bots.messages.adapter import TryLater, Unreachable
from bots.studies import deadlines
from tests.conversation.charts import add_signup
from tests.conversation.harness import until


def dms(chat, user):
    return [m.text for m in chat.platforms["slack"].messages if m.place.channel == f"dm-{user}"]


async def fall_due(chat, kind):
    due = [timer.due for timer in chat.rows("timers") if timer.kind == kind]
    return await chat.after(max(due, default=chat.clock()) - chat.clock())


async def test_a_channel_is_invited_after_a_confirmation_and_only_once(chat, olga, ann, publish):
    await publish()
    olga.platform.closed_dms.add("cy")
    assert "Invite 3 people to Lunch" in (await olga.says("invite lunch #general @ann")).text
    assert dms(chat, "ann") == []

    report = (await olga.says("yes")).to(olga.place)
    assert "Reached: 2" in report.text
    assert "1 (Cy)" in report.text
    assert dms(chat, "ann") == ["Olga invites you to answer a few questions:\nLunch"]

    again = await olga.says("invite lunch #general")
    assert "Invite 1 person" in again.labels
    assert "leaving out 2 people" in again.text


async def test_an_invitation_takes_nothing_over_until_start_is_tapped(chat, olga, ann, publish):
    add_signup()
    await publish()
    await ann.says("start signup")
    await olga.answers("invite lunch @ann", "yes")
    await ann.says("Otters")
    assert "What did you eat?" in (await ann.taps("Start")).text
    await ann.says("Soup")
    assert len({answer.run_id for answer in chat.rows("answers")}) == 2


async def test_a_start_button_leads_everyone_to_a_private_place(chat, olga, publish):
    await publish()
    await olga.says("invite lunch #general")
    await olga.taps("Post a Start button")
    [button] = [m for m in olga.platform.messages if m.place.channel == "general"]
    for name in ("ann", "bo"):
        replies = await chat.user(name).taps("Start", on=button)
        assert "What did you eat?" in replies.to(chat.user(name).place).text
        assert replies.to(button.place) == []


async def test_a_start_button_is_offered_where_members_cannot_be_listed(olga, publish, monkeypatch):
    async def refuse(installation, mention):
        raise Unreachable("Switch on the members intent.")

    await publish()
    monkeypatch.setattr(olga.platform, "members", refuse)
    reply = await olga.says("invite lunch #general")
    assert "Switch on the members intent." in reply.text
    assert reply.labels == ["Post a Start button", "Not now"]


async def test_a_failed_send_is_tried_again_with_the_same_key(chat, olga, publish, monkeypatch):
    await publish()
    await olga.says("invite lunch @ann")
    send, tries = olga.platform.send, []

    async def limited_once(parcel):
        if parcel.place.channel == "dm-ann":
            tries.append(parcel)
            if len(tries) == 1:
                raise TryLater("429", after=0.01)
        return await send(parcel)

    monkeypatch.setattr(olga.platform, "send", limited_once)
    await olga.says("yes")
    assert [(p.key, p.maybe_sent) for p in tries] == [(tries[0].key, False), (tries[0].key, True)]


async def test_paced_sending_does_not_delay_a_conversation(chat, olga, publish):
    await publish()
    object.__setattr__(chat.bot.services.settings, "invitations_a_minute", 0.1)
    await olga.says("invite lunch #general")
    await chat.bot.receive(olga.writes("yes"))
    await until(lambda: dms(chat, "ann"))
    await chat.bot.receive(chat.user("dee").writes("start lunch"))
    await until(lambda: dms(chat, "dee"))
    assert dms(chat, "bo") == []


async def test_at_most_two_reminders_go_to_those_who_have_not_finished(chat, olga, ann, publish):
    olga.platform.groups["general"] += ["dee", "eve"]
    await publish()
    await olga.answers("invite lunch #general with reminders", "yes")
    await ann.answers("start lunch", "Soup", "yes")
    await chat.user("bo").answers("start lunch", "pause")
    await chat.user("cy").says("stop reminders")

    first = await fall_due(chat, "remind")
    assert [message.place.channel for message in first] == ["dm-dee", "dm-eve"]
    await chat.user("eve").taps("Stop reminders", on=first[1])
    assert [message.place.channel for message in await fall_due(chat, "remind")] == ["dm-dee"]
    assert await fall_due(chat, "remind") == []


async def test_a_reminder_is_told_from_the_one_before_it(chat, olga, publish):
    await publish()
    await olga.answers("invite lunch @ann with reminders", "yes")
    await fall_due(chat, "remind")
    [began] = [timer.created for timer in chat.rows("timers") if timer.kind == "remind"]
    ended = chat.clock()
    await fall_due(chat, "remind")
    assert began < olga.platform.parcels[-1].after <= ended


async def test_a_reminder_that_falls_due_at_night_waits_for_the_day(chat, olga, publish):
    olga.platform.timezones["ann"] = "Asia/Tokyo"
    chat.clock.move_to(at("2099-03-01T12:00+09:00"))
    await publish()
    await olga.answers("invite lunch @ann with reminders", "yes")
    chat.clock.move_to(at("2099-03-04T02:00+09:00"))
    assert await chat.deliver() == []
    assert [timer.due for timer in chat.rows("timers")] == [at("2099-03-04T09:00+09:00")]


async def test_a_deadline_closes_the_study_politely_and_keeps_the_answers(chat, olga, ann, publish):
    await publish()
    assert "will close on Friday" in (await olga.says("invite lunch @ann by Friday")).text
    await olga.says("yes")
    assert "It closes on Friday" in dms(chat, "ann")[0]
    await ann.answers("start lunch", "Soup")

    assert "reached its deadline" in (await fall_due(chat, "deadline")).to(olga.place).text
    assert "has closed" in (await ann.taps("Yes")).text
    assert "has closed" in (await chat.user("bo").says("start lunch")).text
    assert chat.stored() == [("Q1", "Soup")]

    await olga.says("close lunch")
    await olga.taps("Open it again")
    assert "Enjoy." in (await ann.answers("resume", "yes")).text


@pytest.mark.parametrize("day", ["03/04/2099", "2020-01-01", "whenever"])
async def test_a_deadline_that_is_unclear_or_past_is_refused(olga, publish, day):
    await publish()
    reply = await olga.says(f"invite lunch @ann by {day}")
    assert "can’t read" in reply.text
    assert reply.labels == []


async def test_a_title_may_hold_the_word_by(olga, publish):
    await publish(title="Step by step")
    assert "Invite 1 person" in (await olga.says("invite @ann to Step by step")).labels


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("now", "sent", "deadline", "zone", "due"),
    [
        ("2027-03-01T12:00Z", 0, None, "", "2027-03-03T12:00Z"),
        ("2027-03-01T12:00Z", 0, None, "Asia/Tokyo", "2027-03-04T00:00Z"),
        ("2027-03-01T12:00Z", 0, None, "No/Where", "2027-03-03T12:00Z"),
        ("2027-03-01T12:00Z", 0, "2027-03-03T12:00Z", "", "2027-03-02T12:00Z"),
        ("2027-03-01T12:00Z", 0, "2027-03-01T15:00Z", "", None),
        ("2027-03-01T12:00Z", 0, "2027-03-01T23:00Z", "Asia/Tokyo", None),
        ("2027-03-01T12:00Z", 2, None, "", None),
    ],
)
def test_when_reminders_fall_due(now, sent, deadline, zone, due):
    assert deadlines.next_reminder(at(now), sent, deadline and at(deadline), zone) == (
        due and at(due)
    )


def test_a_weekday_is_the_coming_one():
    assert deadlines.day_ahead("Fri", date(2027, 3, 1), date(2027, 3, 1)) == date(2027, 3, 5)


async def test_a_start_button_for_a_closed_audience_says_so(olga, ann, publish):
    await publish(audience="invited")
    assert "only for the invited" in (await olga.says("invite lunch #general")).text
    await olga.taps("Post a Start button")
    assert "isn’t open to you" in (await ann.taps("Start")).text
