import re
from pathlib import Path

from goals.load import load

PAGE = Path(__file__).parents[2] / "docs" / "research.md"


def test_the_examples_in_the_docs_load_cleanly():
    examples = re.findall(r"```(json|yaml)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    loaded = [load(text.encode(), f"exit.{suffix}") for suffix, text in examples]
    assert [each.problems for each in loaded] == [(), ()]
    assert [goals.key for each in loaded for goals in each.study] == [
        "onboarding",
        "canteen",
        "exit",
    ]
