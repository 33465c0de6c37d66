import asyncio
from dataclasses import replace

import pytest

from agents.pipeline import File, Style
from bots.messages import Button, Paragraph, Place, Room
from bots.messages.adapter import Opening, TryLater, Unreachable
from tests.discord.conftest import KEYS, parcel
from tests.standins.discord.rules import SUPPRESS_EMBEDS
from tests.standins.platform import Spot

THREE_MESSAGES = ("a" * 1500, "b" * 1500, "c" * 1500)


def opening(scene, room, near=None, title="Health intake"):
    return Opening(next(KEYS), room, scene.ana, near or scene.in_general, title, "Let us begin.")


async def test_the_first_reply_to_a_mention_starts_its_thread(live):
    place, spot = await live.thread()
    await live.send(place, "One")
    await live.another_adapter().send(parcel(place, "Two"))
    assert [(post.spot, post.text) for post in live.discord.posts] == [(spot, "One"), (spot, "Two")]
    assert live.discord.at(spot).name == "Hearout with Ana"


async def test_two_first_replies_at_once_share_the_thread(live):
    place, spot = await live.thread()
    await asyncio.gather(live.send(place, "One"), live.another_adapter().send(parcel(place, "Two")))
    assert [post.spot for post in live.discord.posts] == [spot, spot]


async def test_where_threads_are_not_allowed_replies_stand_in_for_one(live):
    live.discord.deny(live.general, "create_public_threads")
    place, _ = await live.thread()
    receipt = await live.send(place, "Why?", form="why", buttons=(Button("Skip", "skip"),))
    question = await live.discord.next_post(live.general)
    assert (question.controls, question.pings) == (["Answer", "Skip"], [])
    await live.discord.say(live.ana, live.general, "Because", replying_to=question)
    await live.discord.tap(live.ana, question, "Skip")
    await live.discord.fill_form(live.ana, question, "Because")
    assert [(await live.receiver.next()).place for _ in range(3)] == [place] * 3
    await live.send(place, "Because", replaces=receipt)
    assert question.text == "Because"


async def test_a_deleted_private_thread_never_falls_back_to_its_channel(quiet):
    place = await quiet.adapter.open(opening(quiet, Room.PRIVATE_THREAD))
    del quiet.discord.world.channels[place.thread]
    with pytest.raises(Unreachable):
        await quiet.send(place, "Do you smoke?")
    assert quiet.discord.posts == []


async def test_an_archived_thread_is_reopened_for_an_edit_and_a_locked_one_is_unreachable(live):
    place, spot = await live.thread()
    receipt = await live.send(place, "Before")
    live.discord.at(spot).archived = True
    await live.send(place, "After", replaces=receipt)
    assert live.discord.posts[0].text == "After"
    live.discord.at(spot).locked = True
    live.discord.deny(live.general, "manage_threads")
    with pytest.raises(Unreachable):
        await live.send(place, "Locked out")


async def test_a_dm_opens_with_one_first_line_however_often_it_is_tried(quiet):
    request = opening(quiet, Room.DIRECT)
    assert [await quiet.adapter.open(request) for _ in range(2)] == [quiet.in_dm] * 2
    assert [(post.spot, post.text) for post in quiet.discord.posts] == [(quiet.dm, "Let us begin.")]


async def test_closed_dms_show_at_once(quiet):
    quiet.discord.close_dms(quiet.ana)
    with pytest.raises(Unreachable, match="50007"):
        await quiet.adapter.open(opening(quiet, Room.DIRECT))


@pytest.mark.parametrize("title", ["Intake", "Long\n" * 60, " "])
async def test_a_private_thread_holds_only_its_person(live, title):
    beside, _ = await live.thread()
    place = await live.adapter.open(opening(live, Room.PRIVATE_THREAD, beside, title))
    spot = Spot(live.general.channel, place.thread)
    thread = live.discord.at(spot)
    assert live.discord.is_private(spot)
    assert (thread.members, thread.invitable) == ({live.ana}, False)
    await live.discord.say(live.ana, spot, "hello")
    assert (await live.receiver.next()).place == place


