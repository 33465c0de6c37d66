"""The page in headless Chromium, served by a real `hearout web`."""

import csv
import io
import json
import re
import threading
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.agents.codegen.scripts import RESEARCH, RIGHT, TESTS
from tests.conversation.harness import add_study
from tests.reports.fieldwork import store, study_of
from tests.reports.test_rounds import FIRST, SECOND, week
from tests.reports.test_rounds import PULSE as WEEKLY
from tests.standins.model_servers import OpenAIServer
from tests.web.browsing import PATIENCE_MS, PHONE, hearout_web
from tests.web.studies import BROKEN, MARKUP, PULSE, TEAM_DAY

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

NAME = "=Ada **L** :smile: <i>x</i> ![dot](http://127.0.0.1:9/dot.png)"


expect.set_options(timeout=PATIENCE_MS)


def brightness(element):
    return ImageStat.Stat(Image.open(io.BytesIO(element.screenshot())).convert("L")).mean[0]


def blue_boxes(visitor):
    """How much of the chart on the page is in the colour of the path."""
    return visitor.page.get_by_alt_text("The flowchart").get_attribute("src").count("bfdbfe")


def test_a_whole_interview_with_a_reload_and_a_restart(visitor):
    page = visitor.page
    Path("day.md").write_text(TEAM_DAY)
    with hearout_web(FLOWCHART_PATH="day.md") as address:
        page.goto(address)
        visitor.is_asked("What is your name?")
        visitor.writes(NAME)
        visitor.taps("Yes")
        visitor.is_asked("Which :tada: banner do you like?")

        page.reload()
        visitor.sees(NAME)
        visitor.button(MARKUP[-1]).wait_for()
        labels = visitor.last_reply.get_by_role("button").all_inner_texts()
        assert [label.replace("\u2060", "").strip() for label in labels] == MARKUP
        assert page.locator(".st-key-history :is(a, img, i, em, strong, .katex)").count() == 0
        assert page.locator(".st-key-history").get_by_text("What is your name?").count() == 1
        visitor.fits_every_screen("chat")

        visitor.opens("Chart")
        visitor.sees("Your path so far is in blue.")
        so_far = blue_boxes(visitor)
        visitor.fits_every_screen("chart")
        visitor.opens("Chat")
        visitor.taps(MARKUP[0])
        visitor.is_asked("Where do you work?")

    with hearout_web(FLOWCHART_PATH="day.md") as address:
        page.goto(address)
        visitor.is_asked("Where do you work?")
        visitor.picks("Choose one", MARKUP[1])
        visitor.last_reply.get_by_role("button", name="Send").click()
        visitor.is_asked("What will you eat?")
        visitor.fits_every_screen("several")
        for dish in ("Soup", "Cake"):
            visitor.last_reply.locator("label", has_text=dish).click()
        visitor.last_reply.get_by_role("button", name="Send").click()
        visitor.taps("Skip")
        visitor.sees("See you there.")

        visitor.opens("Chart")
        visitor.sees("The path that you took is in blue.")
        assert blue_boxes(visitor) > so_far > 0

        visitor.opens("Results")
        page.locator(".bar", has_text="Soup").get_by_text("1 · 100%").wait_for()
        page.reload()
        visitor.sees(MARKUP[0])
        visitor.fits_every_screen("results")
        name, lines = visitor.downloads("JSONL")
        assert name == "team-day.jsonl"
        assert json.loads(lines)["answers"] == {
            "Name": NAME,
            "Coming": "Yes",
            "Style": MARKUP[0],
            "Office": MARKUP[1],
            "Food": ["Soup", "Cake :cake:"],
            "More": None,
        }
        (row,) = csv.DictReader(io.StringIO(visitor.downloads("CSV")[1].decode("utf-8-sig")))
        assert row["Name: What is your name?"] == f"'{NAME}"
        assert (
            "xl/workbook.xml"
            in zipfile.ZipFile(io.BytesIO(visitor.downloads("XLSX")[1])).namelist()
        )
        assert b"What will you eat?" in visitor.downloads("Report")[1]
    assert not [url for url in visitor.addresses if "dot.png" in url]


