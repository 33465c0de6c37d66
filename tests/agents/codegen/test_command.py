"""`hearout code`, with the real OpenAI client against a loopback server."""

import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from hearout.commands import code
from tests.agents.codegen.test_workflow import AMBIGUOUS, RIGHT, TESTS, WRONG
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
    assert "Pass 1 of 5: writing the code…" in result.stderr
    assert Path("code-add-and-even-2/test_main.py").read_text() == TESTS


class SearchingGemini(GeminiServer):
    def answer(self, reply):
        answer = super().answer(reply)
        page = {"web": {"uri": "https://example.org/parity", "title": "Parity"}}
        answer["candidates"][0]["groundingMetadata"] = {"groundingChunks": [page, page]}
        return answer


def test_on_gemini_the_researcher_searches_and_its_sources_are_shown():
    with SearchingGemini(model) as server:
        result = hearout_code("add and even", "--out", "a/b", environment=server.environment)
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