async def test_a_retry_adds_the_person_to_the_private_thread_already_made(quiet, monkeypatch):
    add_thread = quiet.discord.api.add_thread

    def then_an_outage(*args, **details):
        quiet.discord.outages = 1
        return add_thread(*args, **details)

    monkeypatch.setattr(quiet.discord.api, "add_thread", then_an_outage)
    request = opening(quiet, Room.PRIVATE_THREAD)
    with pytest.raises(TryLater):
        await quiet.adapter.open(request)
    place = await quiet.adapter.open(request)
    assert await quiet.adapter.open(request) == place
    threads = [each for each in quiet.discord.world.channels.values() if each.parent]
    assert [(each.id, each.members) for each in threads] == [(place.thread, {quiet.ana})]


async def test_no_private_thread_without_the_permission_or_in_a_dm(quiet):
    quiet.discord.deny(quiet.general, "create_private_threads")
    for near in (quiet.in_general, quiet.in_dm):
        with pytest.raises(Unreachable):
            await quiet.adapter.open(opening(quiet, Room.PRIVATE_THREAD, near))


async def test_a_private_thread_that_its_person_cannot_be_added_to_is_archived(quiet, caplog):
    quiet.discord.deny(quiet.general, "manage_threads")
    with pytest.raises(Unreachable):
        await quiet.adapter.open(opening(quiet, Room.PRIVATE_THREAD))
    [thread] = [each for each in quiet.discord.world.channels.values() if each.parent]
    assert (thread.archived, thread.members) == (True, set())
    assert "Manage Threads" in caplog.text


async def test_a_public_thread_hangs_from_the_first_line(quiet):
    request = opening(quiet, Room.THREAD)
    place = await quiet.adapter.open(request)
    assert await quiet.adapter.open(request) == place
    [root] = quiet.discord.posts
    assert (place.thread, place.room) == (root.id, Room.THREAD)
    assert quiet.discord.world.channels[place.thread].name == "Health intake"


@pytest.mark.parametrize("fault", ["rate_limit", "server_error", "lost_response"])
async def test_a_failed_post_is_tried_later_and_shows_once(quiet, fault):
    one = parcel(quiet.in_dm, "Once")
    quiet.discord.fail_next_post(fault)
    with pytest.raises(TryLater):
        await quiet.adapter.send(one)
    receipt = await quiet.adapter.send(replace(one, maybe_sent=True))
    assert [post.id for post in quiet.discord.posts] == [receipt.message_id]


@pytest.mark.parametrize("got_through", [0, 1, 2, 3])
@pytest.mark.parametrize("seconds_later", [0, 600])
async def test_a_split_reply_is_finished_where_it_broke_off(quiet, got_through, seconds_later):
    long = parcel(quiet.in_dm, *THREE_MESSAGES, options=(Button("Yes", "yes"),))
    quiet.discord.world.clock_offset = -seconds_later
    faults = [None] * (got_through - 1) + ["lost_response"] if got_through else ["server_error"]
    quiet.discord.faults.coming.extend(faults)
    with pytest.raises(TryLater):
        await quiet.adapter.send(long)
    quiet.discord.world.clock_offset = 0
    await quiet.discord.say(quiet.ana, quiet.dm, "meanwhile")
    receipt = await quiet.another_adapter().send(replace(long, maybe_sent=True))
    assert tuple(post.text for post in quiet.discord.posts) == THREE_MESSAGES
    assert receipt.message_id == quiet.discord.posts[-1].id


async def test_the_same_words_just_before_are_not_taken_for_an_earlier_attempt(quiet):
    await quiet.send(quiet.in_dm, "That is not a number.")
    await quiet.send(quiet.in_dm, "That is not a number.", maybe_sent=True)
    assert len(quiet.discord.posts) == 2


async def test_the_same_words_long_before_are_not_taken_for_an_earlier_attempt(quiet):
    quiet.discord.world.clock_offset = -3600
    before = await quiet.adapter.send(parcel(quiet.in_dm, "That is not a number."))
    quiet.discord.world.clock_offset = 0
    again = parcel(quiet.in_dm, "That is not a number.", maybe_sent=True)
    receipt = await quiet.adapter.send(replace(again, after=before.sent))
    assert [post.id for post in quiet.discord.posts] == [before.message_id, receipt.message_id]


