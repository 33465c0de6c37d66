"""The forms that results and reports take. The command line loads this before anything heavy."""

from enum import StrEnum
from pathlib import PurePath


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"
    XLSX = "xlsx"

    @classmethod
    def of(cls, path: PurePath) -> "Format | None":
        by_suffix = {f".{form}": form for form in cls} | {".txt": cls.TABLE, ".ndjson": cls.JSONL}
        return by_suffix.get(path.suffix.lower())


class Page(StrEnum):
    MARKDOWN = "md"
    HTML = "html"

    @classmethod
    def of(cls, path: PurePath) -> "Page":
        return cls.HTML if path.suffix.lower() in (".html", ".htm") else cls.MARKDOWN
