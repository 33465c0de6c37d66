"""HumanEval's problems, from the folder that HEAROUT_CORPORA names, and their hidden tests."""

import gzip
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Problem:
    task_id: str
    prompt: str
    entry_point: str
    canonical_solution: str
    test: str

    def with_hidden_tests(self, code: str) -> dict[str, bytes]:
        """Some tests call a function that the prompt defines, so the prompt comes first."""
        tests = (
            f"import main\n{self.prompt}\n{self.test}\n\n"
            f"def test_hidden():\n    check(main.{self.entry_point})\n"
        )
        # One problem's tests call the solution by its own name.
        tests += f"\n{self.entry_point} = main.{self.entry_point}\n"
        return {"main.py": code.encode(), "test_main.py": tests.encode()}


def problems() -> list[Problem]:
    file = Path(os.environ.get("HEAROUT_CORPORA", ""), "humaneval", "HumanEval.jsonl.gz")
    if not file.is_file():
        sys.exit("Set HEAROUT_CORPORA to a folder that holds humaneval/HumanEval.jsonl.gz.")
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        return [Problem(**json.loads(line)) for line in lines]