async def test_a_rate_limit_says_how_long_and_holds_up_no_other_channel(quiet):
    quiet.discord.faults.retry_after = 42.5
    quiet.discord.fail_next_post("rate_limit")
    with pytest.raises(TryLater) as limit:
        await quiet.send(quiet.in_dm, "Wait")
    assert limit.value.after == 42.5
    await quiet.send(quiet.in_general, "Go")
    assert [post.text for post in quiet.discord.posts] == ["Go"]


async def test_a_global_rate_limit_holds_up_every_channel(quiet):
    quiet.discord.faults.retry_after = 42.5
    quiet.discord.fail_next_post("global_rate_limit")
    for place in (quiet.in_dm, quiet.in_general):
        with pytest.raises(TryLater) as limit:
            await quiet.send(place, "Wait")
        assert 0 < limit.value.after <= 42.5
    assert quiet.discord.posts == []


async def test_a_channels_usual_limit_is_kept_without_being_hit(stage):
    scene = await stage(channel_rate=(2, 0.05))
    for number in range(5):
        await scene.send(scene.in_dm, str(number))
    assert (len(scene.discord.posts), scene.discord.faults.rate_limited) == (5, 0)


async def test_a_reply_waits_out_a_bad_token_and_a_dead_server(stage):
    scene = await stage()
    with pytest.raises(TryLater, match="DISCORD_TOKEN"):
        await scene.another_adapter(DISCORD_TOKEN="wrong").send(parcel(scene.in_dm, "Hello"))
    await scene.send(scene.in_dm, "Hello")
    await scene.discord.__aexit__()
    with pytest.raises(TryLater, match="Cannot reach"):
        await scene.send(scene.in_dm, "Hello")
    await scene.adapter.show_working(scene.in_dm)


async def test_nothing_pings_or_unfurls_when_posted_or_rewritten(quiet):
    text = f"@everyone @here <@{quiet.ben}> <@&{quiet.discord.world.bot_role}> https://a.example/b"
    receipt = await quiet.send(quiet.in_general, text)
    [post] = quiet.discord.posts
    assert (post.text, post.pings) == (text, [])
    await quiet.send(quiet.in_general, Paragraph(text, Style.CODE), replaces=receipt)
    assert (post.text, post.pings) == (text, [])
    assert quiet.discord.world.messages[post.id].flags & SUPPRESS_EMBEDS


async def test_a_rewrite_that_outgrows_its_message_keeps_the_text_in_a_file(quiet):
    receipt = await quiet.send(quiet.in_dm, "Why?")
    await quiet.send(quiet.in_dm, "Why?", "*" * 3000, replaces=receipt)
    [post] = quiet.discord.posts
    assert post.files == {"message.txt": b"Why?\n\n" + b"*" * 3000}


async def test_files_are_spread_over_messages_and_one_too_large_is_named(quiet):
    small = [File(f"résumé {number}.py", b"print(%d)" % number) for number in range(12)]
    huge = File("everything.csv", bytes(10 * 2**20 + 1))
    await quiet.send(quiet.in_dm, "Here", files=(*small, huge))
    first, second = quiet.discord.posts
    assert first.files | second.files == {file.name: file.content for file in small}
    assert "everything.csv is too large" in first.text


async def test_a_pointer_links_only_to_a_place_on_discord(quiet):
    thread = replace(quiet.in_general, thread="123", room=Room.THREAD)
    for place in (thread, quiet.in_dm, Place("slack", "T1", "C1", "1.2", Room.THREAD)):
        await quiet.send(quiet.in_general, "Moved", points_to=place)
    assert [post.text for post in quiet.discord.posts] == [
        "Moved\n<#123>",
        f"Moved\nhttps://discord.com/channels/@me/{quiet.dm.channel}",
        "Moved",
    ]


async def test_the_working_sign_shows_where_it_can(quiet):
    await quiet.adapter.show_working(replace(quiet.in_general, thread="1", room=Room.THREAD))
    await quiet.adapter.show_working(quiet.in_dm)
    assert quiet.discord.api.typing == [quiet.dm]