def test_a_broken_chart_is_explained_and_an_anonymous_study_stays_so(visitor):
    page = visitor.page
    Path("pulse.md").write_text(BROKEN)
    with hearout_web(FLOWCHART_PATH="pulse.md") as address:
        page.goto(address)
        visitor.sees("pulse.md cannot be run until it is fixed.")
        visitor.opens("Results")
        visitor.sees("Nobody has started a study yet.")
        visitor.opens("Chart")
        visitor.sees("Error, line 2:")
        visitor.fits_every_screen("broken")

        Path("pulse.md").write_text(PULSE)
        visitor.sees("No problems found.")
        visitor.opens("Chat")
        visitor.writes("start pulse")
        visitor.is_asked("What would you change?")
        visitor.writes("Fewer meetings")
        visitor.sees("Thank you.")

        visitor.opens("Results")
        assert b"Fewer meetings" not in visitor.downloads("CSV")[1]
        assert "Fewer meetings" not in page.content()
        visitor.fits_every_screen("anonymous")


class Model:
    """Interviews, and writes a program once it is let."""

    def __init__(self):
        self.may_write = threading.Event()

    def __call__(self, request):
        if "question" in request.fields:
            later = "slides" in request.prompt
            return {"question": "What was on those slides?" if later else "How does your day go?"}
        if "insights" in request.fields:
            topic = request.schema["properties"]["topic"]["enum"][0]
            notes = [
                {"quote": quote, "details": details, "type": "pain_point", "topic": topic}
                for quote, details in (("slides take hours", "Slow"), ("redo each chart", "Rework"))
            ]
            return {"insights": notes, "topic": topic, "reply": "answers"}
        if "strategy" in request.fields:
            shapes = request.schema["properties"]
            strategy = shapes["strategy"].get("enum") or request.schema["$defs"]["Strategy"]["enum"]
            plan = {"topic": shapes["topic"]["enum"][0], "strategy": strategy[0]}
            return plan | {"status": "in_progress", "guidance": "Ask about the slides."}
        if "placings" in request.fields:
            return {"placings": [{"statement": n, "theme": 1} for n in (1, 2)]}
        if "themes" in request.fields:
            return {"themes": ["Making slides is slow"]}
        if {"names", "pairs", "findings"} & set(request.fields):
            return {field: [] for field in request.fields}
        if "readings" in request.fields:
            return RESEARCH
        self.may_write.wait(120)
        return TESTS if "You write test_main.py" in request.instruction else RIGHT


def test_research_and_code_with_a_model(visitor):
    page, model = visitor.page, Model()
    # The sandbox's limit is by the clock, and here it shares the machine with a browser.
    roomy = {"HEAROUT_SANDBOX_SECONDS": "100"}
    with OpenAIServer(model) as server, hearout_web(**server.environment, **roomy) as address:
        page.goto(address)
        visitor.button("Health Intake").wait_for()
        visitor.fits_every_screen("menu")
        visitor.writes("start copilot_usage")
        visitor.is_asked("?")
        visitor.writes("Honestly the slides take hours every week. I redo each chart by hand.")
        visitor.is_asked("What was on those slides?")

        visitor.writes("/code sum the even numbers")
        visitor.is_asked("writing the code")
        visitor.writes("cancel")
        page.locator(".line", has_text="writing the code").wait_for(state="detached")

        visitor.writes("/code sum the even numbers")
        visitor.is_asked("writing the code")
        progress = page.locator(
            f".{re.search('st-key-[^ ]+', visitor.last_reply.get_attribute('class'))[0]}"
        )
        model.may_write.set()
        visitor.sees("Passed:")
        name, program = visitor.downloads("test_main.py")
        assert (name, program.decode()) == ("test_main.py", TESTS)
        progress.get_by_text("writing the code").wait_for(state="detached")
        assert progress.locator("p").count() == 1
        visitor.fits_every_screen("code")

        visitor.opens("Results")
        visitor.sees("slides take hours")
        visitor.taps("Find themes")
        visitor.sees("Making slides is slow (1 person)")
        asked = len(server.requests)
        assert b"Making slides is slow" in visitor.downloads("Report")[1]
        assert len(server.requests) == asked
        visitor.fits_every_screen("research")


