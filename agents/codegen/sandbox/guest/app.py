"""The sandbox's entry point. Its top level runs once, at build time, and the heap is then saved."""

import json
import os
import random
import runpy
import sys
import traceback

import wit_world  # type: ignore[import-not-found]

from . import library, testing

library.keep_in_memory()
library.let_asyncio_run_without_sockets()
library.preload()

PROGRAM = "/code/main.py"


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def run(self, task: str) -> str:
        random.seed()  # The saved heap holds the build's seed.
        os.chdir("/work")
        sys.dont_write_bytecode = True
        sys.path[:] = ["/code"]
        sys.path_importer_cache.clear()
        sys.argv = ["main.py"]
        encode = json.JSONEncoder().encode
        for stream in (sys.stdout, sys.stderr):
            # A run that is stopped never flushes.
            stream.reconfigure(encoding="utf-8", line_buffering=True)  # type: ignore[union-attr]
        try:
            return encode(testing.run() if task == "tests" else _run_program())
        finally:
            for original in (sys.__stdout__, sys.__stderr__):
                if original and not original.closed:
                    original.flush()


def _run_program() -> dict[str, object]:
    try:
        runpy.run_path(PROGRAM, run_name="__main__")
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code, file=sys.stderr)
    except BaseException as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != PROGRAM:
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace, limit=-10)
        line = "".join(frame.line or "" for frame in traceback.extract_tb(trace, limit=-1))
        lacks_argument = isinstance(error, IndexError) and "argv" in line
        return {
            "error": f"{type(error).__name__}: {error}"[:500].removesuffix(": "),
            "wants_input": isinstance(error, EOFError) or lacks_argument,
        }
    return {}
