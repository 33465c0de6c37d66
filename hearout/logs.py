"""Logs hold ids, and never answers or tokens."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from types import TracebackType

from hearout.monitoring_settings import LogFormat, MonitoringSettings
from persistence.errors import Unavailable
from studyfiles.environment import BadSetting, read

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
        return self.lay_out(record)

    def lay_out(self, record: logging.LogRecord) -> str:
        return super().format(record)


class DiscreetJson(Discreet):
    """One object a line. Its fields are permanent."""

    def lay_out(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
        }
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry)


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


def _for_serving() -> Discreet:
    try:
        chosen = read(MonitoringSettings).log_format
    except BadSetting:
        chosen = LogFormat.AUTO  # `serve` reports it, and stops.
    if chosen is LogFormat.TEXT or (chosen is LogFormat.AUTO and sys.stderr.isatty()):
        return Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s")
    return DiscreetJson()


def start(*, serving: bool) -> None:
    """A server logs what it does. A conversation in the terminal shows only what went wrong."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_for_serving() if serving else Discreet("%(message)s"))
    logging.basicConfig(
        handlers=[handler], level=logging.ERROR if serving else logging.CRITICAL, force=True
    )
    for package in _OURS:
        logging.getLogger(package).setLevel(logging.INFO if serving else logging.WARNING)
