"""Charts that are edited, moved, broken or doubled while people are in them."""

import asyncio
import threading

from bots.studies.syncing import FileSync
from tests.conversation.charts import LUNCH, add_lunch, chart
from tests.conversation.harness import add_study, conversation

WITH_DRINK = LUNCH.replace('--> Done["Enjoy."]', '--> Q3["What did you drink?"] --> Done["Enjoy."]')


def edit_lunch(body, **front):
    add_study("lunch.md", chart(body, **{"title": "Lunch", **front}))


async def test_a_run_under_way_finishes_on_its_own_version(chat, ann):
    await ann.answers("start lunch", "Soup")
    edit_lunch(WITH_DRINK)
    assert "drink" in (await chat.user("bo").answers("start lunch", "Pie", "no")).text
    assert "Enjoy." in (await ann.answers("start lunch", "yes")).text


async def test_someone_who_finished_is_asked_only_what_is_new_or_changed(chat, ann):
    await ann.answers("start lunch", "Soup", "yes")
    edit_lunch(WITH_DRINK.replace("eat it again", "pay for it"))
    assert "pay for it" in (await ann.says("start lunch")).text
    assert "Enjoy." in (await ann.answers("no", "Tea")).text
    old, new = chat.rows("runs")
    assert old.superseded_by == new.id
    assert [a.typed for a in chat.rows("answers") if a.run_id == new.id] == ["Soup", "no", "Tea"]


async def test_restart_asks_everything_on_the_new_version(ann):
    await ann.answers("start lunch", "Soup", "yes")
    edit_lunch(WITH_DRINK)
    assert "What did you eat?" in (await ann.answers("restart", "yes")).text
    assert "drink" in (await ann.answers("Pie", "no")).text


async def test_a_broken_edit_leaves_the_last_good_version_running(caplog):
    add_lunch()
    async with conversation() as chat:
        await chat.user("ann").says("list")
    edit_lunch("flowchart TD\n  Q1 -> Q2")
    async with conversation() as chat:
        assert "What did you eat?" in (await chat.user("ann").says("start lunch")).text
    assert "lunch.md:6: error" in caplog.text


async def test_a_broken_chart_is_skipped_and_the_others_run(ann):
    add_study("broken.mmd", "flowchart TD\n  A -> B")
    assert (await ann.says("list")).labels == ["Lunch", "Signup"]


async def test_editing_the_title_or_moving_the_file_keeps_the_study(chat, ann):
    await ann.answers("start lunch", "Soup")
    path = add_lunch(title="Midday meal")
    assert "again?" in (await ann.says("start midday meal")).text
    path.rename(path.with_name("meal.md"))
    assert "again?" in (await ann.says("start meal")).text
    assert len(chat.rows("runs")) == 1


async def test_two_files_with_one_identity_are_reported_and_not_merged(chat, ann, caplog):
    await ann.answers("start lunch", "Soup")
    add_study("a_copy.md", chart(WITH_DRINK, title="Lunch"))
    assert "Enjoy." in (await chat.user("bo").answers("start lunch", "Pie", "no")).text
    assert "a_copy.md:1: error: This has the same identity" in caplog.text


async def test_a_run_outlives_its_file(ann):
    await ann.answers("start lunch", "Soup", "pause")
    add_lunch().unlink()
    assert "Enjoy." in (await ann.answers("resume", "yes")).text


async def test_anonymity_cannot_change_once_people_have_answered(chat, ann, caplog):
    add_lunch(anonymous=True)
    await ann.answers("start lunch", "Soup")
    add_lunch()
    await ann.says("list")
    assert "`anonymous` cannot change" in caplog.text
    assert [study.anonymous for study in chat.rows("studies") if study.name == "lunch"] == [True]


async def test_the_examples_are_on_offer_until_the_folder_holds_a_study():
    async with conversation() as chat:
        ann = chat.user("ann")
        assert "Health Intake" in (await ann.says("list")).labels
        add_lunch()
        assert (await ann.says("list")).labels == ["Lunch"]
        assert "full name" in (await ann.says("start health_intake")).text


async def test_people_who_start_together_do_not_queue_for_a_busy_event_loop(chat, monkeypatch):
    looks, read = threading.Semaphore(0), FileSync.read

    def counted(*args):
        looks.release()
        return read(*args)

    monkeypatch.setattr(FileSync, "read", counted)
    asking = asyncio.gather(*(chat.bot.services.catalogue.bundled() for _ in range(3)))
    await asyncio.sleep(0)
    # The event loop stands still meanwhile.
    assert all(looks.acquire(timeout=30) for _ in range(3))
    assert all(await asking)
