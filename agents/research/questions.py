"""What code can enforce of a good question: one, new, and free of praise and of leading."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, utils

from studyfiles.showing import one_line

# Rewordings score above this, and one frame with another topic in it below.
SAME_QUESTION = 88

_MARKS = "?？؟"
_SENTENCE_END = re.compile(rf"(?<=[.!{_MARKS}])\s+|(?<=[。！？])")
_SPEAKER = re.compile(r"^(?:interviewer|question|assistant|q\d*)\s*:\s*", re.IGNORECASE)
_PRAISE = re.compile(
    r"\b(?:great|excellent|good|wonderful|fantastic|amazing|awesome|interesting|insightful|helpful"
    r"|valuable|perfect|impressive|glad|love|thanks?|appreciate|sorry to hear)\b",
    re.IGNORECASE,
)
_LEADING = re.compile(
    r"(?:^|, )(?:do|does|did|is|are|was|would|should)n['’]t (?:you|it|that|they)\b"
    r"|\b(?:would|do) you agree\b|\bsurely\b|, right\?",
    re.IGNORECASE,
)
_SECOND_QUESTION = re.compile(
    r"(?:,? and|, or|;) (?:if so, )?(?:how|what|why|which|who|when|where) "
    r"(?:much |many |often |long )?"
    r"(?:do|does|did|is|are|was|were|has|have|would|could|can|will|happened)\b.*",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"(?:please )?(?:tell|describe|walk|talk|give|share)\b", re.IGNORECASE)
_ENGLISH = re.compile(r"\b(?:the|you|your|that|with|this|is|and|can|cannot)\b", re.IGNORECASE)
_NOT_PROSE = re.compile(r"[{}]|</?\w+>|```|://|\w_\w+\"|\w\": ")


def vetted(text: str, earlier: Sequence[str]) -> str | None:
    """The first question in the text, after one sentence at most. None if it should not be put."""
    text = _SPEAKER.sub("", one_line(text)).strip('"“” ')
    sentences = list(filter(None, _SENTENCE_END.split(text)))
    place = next((n for n, s in enumerate(sentences) if s[-1] in _MARKS or _REQUEST.match(s)), None)
    if place is None:
        # Other languages ask in ways that these rules cannot see.
        if not sentences or _ENGLISH.search(text) or not any(map(str.isalpha, text)):
            return None
        place = len(sentences) - 1
    question = _SECOND_QUESTION.sub(
        "?" if sentences[place].endswith("?") else ".", sentences[place]
    )
    if question.isascii() and " " not in question:
        return None
    before = [sentence for sentence in sentences[:place] if not _PRAISE.search(sentence)]
    whole = " ".join([*before[-1:], question])
    if _NOT_PROSE.search(whole) or _LEADING.search(question) or repeats(question, earlier):
        return None
    return whole


def repeats(question: str, earlier: Sequence[str]) -> bool:
    parts = (part for text in earlier for part in (text, *_SENTENCE_END.split(text)))
    return any(
        fuzz.token_sort_ratio(question, part, processor=utils.default_process) >= SAME_QUESTION
        for part in parts
    )
