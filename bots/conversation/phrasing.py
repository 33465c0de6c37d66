"""Recognises a command in the words that people use for it."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from importlib.resources import files

from bots.conversation.intents import Verb

Words = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SLASH = re.compile(r"\s*/(?:hearout\b\s*)?", re.IGNORECASE)
_CODE_REQUEST = re.compile(
    r"\b(write|create|make|generate|build|implement|give me|need|want)\b[^.?!\n]{0,40}?"
    r"\b(code|program|script|function|algorithm)\b(?! (reviews?|of conduct|managers?)\b)",
    re.IGNORECASE,
)
_QUESTION_NUMBER = re.compile(r"(?:q|question )?\d+", re.IGNORECASE)
# No phrase is longer, so the rest of a long message need not be split into words.
_HEAD = 200


@dataclass(frozen=True)
class Said:
    verb: Verb
    rest: str
    """What follows the command's own words, as typed."""
    slashed: bool
    unmistakable: bool = False
    """Hardly anyone begins an answer with these words: "change my answer about …", "change Q9"."""


def words(text: str) -> Words:
    return tuple(_fold(word) for word in _WORD.findall(text))


def _fold(word: str) -> str:
    return re.sub("['’]", "", unicodedata.normalize("NFKC", word).casefold())


_PHRASES = tomllib.loads(files(__package__).joinpath("phrases.toml").read_text("utf-8"))
_BEFORE, _AFTER, _THANKS, _GREETINGS = (
    {words(phrase) for phrase in _PHRASES[name]}
    for name in ("before", "after", "thanks", "greetings")
)
_WHOLE, _OPENING = (
    {words(phrase): Verb(verb) for verb, phrases in _PHRASES[name].items() for phrase in phrases}
    for name in ("whole", "opening")
)


def command_in(text: str) -> Said | None:
    slash = _SLASH.match(text)
    text = text[slash.end() :] if slash else text
    found = list(_WORD.finditer(text[:_HEAD]))
    said = tuple(_fold(word[0]) for word in found)
    skipped = 0
    while courtesy := _longest_opening(said[skipped:], _BEFORE):
        skipped += len(courtesy)
    said = said[skipped:]
    for ending in ((), *_AFTER):
        bare = said[: len(said) - len(ending)]
        if len(text) <= _HEAD and said[len(bare) :] == ending and bare in _WHOLE:
            return Said(_WHOLE[bare], "", bool(slash))
    if opening := _longest_opening(said, set(_OPENING)):
        rest = text[found[skipped + len(opening) - 1].end() :]
        # "code-named" and "start.sh" open with no command.
        if re.match(r"[*_`]*:?\s", rest):
            rest = rest.lstrip("*_`:").strip()
            numbered = _OPENING[opening] is Verb.CHANGE and bool(_QUESTION_NUMBER.fullmatch(rest))
            return Said(_OPENING[opening], rest, bool(slash), numbered or "answer" in opening)
    return None


def _longest_opening(said: Words, phrases: set[Words]) -> Words:
    return max((p for p in phrases if said[: len(p)] == p), key=len, default=())


def is_thanks(text: str) -> bool:
    said = words(text)
    opening = _longest_opening(said, _THANKS)
    return not said or (bool(opening) and (said == opening or said[len(opening) :] in _THANKS))


def is_greeting(text: str) -> bool:
    return words(text[:_HEAD]) in _GREETINGS


def asks_for_code(text: str) -> bool:
    return _CODE_REQUEST.search(text) is not None


def without_debug_flag(text: str) -> tuple[str, bool]:
    """Phones turn two hyphens into a dash."""
    head, _, last = text.rstrip().rpartition(" ")
    return (head.rstrip(), True) if last in ("--debug", "—debug", "–debug") else (text, False)
