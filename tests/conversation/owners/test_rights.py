"""Every owner's command, from everyone who is not an owner."""

import pytest

from bots.conversation.commands import COMMANDS
from tests.conversation.charts import SIGNUP, add_signup
from tests.conversation.owners.conftest import ADMIN

ABOUT_A_STUDY = [
    "invite {} @bo",
    "results {}",
    "report {}",
    "cards {} #hiring",
    "owners {} @bo",
    "close {}",
]
CHANGEABLE = ("studies", "owners", "invitations", "chores")


def test_the_table_covers_every_owner_s_command():
    tried = {command.split()[0] for command in ABOUT_A_STUDY} | {"publish", "draft"}
    assert tried == {command.words for command in COMMANDS if command.for_owners}


async def intruder(chat, publish, who):
    if who == "respondent":
        await chat.user("ann").answers("start lunch", "Soup", "yes")
        return chat.user("ann")
    if who == "another study's owner":
        await publish(SIGNUP, by=chat.user("bo"), name="signup.md", title="Signup")
        return chat.user("bo")
    if who == "admin in another workspace":
        return chat.user(ADMIN).in_installation("other")
    if who == "the owner's linked identity":
        code = (await chat.user("olga").says("link"))[0].reply.lines[1].text
        await chat.user("olga", "discord").says(code)
        return chat.user("olga", "discord")
    return chat.user("cy").in_installation(
        "other" if who == "member of another workspace" else "team"
    )


@pytest.mark.parametrize(
    "who",
    [
        "stranger",
        "respondent",
        "another study's owner",
        "member of another workspace",
        "admin in another workspace",
        "the owner's linked identity",
    ],
)
async def test_the_refusal_is_the_same_as_for_a_study_that_does_not_exist(chat, publish, who):
    await publish()
    user = await intruder(chat, publish, who)
    await user.says("list")
    before = [chat.rows(table) for table in CHANGEABLE]
    for command in ABOUT_A_STUDY:
        for ask in (user.says, user.slashes):
            real, imagined = await ask(command.format("Lunch")), await ask(command.format("Dinner"))
            assert real.text == imagined.text
            assert "for a study’s owners" in real.text
            assert (real.labels, real.files) == ([], {})
    assert [chat.rows(table) for table in CHANGEABLE] == before


async def test_an_owner_s_buttons_do_nothing_for_anyone_else(chat, olga, ann, publish):
    await publish()
    await olga.says("close lunch")
    assert "someone else" in (await ann.taps("Yes, close it")).text
    assert [study.closed for study in chat.rows("studies") if study.name == "lunch"] == [None]


async def test_owners_add_owners_and_admins_need_no_adding(chat, olga, ann, publish):
    await publish()
    assert "Ann can now manage Lunch" in (await olga.says("owners lunch @ann")).text
    for user in (ann, chat.user(ADMIN)):
        assert "results.csv" in (await user.says("results lunch")).files


async def test_a_folder_study_is_the_admins(chat, olga):
    add_signup()
    assert "for a study’s owners" in (await olga.says("results signup")).text
    assert "results.csv" in (await chat.user(ADMIN).says("results")).files