RATINGS = (
    "---\ntitle: Ratings\nquestions: {Shot: {type: file}}\n---\nflowchart LR\n"
    + " --> ".join(f'Q{n}["How good was talk {n}? (1-5)"]' for n in range(1, 5))
    + ' --> Shot["A photo?"] --> Why["Why?"] --> A["One."] --> B["Two."] --> C["Thanks."]'
)


def test_answering_by_keyboard_on_a_phone_and_fresh_results(visitor, database):
    page = visitor.page
    entry = study_of(database, add_study("ratings.md", RATINGS).resolve())
    with hearout_web() as address:
        page.set_viewport_size(PHONE)
        page.goto(address)
        visitor.taps("Ratings")
        for number, rating in enumerate("5543", 1):
            visitor.is_asked(f"talk {number}")
            expect(page.get_by_role("status").last).to_contain_text(f"talk {number}")
            expect(visitor.box).to_be_focused()
            if number == 2:
                visitor.fits_every_screen("scale")
                page.set_viewport_size(PHONE)
            page.locator(".st-key-history").evaluate("history => history.scrollTop = 0")
            page.keyboard.type(f"{rating}\n")
        visitor.is_asked("A photo?")
        expect(visitor.last_reply).to_be_in_viewport()
        photo = {"name": "me.png", "mimeType": "image/png", "buffer": b"\x89PNG"}
        page.locator(".composer input").set_input_files(photo)
        visitor.taps("Send")
        visitor.is_asked("Why?")
        visitor.box.fill("Because it was long. " * 8)
        expect(visitor.button("Send")).to_be_in_viewport(ratio=1)
        visitor.taps("Send")
        visitor.sees("Thanks.")

        visitor.opens("Chart")
        image = page.get_by_alt_text("The flowchart")
        image.wait_for()
        assert image.bounding_box()["width"] > 3 * PHONE["width"]
        visitor.fits_every_screen("long")
        page.emulate_media(color_scheme="dark")
        expect(page.locator(".stApp")).to_have_css("color-scheme", "dark")
        assert brightness(page.locator(".viewer")) < 40
        page.emulate_media(color_scheme="light")
        visitor.taps("Fit")
        expect(image).to_be_in_viewport(ratio=1)

        visitor.opens("Results")
        visitor.sees("1 finished")
        answers = json.loads(visitor.downloads("JSONL")[1])["answers"]
        assert [answers[f"Q{n}"] for n in range(1, 5)] == [5, 5, 4, 3]
        assert b"Shot-1-me.png\x89PNG" in visitor.downloads("Files")[1]
        store(database, entry, [{"Q1": 1}])
        visitor.sees("2 finished")


def test_rounds_and_splits_are_in_the_address(visitor, database):
    page = visitor.page
    entry = study_of(database, add_study("pulse.mmd", WEEKLY).resolve())
    for round, moods in ((FIRST, (1, 2, 3, 4)), (SECOND, (2, 4, 3))):
        store(database, entry, week(*moods), round=round)
    store(database, study_of(database, add_study("day.md", TEAM_DAY).resolve()), [{"Name": "Al"}])
    with hearout_web() as address:
        page.goto(address)
        visitor.opens("Results")
        visitor.sees("1 finished")
        visitor.picks("Study", "pulse")
        visitor.sees("7 finished")
        page.locator(".findings img").first.wait_for()
        visitor.fits_every_screen("rounds")
        visitor.picks("Round", SECOND)
        visitor.sees("3 finished")
        visitor.picks("Split by", "Q1: Which team are you in? (Sales/Design/Legal)")
        visitor.sees("By Q1")
        page.reload()
        page.get_by_role("rowheader", name="Sales").first.wait_for()
        visitor.sees("3 finished")
        visitor.fits_every_screen("split")
        for text in ("3 finished", "7 finished", "1 finished", "Hearout keeps your answers"):
            page.go_back()
            visitor.sees(text)


