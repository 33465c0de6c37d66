"""Whole conversations in the places that only Slack has."""

import pytest

from tests.contract.conversations.office import COMING, DISH, EMAIL, THANKS, Office, add_lunch
from tests.contract.rig import until


@pytest.fixture
async def office(slack):
    add_lunch()
    async with Office(slack).open() as opened:
        yield opened


@pytest.mark.parametrize("slack", ["http"], indirect=True)
async def test_an_interview_over_http(office):
    dish = await office.reaches_the_dish(office.general)
    await office.says("Soup", dish.spot)

    (done,) = await office.says("ana@example.com", dish.spot)

    assert THANKS in done.text
    assert office.answers() == ["Yes", "Soup", "ana@example.com"]


@pytest.mark.parametrize("kind", ["channel", "group", "im"])
async def test_a_command_where_the_bot_cannot_post_goes_on_in_its_dm(office, slack, kind):
    elsewhere = slack.channel("elsewhere", kind=kind, has_bot=False)

    posts = await office.after(slack.slash(office.ana, elsewhere, "start lunch"))

    assert [post.spot for post in posts if COMING in post.text] == [office.dm]
    assert [post.only_for for post in posts if post.spot == elsewhere] == [office.ana]


async def test_an_answer_in_a_dms_thread_counts(office, slack):
    dish = await office.reaches_the_dish()

    (email,) = await office.says("Soup", slack.thread_under(dish))
    (done,) = await office.says("ana@example.com", email.spot)

    assert EMAIL in email.text
    assert THANKS in done.text


async def test_an_outsider_can_respond_in_a_shared_channel(office, slack):
    shared, guest = slack.channel("partners", external=True), slack.user("Gus", team="T0THEIRS")

    (coming,) = await office.after(slack.say(guest, shared, "start lunch", mention=True))
    (dish,) = await office.after(slack.tap(guest, coming, "Yes"))

    assert DISH in dish.text


async def test_a_bare_command_gets_help(office, slack):
    (post,) = await office.after(slack.slash(office.ana, office.general, ""))

    assert "resume" in post.text
    assert post.only_for == office.ana


async def test_a_study_is_started_and_resumed_from_the_home_tab(office, slack):
    async def home():
        slack.workspace.homes.clear()
        await slack.open_app(office.ana)
        await until(lambda: slack.workspace.homes)
        _, view = slack.workspace.homes[office.ana]
        assert "Lunch" in view.paragraphs
        return [label for label, _ in view.controls]

    assert await home() == ["Start"]
    *_, coming = await office.after(slack.tap_home(office.ana, 0))
    assert (coming.spot, coming.only_for) == (office.dm, None)
    await office.taps(coming, "Yes")
    await office.says("pause")

    assert await home() == ["Resume"]
    *_, dish = await office.after(slack.tap_home(office.ana, 0))
    assert DISH in dish.text
