"""An OpenAI-style server that takes a second over each reply, however many it is making.

python -m benchmarks.serving.slow_model PORT
"""

import asyncio
import json
import secrets
import sys

from aiohttp import web

TOKENS = 860
TOPIC = "Noise"
QUOTE = "The printer by my desk jams"


def _reply(fields: set[str]) -> dict[str, object]:
    if "insights" in fields:
        insight = {"quote": QUOTE, "details": "It jams", "type": "pain_point", "topic": TOPIC}
        return {"insights": [insight], "topic": TOPIC, "reply": "answers"}
    if "strategy" in fields:
        return {"status": "in_progress", "topic": TOPIC, "strategy": "deep_dive", "guidance": "Ask"}
    return {"question": f"What happened with {secrets.token_hex(6)} and {secrets.token_hex(6)}?"}


async def _complete(request: web.Request) -> web.Response:
    schema = (await request.json())["response_format"]["json_schema"]["schema"]
    await asyncio.sleep(1)
    message = {"role": "assistant", "content": json.dumps(_reply(set(schema["properties"])))}
    return web.json_response(
        {
            "id": "1",
            "object": "chat.completion",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 800, "completion_tokens": 60, "total_tokens": TOKENS},
        }
    )


if __name__ == "__main__":
    server = web.Application()
    server.router.add_post("/v1/chat/completions", _complete)
    web.run_app(server, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, backlog=1024)
