import pytest

from studyfiles.text import Unreadable, decode

TEXT = "title: Café “pulse”\n\nprivate: true\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_windows_character_does_not_spoil_the_utf8_around_it():
    assert decode("≥ ".encode() + b"caf\xe9") == "≥ café"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04", "Word"), (bytes(range(256)), "binary"), (b"\xff\xfea\x00b", "cut short")],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(Unreadable, match=cause):
        decode(data)
