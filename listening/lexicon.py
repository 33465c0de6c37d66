"""The phrases in `languages/<language>/listening.toml`. English is understood in every language."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeAlias

from languages.sentences import ENGLISH

Phrase: TypeAlias = tuple[str, ...]

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_UNHEARD = re.compile("['’\u0300-\u036f]")
_TOKEN = re.compile(rf"\{{[\w.]+\}}|[(|),*…#]|{WORD.pattern}")
# Every word of a pattern, and of the text that it is matched with, follows one space.
_SIGNS = {
    "(": "(?:",
    ")": ")",
    "|": "|",
    ",": "|",
    "*": r"(?: \S+){1,4}",
    "…": r"(?: \S+)*",
    "#": r" \d\S*",
}
_NOTHING = "(?!)"
_OPTIONAL = re.compile(r"\([^()]*\|\)")
_LONGEST_PHRASE = 80


def words(text: str) -> Phrase:
    """In lower case, without accents or apostrophes."""
    composed = unicodedata.normalize("NFC", text)
    folded = (unicodedata.normalize("NFKD", word).casefold() for word in WORD.findall(composed))
    return tuple(_UNHEARD.sub("", word) for word in folded)


def spaced(said: Phrase) -> str:
    return " ".join(("", *said))


class Lexicon:
    """A key is the dotted name of a list in the file, such as "whole.restart"."""

    def __init__(self, *languages: str) -> None:
        self.language = languages[0]
        own, *others = map(_lists, languages)
        false_friends = words(own.get("english.false_friends", ""))
        self._files = [own, *(_without(false_friends, lists) for lists in others)]
        self._compiled = cache(lambda key, end: re.compile(self.pattern(key) + end))
        self._names: dict[str, list[str]] = {}
        for key in dict.fromkeys(key for lists in self._files for key in lists):
            table, _, name = key.partition(".")
            self._names.setdefault(table, []).append(name)

    def names(self, table: str) -> Sequence[str]:
        return self._names.get(table, ())

    def pattern(self, key: str) -> str:
        """A regular expression for `spaced` words. A list that no file has matches nothing."""
        lists = (lists[key].strip(", \n") for lists in self._files if lists.get(key))
        either = "|".join("".join(map(self._part, _TOKEN.findall(one))) for one in lists)
        return f"(?:{either or _NOTHING})"

    def matches(self, key: str, said: Phrase) -> bool:
        return self._compiled(key, "").fullmatch(spaced(said)) is not None

    def opens(self, key: str, said: Phrase) -> bool:
        return self._compiled(key, r"(?!\S)").match(spaced(said)) is not None

    def holds(self, key: str, said: Phrase) -> bool:
        return self._compiled(key, r"(?!\S)").search(spaced(said)) is not None

    def without(self, key: str, said: Phrase) -> Phrase:
        return tuple(self._compiled(key, r"(?!\S)").sub("", spaced(said)).split())

    def opening(self, key: str, said: Phrase) -> int:
        """How many words the longest phrase has with which they open."""
        lengths = range(len(said), 0, -1) if self.opens(key, said) else ()
        return next((length for length in lengths if self.matches(key, said[:length])), 0)

    def _part(self, token: str) -> str:
        if token.startswith("{"):
            return self.pattern(token.strip("{}"))
        return _SIGNS.get(token) or spaced(tuple(map(re.escape, words(token))))


@lru_cache(maxsize=64)
def lexicon_of(language: str) -> Lexicon:
    """A regional form, such as "pt-BR", has the words of its language."""
    return Lexicon(*dict.fromkeys([_base(language), ENGLISH]))


@cache
def own_words(language: str, *tables: str) -> frozenset[str]:
    """Those in these tables of its own file. They are had far sooner than a pattern is compiled."""
    lists = (one for key, one in _lists(_base(language)).items() if key.partition(".")[0] in tables)
    return frozenset(words(" ".join(lists)))


def says(key: str, text: str, language: str) -> bool:
    """The whole message is a phrase of that list."""
    return len(text) <= _LONGEST_PHRASE and lexicon_of(language).matches(key, words(text))


def rest_after(count: int, text: str) -> str:
    """What follows that many words, as typed."""
    text = unicodedata.normalize("NFC", text)
    ends = (word.end() for number, word in enumerate(WORD.finditer(text), 1) if number == count)
    return text[next(ends, 0) :]


def _base(language: str) -> str:
    return re.split(r"[\W_]", language.lower())[0]


def _without(unwanted: Phrase, lists: dict[str, str]) -> dict[str, str]:
    """Longer phrases with those words stay: "um" is Portuguese, and "where am I" is not German."""
    return {
        key: ",".join(one for one in phrases.split(",") if _shortest(one) not in unwanted)
        for key, phrases in lists.items()
    }


def _shortest(phrase: str) -> str:
    return _OPTIONAL.sub("", phrase).strip()


@cache
def _lists(language: str) -> dict[str, str]:
    file = files("languages") / language / "listening.toml"
    tables = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
    return {f"{table}.{name}": one for table, each in tables.items() for name, one in each.items()}
