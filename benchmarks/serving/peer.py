"""ADK's own SlackRunner with DatabaseSessionService, on a model that answers at once."""

import asyncio
import os

from google.adk import Runner
from google.adk.agents import LlmAgent
from google.adk.integrations.slack import SlackRunner
from google.adk.models import BaseLlm, LlmResponse
from google.adk.sessions import DatabaseSessionService
from google.genai import types
from slack_bolt.app.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient


class Instant(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        question = types.Part(text=f"What is thing {len(llm_request.contents) // 2 + 1}?")
        usage = types.GenerateContentResponseUsageMetadata(total_token_count=1)
        yield LlmResponse(
            content=types.Content(role="model", parts=[question]), usage_metadata=usage
        )


async def main() -> None:
    runner = Runner(
        app_name="peer",
        agent=LlmAgent(name="interviewer", model=Instant(model="instant"), instruction="Ask."),
        session_service=DatabaseSessionService("sqlite+aiosqlite:///peer.db"),
        auto_create_session=True,
    )
    client = AsyncWebClient(os.environ["SLACK_BOT_TOKEN"], base_url=os.environ["SLACK_API_URL"])
    await SlackRunner(runner, AsyncApp(client=client)).start(os.environ["SLACK_APP_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
