"""Makes the standard library usable after the build, when it is no longer on any disk."""

import importlib
import importlib.abc
import importlib.machinery
import importlib.util
import selectors
import sys
import time
from asyncio.selector_events import BaseSelectorEventLoop
from pathlib import Path

import pytest
from _pytest.config import default_plugins

_UNUSED = {"test", "idlelib", "tkinter", "turtledemo", "ensurepip", "pydoc_data", "__pycache__"}
# Importing these on each run would take longer than most tests do.
_PRELOADED = """
    argparse coverage.sysmon csv dataclasses datetime decimal doctest fractions getpass hashlib pdb
    pkgutil statistics string tempfile typing unittest.mock _pytest._argcomplete
"""


class _Sources(importlib.abc.MetaPathFinder, importlib.abc.SourceLoader):  # type: ignore[misc]
    def __init__(self) -> None:
        self._paths: dict[str, str] = {}
        self._sources: dict[str, bytes] = {}

    def add(self, root: Path) -> None:
        for path in root.rglob("*.py"):
            parts = path.relative_to(root).with_suffix("").parts
            if _UNUSED.isdisjoint(parts):
                self._paths[".".join(parts).removesuffix(".__init__")] = str(path)
                self._sources[str(path)] = path.read_bytes()

    def find_spec(self, fullname: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        if fullname not in self._paths:
            return None
        return importlib.util.spec_from_file_location(fullname, self._paths[fullname], loader=self)

    def get_filename(self, fullname: str) -> str:
        return self._paths[fullname]

    def get_data(self, path: str) -> bytes:
        if path not in self._sources:
            raise FileNotFoundError(path)
        return self._sources[path]


def keep_in_memory() -> None:
    sources = _Sources()
    sources.add(Path(selectors.__file__).parent)
    sources.add(Path(pytest.__file__).parent.parent)
    sys.meta_path.append(sources)


def preload() -> None:
    for name in (*_PRELOADED.split(), *(f"_pytest.{plugin}" for plugin in default_plugins)):
        importlib.import_module(name)


def let_asyncio_run_without_sockets() -> None:
    """The event loop wakes itself through a socket pair. With one thread, sleeping is enough."""

    def sleep(_: object, timeout: float | None = None) -> list[object]:
        time.sleep(3600 if timeout is None else max(timeout, 0))
        return []

    for method in ("_make_self_pipe", "_close_self_pipe", "_write_to_self"):
        setattr(BaseSelectorEventLoop, method, lambda _: None)
    selectors.DefaultSelector.select = sleep  # type: ignore[assignment, method-assign]