def test_writing_trying_and_saving_a_chart(visitor):
    page, saved = visitor.page, Path("studies", "pulse.md")
    with hearout_web() as address:
        page.goto(f"{address}?tab=Chart")
        visitor.picks("Study", "Example: workload_check.md")
        page.wait_for_function(
            "document.querySelector('.editor textarea')?.value.includes('values')"
        )
        visitor.fits_every_screen("workbench")
        upload = {"name": "pulse.md", "mimeType": "text/plain", "buffer": BROKEN.encode("utf-16")}
        page.locator(".st-key-bar input[type=file]").set_input_files(upload)
        visitor.sees("Error, line 2:")

        visitor.taps("Try it")
        visitor.sees("This cannot be run until its errors are fixed")
        for question in ("What would you change?", "What would you keep?"):
            visitor.editor.fill(PULSE.replace("What would you change?", question))
            visitor.taps("Try it")
            visitor.is_asked(question)
            visitor.sees("Your path so far is in blue.")
        assert page.locator(".st-key-history").get_by_text("would you change").count() == 0
        visitor.writes("The biscuits")
        visitor.sees("The path that you took is in blue.")
        visitor.fits_every_screen("trial")
        visitor.opens("Results")
        visitor.sees("Nobody has started a study yet.")

        visitor.opens("Chart")
        visitor.taps("End the trial")
        visitor.box.wait_for(state="detached")
        visitor.taps("Save")
        visitor.sees("Saved to")
        assert "What would you keep?" in saved.read_text()
        visitor.editor.fill(PULSE)
        visitor.sees("Your edits are not saved yet.")
        saved.write_text(TEAM_DAY)
        visitor.sees("has been changed elsewhere")
        visitor.taps("Save")
        visitor.sees("Not saved:")
        assert saved.read_text() == TEAM_DAY
        visitor.taps("Undo edits")
        expect(visitor.editor).to_have_value(TEAM_DAY)


CREW = """---
questions: {Day: {type: date}}
---
flowchart TD
  Size["How many are in your crew?"] --> Day["What date do you start?"] --> Done["Thanks."]
"""


def test_runs_sort_by_number_and_dates_get_weeks(visitor, database):
    page = visitor.page
    entry = study_of(database, add_study("crew.md", CREW).resolve())
    sizes = (10, 2, 15, 1, *range(20, 43))
    store(database, entry, [{"Size": 3}], finished=False)
    store(database, entry, [{"Size": n, "Day": f"2026-03-{d:02}"} for d, n in enumerate(sizes, 2)])
    with hearout_web() as address:
        page.goto(f"{address}?tab=Results")
        expect(page.locator(".bar", has_text="Week of")).to_have_count(4)
        table = page.get_by_test_id("stDataFrame")
        table.scroll_into_view_if_needed()
        cells = [table.get_by_test_id(f"glide-cell-4-{row}") for row in range(5)]
        expect(cells[4]).to_be_attached()
        visitor.fits_every_screen("runs")
        table.click(position={"x": 560, "y": 18})
        for cell, size in zip(cells, (1, 2, 3, 10, 15), strict=True):
            expect(cell).to_have_text(str(size))
        expect(table.get_by_test_id("glide-cell-1-2")).to_have_text("In progress")


def test_a_restart_with_two_runs_open_names_them(visitor):
    add_study("pulse.md", PULSE)
    add_study("crew.md", CREW)
    with hearout_web("pulse") as address:
        visitor.page.goto(address)
        visitor.is_asked("What would you change?")
        visitor.writes("/start crew")
        visitor.is_asked("How many are in your crew?")
    with hearout_web() as address:
        visitor.page.goto(address)
        visitor.sees("at “What would you change?”")
        visitor.fits_every_screen("restart")
        visitor.taps("Pulse")
        visitor.is_asked("What would you change?")
