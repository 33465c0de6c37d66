import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from hearout.cli import app

AGES = """flowchart TD
    Q1["How old are you?"] -->|"< 18"| A["Young."]
    Q1 -->|"> 18"| Q2["Pet? (Cat/Dog)"]
    A ~~~ Q2
"""


@pytest.fixture(autouse=True)
def _charts(tmp_path):
    (tmp_path / "ages.mmd").write_text(AGES)
    (tmp_path / "broken.mmd").write_text("flowchart TD\n\nQ1[Open --> ")


def check(*arguments):
    return CliRunner().invoke(app, ["check", *arguments])


def test_it_shows_each_reading_the_path_and_the_problems():
    result = check("ages.mmd")
    assert result.exit_code == 0
    assert [" ".join(line.split()) for line in result.stdout.splitlines() if line] == [
        "ages.mmd: Questionnaire",
        "Q1 asked, number How old are you?",
        "< 18 | > 18",
        "A said, end Young.",
        "Q2 asked, choice, end Pet? (Cat/Dog)",
        "Cat | Dog",
        "Shortest path: 1 question. Longest path: 2.",
        'ages.mmd:3: warning: No arrow from Q1 covers 18. Change "> 18" to ">= 18".',
    ]


def test_json_has_a_line_for_each_file_even_after_an_error():
    result = check("broken.mmd", "missing.md", "ages.mmd", "--json")
    broken, missing, ages = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert (broken["parsed"], broken["nodes"], broken["problems"][0]["line"]) == (False, [], 3)
    assert (missing["file"], missing["problems"][0]["level"]) == ("missing.md", "error")
    assert ages["parsed"]
    assert ages["nodes"][0] == {"id": "Q1", "text": "How old are you?"}
    assert ages["edges"] == [
        {"from": "Q1", "to": "A", "label": "< 18"},
        {"from": "Q1", "to": "Q2", "label": "> 18"},
    ]


@pytest.mark.parametrize(
    ("file", "text"),
    [("exit.yaml", "topics: [Pay, Hours]"), ("exit.JSON", '{"topics": ["Pay", "Hours"]}')],
)
def test_a_goal_file_shows_its_topics(file, text):
    Path(file).write_text(text)
    result = check(file)
    assert result.exit_code == 0
    assert result.stdout.startswith(f"{file}: Exit\n\n  1. Pay\n  2. Hours\n")
    found = json.loads(check(file, "--json").stdout)
    assert found["parsed"]
    assert found["goals"] == [{"key": "exit", "title": "Exit", "topics": ["Pay", "Hours"]}]
    assert check(file, "--picture", "exit.png").exit_code == 2


def test_a_broken_goal_file_is_an_error_with_its_line():
    Path("exit.yaml").write_text("topics:\n  - Pay\n  - pay\n")
    result = check("exit.yaml")
    assert result.exit_code == 1
    assert result.stdout.startswith('exit.yaml:3: error: "pay" is already a topic')


def test_a_picture():
    assert check("ages.mmd", "--picture", "ages.png").exit_code == 0
    assert Path("ages.png").read_bytes().startswith(b"\x89PNG")


def test_a_picture_that_cannot_be_written():
    result = check("ages.mmd", "--picture", "nowhere/ages.png")
    assert result.exit_code == 1
    assert "cannot be written" in result.stderr


def test_one_picture_holds_one_chart():
    assert check("ages.mmd", "broken.mmd", "--picture", "both.png").exit_code == 2


def test_it_does_not_load_adk():
    command = [sys.executable, "-X", "importtime", "-c", "from hearout.cli import main; main()"]
    ran = subprocess.run(
        [*command, "check", "ages.mmd"], capture_output=True, text=True, check=True
    )
    assert "flowcharts.lint" in ran.stderr
    assert "google" not in ran.stderr
