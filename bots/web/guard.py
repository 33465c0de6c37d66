"""Keeps other web sites away from the page, and the page away from them.

Any site that the operator visits can have their browser call a loopback address, directly or
under a name of its own that it points there.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from bots.web.text import say

# Streamlit's own page has inline scripts and styles, and compiles code for its messages.
_POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def admits(host: str, origin: str | None, *, loopback_only: bool) -> bool:
    """Streamlit's own check of a foreign origin would ask a public service for our address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        same_origin = origin is None or urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False
    return same_origin and (is_loopback(name) or not loopback_only)


class Guard:
    def __init__(self, app: ASGIApp, *, loopback_only: bool) -> None:
        self._app = app
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("Content-Security-Policy", _POLICY)
            await send(message)

        await self._handler(scope)(scope, receive, send_with_policy)

    def _handler(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "lifespan":
            return self._app
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if admits(host, origin, loopback_only=self._loopback_only):
            return self._app
        if scope["type"] == "websocket":
            return WebSocketClose()
        return PlainTextResponse(say("page.refused"), status_code=403)
