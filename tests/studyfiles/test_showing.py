import pytest

from studyfiles.showing import printable_line, shortened, storable, without_controls


@pytest.mark.parametrize(
    ("text", "shown"), [("abcde", "abcde"), ("abcdef", "abcd…"), ("abc def", "abc…")]
)
def test_the_limit_counts_the_ellipsis(text, shown):
    assert shortened(text, 5) == shown


def test_each_use_loses_only_what_it_cannot_hold():
    text = "é\x1b[2J\x00\t\n"
    assert without_controls(text) == "é[2J\t\n"
    assert printable_line(text) == "é [2J   "
    assert storable(text + "\ud83d") == "é\x1b[2J\ufffd\t\n\ufffd"
