"""From the bytes that an editor saved to text whose lines are the editor's lines."""

import codecs
import re

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_PLAIN_TEXT = {
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF89a": "a picture",
    b"\x1f\x8b": "a compressed file",
}
_FIX = "Save it as plain text (UTF-8)."
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END = re.compile(r"\r\r\n|\r\n?")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
# Windows reads the five bytes that its code page leaves out as Latin-1; Python refuses them.
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(128, 256)
}
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_NO_WIDTH = re.compile("[\u200b\u200e\u202a\u202c\u2060\ufeff\xad]")


class Unreadable(Exception):
    """The file is not text. The message says what it is and what to do."""


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Each kind of line end becomes a line feed."""
    for signature, kind in _NOT_PLAIN_TEXT.items():
        if data.startswith(signature):
            raise Unreadable(f"This is {kind}, not plain text. {_FIX}")
    # DOS tools end a file with Ctrl-Z, and a file that was saved twice can have two marks.
    text = _characters(data).lstrip("\ufeff").rstrip("\x1a\x00")
    if _BINARY.search(text) or (data and not text and b"\x00" * 4 in data):
        raise Unreadable(f"This file holds binary data, not text. {_FIX}")
    return _LINE_END.sub("\n", text)


def plain_spaces(text: str) -> str:
    """Undoes the invisible characters that pasting from a wiki or a word processor brings."""
    return _NO_WIDTH.sub("", _ODD_SPACE.sub(" ", text))


def _characters(data: bytes) -> str:
    encoding = _encoding(data)
    if encoding == "utf-8":
        # Byte by byte, since a UTF-8 file can gain a few Windows characters in a later edit.
        text = data.decode("utf-8", "surrogateescape")
        return text.translate(_WINDOWS_1252) if _NOT_UTF8.search(text) else text
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise Unreadable(f"This file is cut short, damaged or not text. {_FIX}") from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero that goes with each ASCII character.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 20 > len(data) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
