import asyncio

import pytest

from agents.codegen.sandbox.wasi import WasiSandbox
from agents.codegen.settings import CodeSettings


@pytest.fixture(scope="session")
def sandbox():
    """The real one, built once into the user's cache."""
    sandbox = WasiSandbox(CodeSettings())
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as loop:
        loop.run(sandbox.prepare(lambda: asyncio.sleep(0)))
    return sandbox
