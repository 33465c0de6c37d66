"""What a test can make go wrong with the bot's posts."""

import asyncio
import math
import time
from collections import deque

from aiohttp import web

from tests.standins.discord.wire import respond

FAULTS = ("rate_limit", "global_rate_limit", "server_error", "lost_response")


class Faults:
    def __init__(self, channel_rate):
        self.coming = deque()
        self.retry_after = 0.05
        self.rate_limited = 0
        self.responses_held = 0
        self.posts_flow, self.responses_flow = asyncio.Event(), asyncio.Event()
        self._channel_rate = channel_rate
        self._windows = {}
        self.release()

    def release(self):
        self.posts_flow.set()
        self.responses_flow.set()

    async def post(self, request, bucket, make):
        """Calls `make` and responds with what it gives, unless something is to go wrong."""
        await self.posts_flow.wait()
        fault = self.coming.popleft() if self.coming else None
        if fault == "server_error":
            return web.Response(status=502, text="Bad Gateway")
        if fault in ("rate_limit", "global_rate_limit"):
            return self.too_many(self.retry_after, everywhere=fault != "rate_limit")
        headers = self._spend(bucket)
        if headers.get("X-RateLimit-Remaining") == "-1":
            return self.too_many(float(headers["X-RateLimit-Reset-After"]))
        made = make()
        self.responses_held += 1
        await self.responses_flow.wait()
        self.responses_held -= 1
        if fault == "lost_response" and request.transport:
            request.transport.abort()
        return respond(made, headers=headers)

    def _spend(self, bucket):
        if self._channel_rate is None:
            return {}
        limit, span = self._channel_rate
        now = time.monotonic()
        ends, used = self._windows.get(bucket, (0, 0))
        ends, used = (now + span, 1) if now >= ends else (ends, used + 1)
        self._windows[bucket] = ends, used
        return {
            "X-RateLimit-Bucket": "posts",
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(limit - used, -1)),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }

    def too_many(self, wait, *, everywhere=False):
        self.rate_limited += 1
        headers = {"Via": "1.1 google", "Retry-After": str(math.ceil(wait))}
        if everywhere:
            headers["X-RateLimit-Global"] = "true"
        body = {"message": "You are being rate limited.", "retry_after": wait, "global": everywhere}
        return respond(body, 429, headers)
