"""Finds the set of goals that a message is about, by its keywords."""

import re
import unicodedata
from collections.abc import Iterable

from goals.goal_set import GoalSet

# Thai, Japanese and Chinese put no space between words, and Korean joins particles on.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"[^\W_{_UNSPACED}]"
# An apostrophe joins a word ("j'ai" is not "ai"), but a possessive is still its word.
_WORD = re.compile(rf"[{_UNSPACED}]|{_LETTER}+(?:'(?!s\b){_LETTER}+)*[+#]*")
_ADDRESS = re.compile(r"://|\w@\w|^www\.")
_TOO_COMMON = frozenset(
    [
        "a",
        "an",
        "and",
        "at",
        "by",
        "feedback",
        "for",
        "general",
        "goal",
        "goals",
        "in",
        "interview",
        "interviews",
        "my",
        "new",
        "of",
        "on",
        "or",
        "our",
        "research",
        "study",
        "survey",
        "the",
        "to",
        "usage",
        "use",
        "user",
        "users",
        "with",
    ]
)


def detect(text: str, goal_sets: Iterable[GoalSet]) -> GoalSet | None:
    """The set with the most keywords in the text as whole words; of equals, the first named."""
    words = _spaced(text)
    best, best_score = None, (0, 0)
    for goal_set in goal_sets:
        phrases = {_spaced(keyword) for keyword in goal_set.keywords}
        places = [words.find(phrase) for phrase in phrases if phrase.strip() and phrase in words]
        if places and (score := (len(places), -min(places))) > best_score:
            best, best_score = goal_set, score
    return best


def keywords_of(key: str) -> tuple[str, ...]:
    """For a set that lists none: the telling words of its key."""
    words = re.findall(r"[^\W_]+", key.casefold())
    return tuple(w for w in words if w not in _TOO_COMMON and len(w) > 1 and not w.isdigit())


def _spaced(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    prose = " ".join(chunk for chunk in plain.split() if not _ADDRESS.search(chunk))
    return f" {' '.join(_WORD.findall(prose))} "
