"""Child processes that give way to the bot and never outlive it.

A child's standard input is a pipe that the parent holds and never writes to. However the parent
lets go, by choice or by being killed, the pipe closes and the child ends itself.
"""

import contextlib
import os
import sys
import threading
from collections.abc import Callable

NICENESS = 10


def hold(on_release: Callable[[], object]) -> None:
    """The child's side. Call it before anything slow."""
    if sys.platform != "win32":
        with contextlib.suppress(PermissionError):
            os.nice(NICENESS)

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        try:
            on_release()
        finally:
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
