"""Logs hold ids, and never answers or tokens."""

import logging
import sys
import traceback
from types import TracebackType

from persistence.errors import Unavailable

_OURS = ("hearout", "bots", "reports", "agents", "persistence")


class Discreet(logging.Formatter):
    """An exception's message can quote anything, so only its type and its place are shown."""

    def formatException(
        self,
        ei: tuple[type[BaseException], BaseException, TracebackType | None]
        | tuple[None, None, None],
    ) -> str:
        return "\n".join(_described(ei[1]))

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        if record.name.partition(".")[0] not in _OURS:
            # Libraries put whole payloads into their messages.
            place = f"{record.module}:{record.lineno}"
            record = logging.makeLogRecord(
                {**vars(record), "msg": f"reported at {place}", "args": ()}
            )
        return super().format(record)


def _described(error: BaseException | None) -> list[str]:
    lines: list[str] = []
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, Unavailable):
            return [str(error)]
        frames = "".join(traceback.format_tb(error.__traceback__))
        lines.insert(0, f"{frames}{type(error).__module__}.{type(error).__qualname__}")
        error = error.__cause__ or error.__context__
    return lines


def start(*, serving: bool) -> None:
    """A server logs what it does. A conversation in the terminal shows only what went wrong."""
    handler = logging.StreamHandler(sys.stderr)
    layout = "%(asctime)s %(levelname)s %(name)s: %(message)s" if serving else "%(message)s"
    handler.setFormatter(Discreet(layout))
    logging.basicConfig(
        handlers=[handler], level=logging.ERROR if serving else logging.CRITICAL, force=True
    )
    for package in _OURS:
        logging.getLogger(package).setLevel(logging.INFO if serving else logging.WARNING)
