import re
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def test_no_pattern_repeats_a_group_possessively():
    """Python 3.11.2, which Debian 12 ships, lets such a repeat match too far.

    An atomic group around a plain repeat, `(?>(?:…)*)`, means the same and works there.
    """
    packages = {marker.parent for marker in CHECKOUT.glob("*/__init__.py")} - {CHECKOUT / "tests"}
    sources = [file for package in packages for file in package.rglob("*.py")]
    assert sources
    assert [file for file in sources if POSSESSIVE_GROUP.search(file.read_text("utf-8"))] == []
