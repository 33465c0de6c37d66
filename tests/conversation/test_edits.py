import pytest


async def sent(chat, user, text):
    message = user.writes(text)
    await chat.deliver(message)
    return message


async def test_editing_a_message_corrects_its_answer_and_reroutes(chat, ann):
    await ann.answers("start signup", "Otters")
    four = await sent(chat, ann, "4")
    reply = await ann.edits(four, "40")
    assert "40" in reply.text
    assert "invoices" in reply.text
    assert chat.stored()[-1] == ("Q2", 40)


async def test_a_message_can_be_edited_twice_and_after_the_end(chat, ann):
    await ann.says("start lunch")
    soup = await sent(chat, ann, "Sopu")
    await ann.edits(soup, "Soupp")
    await ann.says("yes")
    assert "Soup" in (await ann.edits(soup, "Soup")).text
    assert chat.stored()[-1] == ("Q1", "Soup")
    assert chat.rows("runs")[0].status == "completed"


async def test_editing_an_answer_that_did_not_fit_answers_the_question(chat, ann):
    await ann.answers("start signup", "Otters")
    await ann.edits(await sent(chat, ann, "lots"), "4")
    assert chat.stored()[-1] == ("Q2", 4)


async def test_an_edit_that_does_not_fit_leaves_the_answer(chat, ann):
    await ann.answers("start signup", "Otters")
    assert await ann.edits(await sent(chat, ann, "4"), "lots")
    assert chat.stored()[-1] == ("Q2", 4)


async def test_editing_one_part_of_a_joined_answer_keeps_the_other(chat, ann):
    await ann.says("start signup")
    first = ann.writes("Oters")
    await chat.deliver(first, ann.writes("and friends"))
    await ann.edits(first, "Otters")
    assert chat.stored()[-1][1].split() == ["Otters", "and", "friends"]


async def test_an_edit_does_not_overrule_a_later_change(chat, ann):
    await ann.says("start signup")
    otters = await sent(chat, ann, "Otters")
    await ann.answers("change Q1", "Beavers")
    assert "no longer one of your answers" in (await ann.edits(otters, "Otter")).text
    assert chat.stored()[-1] == ("Q1", "Beavers")


async def test_editing_a_command_or_other_talk_does_nothing(chat, ann):
    start = await sent(chat, ann, "start signup")
    assert await ann.edits(start, "start lunch") == []
    rows = len(chat.rows("inbox"))
    assert await ann.edits(ann.in_thread().writes("never stored"), "still not") == []
    assert len(chat.rows("inbox")) == rows


async def test_an_edit_while_paused_is_kept(chat, ann):
    await ann.says("start signup")
    otters = await sent(chat, ann, "Oters")
    await ann.says("pause")
    await ann.edits(otters, "Otters")
    assert "How many people" in (await ann.says("resume")).text
    assert chat.stored()[-1] == ("Q1", "Otters")


async def test_an_edit_leaves_a_paused_run_paused(chat, ann):
    await ann.answers("start signup", "Otters")
    four = ann.writes("4")
    await chat.deliver(four)
    await ann.says("pause")
    assert "now “40”" in (await ann.edits(four, "40")).text
    assert chat.rows("runs")[0].place is None
    assert "invoices" in (await ann.says("resume")).text


async def test_an_edit_on_the_other_platform_leaves_a_question_that_can_be_answered(chat, ann):
    twin = chat.user("ann", "discord")
    await twin.says((await ann.says("link"))[0].reply.lines[1].text)
    await ann.answers("start signup", "Otters")
    four = ann.writes("4")
    await chat.deliver(four)
    await twin.says("resume")

    assert "now “5”" in (await ann.edits(four, "5")).to(ann.place).text
    assert "Basic" in chat.platforms["discord"].messages[-1].labels
    assert "invoices" in (await ann.edits(four, "40")).to(ann.place).text
    assert "hurt" in (await ann.taps("Yes")).text


@pytest.mark.parametrize("word", ["back", "status", "cancel", "pause"])
async def test_a_command_word_that_was_used_as_the_answer_can_be_edited(chat, ann, word):
    await ann.answers("start signup", "Otters", "4", "plus")
    message = await sent(chat, ann, word)
    await ann.taps("Use it as my answer")
    assert "now “Lower back”" in (await ann.edits(message, "Lower back")).text
    assert chat.stored()[2:] == [("Q3", "Plus"), ("Q5", word), ("Q5", "Lower back")]


async def test_so_can_a_hasty_message(chat, ann):
    await ann.answers("start signup", "Otters", "4")
    hasty = ann.writes("Knee")
    await ann.taps("Plus")
    await chat.deliver(hasty)
    await ann.taps("Use it as my answer")
    assert "now “Knees”" in (await ann.edits(hasty, "Knees")).text


async def test_a_message_that_is_edited_first_is_used_as_it_now_reads(chat, ann):
    await ann.answers("start signup", "Otters", "4", "plus")
    await ann.edits(await sent(chat, ann, "back"), "Lower back")
    await ann.taps("Use it as my answer")
    assert chat.stored()[2:] == [("Q3", "Plus"), ("Q5", "Lower back")]
