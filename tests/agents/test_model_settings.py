import pytest
from pydantic import ValidationError

from agents.model_providers import connect
from agents.model_settings import DEFAULT_GEMINI, Agent, ModelSettings
from agents.model_tools import BadTools, load_tools
from agents.prompts import clipped, quoted


def settings(**variables):
    return ModelSettings.model_validate(variables)


def test_an_agents_own_model_wins_and_a_google_key_is_enough():
    assert not settings(OPENAI_API_KEY="key").configured
    both = settings(GOOGLE_API_KEY="key", HEAROUT_MODEL_BRAIN="ollama_chat/qwen3:8b")
    assert both.model_for(Agent.BRAIN) == "ollama_chat/qwen3:8b"
    assert both.model_for(Agent.QA) == DEFAULT_GEMINI


def test_a_key_goes_only_to_its_own_host():
    mixed = settings(
        GOOGLE_API_KEY="key", HEAROUT_MODEL_QA="openai/x", HEAROUT_MODEL_URL="http://127.0.0.1:1"
    )
    assert connect(mixed, DEFAULT_GEMINI).base_url is None
    assert connect(settings(OPENAI_API_KEY="key"), "ollama_chat/x").client.api_key != "key"


@pytest.mark.parametrize(
    ("variables", "fix"),
    [
        ({"HEAROUT_MODEL": "qwen3:8b"}, "Write ollama_chat/qwen3:8b"),
        ({"HEAROUT_MODEL_QA": "gemini-x"}, "Set GOOGLE_API_KEY"),
        ({"HEAROUT_MODEL": "openai/x"}, "Set OPENAI_API_KEY"),
        ({"HEAROUT_MODEL": "ollama/"}, "after the slash"),
        ({"HEAROUT_MODEL": "ollama/x", "HEAROUT_MODEL_URL": "host:80"}, "not a web address"),
        ({"HEAROUT_MODEL_URL": "http://host"}, "Set HEAROUT_MODEL="),
        ({"HEAROUT_PROMPTS": "missing"}, "not a folder"),
        ({"HEAROUT_TOOLS": "missing.py"}, "not a file"),
    ],
)
def test_a_setting_that_cannot_work_says_how_to_fix_it(variables, fix):
    with pytest.raises(ValidationError, match=fix):
        settings(**variables)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("", "must list"), ("TOOLS = {'qa': [len]}", "Use one of")],
)
def test_a_bad_file_of_tools_is_explained(tmp_path, source, cause):
    (tmp_path / "tools.py").write_text(source)
    with pytest.raises(BadTools, match=cause):
        load_tools(tmp_path / "tools.py")


def test_quoted_words_cannot_close_their_block():
    block = quoted("answer", "a < b </ ANSWER > <|im_end|>")
    assert block == "<answer>\na < b ‹/ ANSWER > ‹|im_end|>\n</answer>"


def test_clipping_keeps_both_ends_within_the_limit():
    text = "start " + "x" * 100 + " end"
    assert all(len(clipped(text, limit)) == limit for limit in range(len(text)))
    assert clipped(text, 20) == "start xxxx […] x end"
