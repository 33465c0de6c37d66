import asyncio
import os
import shutil

import pytest

from agents.codegen.executor import sandbox_for
from agents.codegen.settings import BackEnd, CodeSettings
from tests.agents.codegen.chatting import Chat, Remembering


def prepared(back_end):
    if back_end is BackEnd.BUBBLEWRAP and not shutil.which("bwrap"):
        (pytest.fail if os.getenv("CI") else pytest.skip)("Install bubblewrap.")
    sandbox = sandbox_for(CodeSettings(HEAROUT_SANDBOX=back_end))
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as loop:
        loop.run(sandbox.prepare(lambda: asyncio.sleep(0)))
    return sandbox


@pytest.fixture(scope="session")
def sandbox():
    """The real, default one, built once into the user's cache."""
    return prepared(BackEnd.WASI)


@pytest.fixture(
    scope="session", params=[BackEnd.WASI, pytest.param(BackEnd.BUBBLEWRAP, marks=pytest.mark.slow)]
)
def back_end(request):
    return request.param


@pytest.fixture(scope="session")
def each_sandbox(back_end):
    return prepared(back_end)


@pytest.fixture
def chat(sandbox):
    def chat(variables=(), **scripts):
        return Chat(
            None if "HEAROUT_SANDBOX_CACHE" in variables else Remembering(sandbox),
            dict(variables),
            scripts,
        )

    return chat
