"""How large a chart may be. Each is far above what people draw, and keeps a check to seconds."""

MAX_BYTES = 1024 * 1024
MAX_NODES = 5_000
MAX_EDGES = 20_000
"""Counted after `&` is expanded, since one short line can stand for millions."""
MAX_SUBGRAPH_DEPTH = 50

TOO_LARGE = "This chart is over 1 MB, the limit. Split it into several charts."


class OverLimit(Exception):
    """Reading stops here."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
