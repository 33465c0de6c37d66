"""The page in headless Chromium, served by a real `hearout web`."""

import csv
import io
import json
import re
import threading
import zipfile
from pathlib import Path

import pytest

from tests.agents.codegen.test_workflow import RESEARCH, RIGHT, TESTS
from tests.standins.model_servers import OpenAIServer
from tests.web.studies import BROKEN, MARKUP, PULSE, TEAM_DAY

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

NAME = "=Ada **L** :smile: <i>x</i> ![dot](http://127.0.0.1:9/dot.png)"


@pytest.fixture
def hearout_web(browser):
    from tests.web.browsing import hearout_web

    return hearout_web


def blue_pixels(visitor):
    """How much of the chart on the page is in the colour of the path."""
    from PIL import Image

    image = visitor.page.get_by_alt_text("The flowchart")
    png = visitor.page.request.get(image.evaluate("image => image.src")).body()
    colours = Image.open(io.BytesIO(png)).convert("RGB").getcolors(2**24)
    return sum(count for count, colour in colours if colour == (0xBF, 0xDB, 0xFE))


def test_a_whole_interview_with_a_reload_and_a_restart(hearout_web, visitor):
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
        assert page.get_by_text("What is your name?").count() == 1
        visitor.fits_every_screen("chat")

        visitor.opens("Chart")
        visitor.sees("Your path so far is in blue.")
        so_far = blue_pixels(visitor)
        visitor.fits_every_screen("chart")
        visitor.opens("Chat")
        visitor.taps(MARKUP[0])
        visitor.is_asked("Where do you work?")

    with hearout_web(FLOWCHART_PATH="day.md") as address:
        page.goto(address)
        visitor.is_asked("Where do you work?")
        visitor.picks("Choose one", MARKUP[1])
        visitor.taps("Send")
        visitor.is_asked("What will you eat?")
        visitor.fits_every_screen("several")
        for dish in ("Soup", "Cake"):
            visitor.last_reply.locator("label", has_text=dish).click()
        visitor.taps("Send")
        visitor.taps("Skip")
        visitor.sees("See you there.")

        visitor.opens("Chart")
        visitor.sees("The path that you took is in blue.")
        assert blue_pixels(visitor) > so_far > 0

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


def test_a_broken_chart_is_explained_and_an_anonymous_study_stays_so(hearout_web, visitor):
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
        visitor.taps("Check again")
        visitor.taps("Open in the chat")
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
            note = {"quote": "slides take hours", "details": "Slow", "type": "pain_point"}
            return {"insights": [note | {"topic": topic}], "topic": topic, "reply": "answers"}
        if "strategy" in request.fields:
            shapes = request.schema["properties"]
            strategy = shapes["strategy"].get("enum") or request.schema["$defs"]["Strategy"]["enum"]
            plan = {"topic": shapes["topic"]["enum"][0], "strategy": strategy[0]}
            return plan | {"status": "in_progress", "guidance": "Ask about the slides."}
        if "readings" in request.fields:
            return RESEARCH
        self.may_write.wait(120)
        return TESTS if "You write test_main.py" in request.instruction else RIGHT


def test_research_and_code_with_a_model(hearout_web, visitor):
    page, model = visitor.page, Model()
    # The sandbox's limit is by the clock, and here it shares the machine with a browser.
    roomy = {"HEAROUT_SANDBOX_SECONDS": "100"}
    with OpenAIServer(model) as server, hearout_web(**server.environment, **roomy) as address:
        page.goto(address)
        visitor.button("Health Intake").wait_for()
        visitor.fits_every_screen("menu")
        visitor.writes("start copilot_usage")
        visitor.is_asked("?")
        visitor.writes("Honestly the slides take hours every week")
        visitor.is_asked("What was on those slides?")

        visitor.writes("/code sum the even numbers")
        visitor.is_asked("writing the code")
        visitor.writes("cancel")
        page.get_by_text("writing the code").wait_for(state="detached")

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
        visitor.fits_every_screen("research")
