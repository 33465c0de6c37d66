"""The workflow as `adk web` and `adk run` drive it: by messages alone."""

from google.adk.runners import InMemoryRunner
from google.genai import types

from agents.research.workflow import build
from agents.turns import message_text
from tests.agents.research.script import agents
from tests.standins.models import scripted_models


async def test_a_goal_file_is_detected_and_commands_work(tmp_path):
    (tmp_path / "studies").mkdir()
    (tmp_path / "studies" / "office.yaml").write_text("topics: [Noise]")
    runner = InMemoryRunner(node=build(scripted_models(**agents())[0]), app_name="research")
    await runner.session_service.create_session(app_name="research", user_id="p", session_id="s")

    async def say(text):
        message = types.Content(role="user", parts=[types.Part(text=text)])
        events = [
            e async for e in runner.run_async(user_id="p", session_id="s", new_message=message)
        ]
        return message_text(events[-1].content)

    assert (await say("About the office")).startswith("Office")
    assert "“change is loud”" in await say("change is loud --debug")
    assert "▸ Noise" in await say("status")
    assert "1. Said: change is loud" in await say("skip")
    assert "Thank you" in await say("1")
    assert "This interview is over" in await say("hello")
