"""`hearout code`, with the real OpenAI client against a loopback server."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from hearout.commands import code
from tests.agents.codegen.scripts import AMBIGUOUS, RIGHT, TESTS, TOOL, TOOL_CODE, TOOL_TESTS, WRONG
from tests.standins.model_servers import GeminiServer, OpenAIServer

pytestmark = pytest.mark.usefixtures("sandbox")


def hearout_code(*arguments, environment=None):
    app = typer.Typer()
    code.register(app)
    return CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)


def model(request):
    if "specification. Write no code" in request.instruction:
        return AMBIGUOUS
    return TESTS if "You write test_main.py" in request.instruction else RIGHT


def test_a_request_ends_in_a_new_folder():
    Path("code-add-and-even").mkdir()
    with OpenAIServer(model) as server:
        result = hearout_code("add", "and even", environment=server.environment)
    assert result.exit_code == 0
    assert "I take the first: Sum the even numbers" in result.stdout
    assert "Pass 1 of 5: writing the code and its tests…" in result.stderr
    assert Path("code-add-and-even-2/test_main.py").read_text() == TESTS


def toolmaker(request):
    if "purpose" in request.fields:
        return {"purpose": "question" if "why" in request.prompt else "change"}
    if request.fields:
        return TOOL
    if "You answer a question" in request.instruction:
        return "Because of the mark that Excel writes."
    if "You write test_main.py" in request.instruction:
        return TOOL_TESTS
    return f"# Documented.\n{TOOL_CODE}" if "Current code" in request.prompt else TOOL_CODE


def test_a_tool_is_made_for_a_sample_and_then_asked_about_and_changed():
    Path("sales.csv").write_text("amount\n40\n2\n")
    with OpenAIServer(toolmaker) as server:
        made, asked, changed = (
            hearout_code(*arguments, environment=server.environment)
            for arguments in (
                ("total a CSV file", "--with", "sales.csv", "--out", "tool"),
                ("why utf-8-sig", "--from", "tool"),
                ("add a comment", "--from", "tool"),
            )
        )
    assert [result.exit_code for result in (made, asked, changed)] == [0, 0, 0]
    assert "$ python main.py sales.csv\n    42" in made.stdout
    assert asked.stdout == "Because of the mark that Excel writes.\n"
    assert "+# Documented." in changed.stdout and "sales.csv\n    42" in changed.stdout
    assert "total a CSV file" in server.requests[-1].prompt
    assert Path("tool/main.py").read_text() == TOOL_CODE
    assert Path("tool-2/total.txt").read_text() == "42"

    verdict = json.loads(hearout_code("--verify", "tool-2", "--json").stdout)
    assert (verdict["grade"], verdict["program_output"]) == ("passed", "42\n")
    # The tests that are handed over need nothing of Hearout's.
    outside = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "--basetemp=../t"]
    assert subprocess.run(outside, cwd="tool-2", capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (("--with", "absent.csv"), 2, "absent.csv cannot be read"),
        (("--with", "big.csv"), 1, "big.csv is larger than 1 MB"),
        (("--from", "."), 2, "holds no main.py"),
        (("with pandas",), 1, "HEAROUT_CODE_PACKAGES"),
    ],
)
def test_bad_input_costs_no_model_call(arguments, status, told):
    Path("big.csv").write_bytes(bytes(2 << 20))
    with OpenAIServer(model) as server:
        result = hearout_code("total it", *arguments, environment=server.environment)
    assert (result.exit_code, server.requests) == (status, [])
    assert told in result.output


class SearchingGemini(GeminiServer):
    def answer(self, reply):
        answer = super().answer(reply)
        page = {"web": {"uri": "https://example.org/parity", "title": "Parity"}}
        answer["candidates"][0]["groundingMetadata"] = {"groundingChunks": [page, page]}
        return answer


def test_on_gemini_the_researcher_searches_and_its_sources_are_shown():
    with SearchingGemini(model) as server:
        environment = server.environment | {"HEAROUT_GOOGLE_SEARCH": "true"}
        result = hearout_code("add and even", "--out", "a/b", environment=environment)
    tools = [request.body.get("tools") for request in server.requests]
    assert tools == [[{"googleSearch": {}}], None, None]
    assert "Sources:\nhttps://example.org/parity\nSaved main.py and test_main.py" in result.stdout
    assert Path("a/b/main.py").is_file()


def test_existing_files_are_refused_before_any_work():
    Path("main.py").write_text("mine")
    with OpenAIServer(model) as server:
        result = hearout_code("anything", "--out", ".", environment=server.environment)
    assert (result.exit_code, server.requests) == (2, [])
    assert "already holds main.py" in result.stderr
    assert Path("main.py").read_text() == "mine"


def test_without_a_model_it_says_how_to_set_one():
    result = hearout_code("anything")
    assert result.exit_code == 2
    assert "GOOGLE_API_KEY" in result.stderr and len(result.stderr.splitlines()) == 2


def test_verify_gives_the_figures_and_sees_no_link_or_hidden_file(tmp_path):
    Path("secret").write_text("tweet")
    Path("project").mkdir()
    Path("project/main.py").write_text(f"{WRONG}\nimport os\nprint(sorted(os.listdir()))")
    Path("project/test_main.py").write_text(TESTS)
    Path("project/.env").write_text("KEY=tweet")
    Path("project/file").symlink_to(tmp_path / "secret")
    Path("project/folder").symlink_to(tmp_path)
    result = hearout_code("--verify", "project", "--json")
    verdict = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [verdict[key] for key in ("passed", "tests", "failures", "coverage")] == [
        False,
        2,
        1,
        100,
    ]
    assert verdict["program_output"] == "['main.py', 'test_main.py']\n"
    assert "assert 3 == 2" in verdict["output"]


@pytest.mark.parametrize(
    ("arguments", "told"), [((), "Give a request"), (("--verify", "absent"), "cannot be read")]
)
def test_mistakes_are_named(arguments, told):
    result = hearout_code(*arguments)
    assert result.exit_code == 2 and told in result.stderr
