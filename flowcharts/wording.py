"""What the words of a node or a label give away about how it is meant."""

import re
from functools import lru_cache

YES, NO = "Yes", "No"

_MARKS = "?？؟⸮՞፧\u037e⁇⁈⁉‽❓❔"
# An ASCII mark inside a word is code or an address: "options?)", "search?q=".
_QUESTION_MARK = re.compile(rf"\?[!?\"'”’»*_]{{0,4}}(?:\s|$|\()|[{_MARKS[1:]}]|[\u0370-\u03ff];$")
_ASIDE_AT_END = re.compile(r"[(（\[][^()（）\[\]]*[)）\]]\W{0,3}$")
_ASKING_VERBS = (
    r"enter|describe|list|tell|rate(?![- ]limit)|give|provide|share|state|type|write|name|specify"
    r"|explain|choose|select|pick|confirm|indicate|say|answer|add|let us know"
)
_REQUEST = re.compile(r"\W{0,4}(?:please|enter|describe|list|tell|rate(?![- ]limit))\b", re.I)
_REQUEST_FOR_WORDS = re.compile(rf"\W{{0,4}}please,? (?:\w+ly )?(?:{_ASKING_VERBS})\b", re.I)
_ADVICE = re.compile(
    r"\W{0,4}please,? (?:note|wait|contact|call|see|visit|read|be|do not|don['’]t|keep|remember"
    r"|try|come|speak|talk|seek|bring|go|stay)\b",
    re.I,
)
_COURTESY = re.compile(r"\W{0,4}(?:welcome|thanks|thank you|hello|hi|sorry|congrat\w+)\b", re.I)
_REMARK = re.compile(
    r"\W{0,4}(?:we|you|i|it|this|these|that|there|the|our|let['’]s|now|next|note|great|good|ok|okay"
    r"|almost|nearly|section|part|step|end|done|please)\b",
    re.I,
)
_FIELD = re.compile(
    r"your\b|(?:\w+ ){0,2}(?:name|e-?mail|phone|address|age|date of birth)(?: number)?$", re.I
)
_INSTRUCTION = re.compile(rf"(?!(?:{_ASKING_VERBS})\b)\w+ (?:the|an?|to|us|your)\b", re.I)
_OWN_DETAIL = re.compile(
    r"\byour (?:\w+ ){0,2}(?:name|age|e-?mail|phone|address|birth\w*|role|job|title|company)\b",
    re.I,
)
_QUESTION_ID = re.compile(r"q_?\d+(?:[a-z]|[_.-]\w+)?", re.I)
_OPEN_QUESTION = re.compile(r"\W{0,4}(?:what|which|who|where|when|why|how)\b", re.I)
_CLOSED_QUESTION = re.compile(
    r"\W{0,4}(?:do|does|did|is|are|was|were|have|has|will|would|can|could|should|may)\b", re.I
)
_COUNT = re.compile(r"\bhow\s+(?:many|old)\b", re.I)
_PARENTHESES = re.compile(r"[(（]([^()（）]*)[)）]")
_NO_CHOICE = re.compile(
    r"and/or|n/a|i/o|ci/cd|tcp/ip|a/b testing|24/7|w/o|s/he|his/her|he/she|km/h|m/s|mi/h|mg/dl"
    r"|mmol/l|kg/m[2²]|[kmgt]i?b/s|(?:[dmyjt]{1,4}|aaaa)(?:/(?:[dmyjt]{1,4}|aaaa)){1,2}"
    r"|(?:day|month|year)(?:/(?:day|month|year)){1,2}|\d{1,2}/\d{1,2}/\d{4}|\d{2,3}/\d{2,3}"
    r"|(?:in )?(?:hours|hrs|h|days|times|minutes|mins?|km|miles|mg|ml|units|drinks|cups|requests"
    r"|usd|eur|gbp|[$€£])/(?:s|sec|min|h|hr|hour|day|night|week|wk|month|mo|year|yr)"
    r"|(?:mg|mcg|µg|g)/(?:kg|ml|l|dl)",
    re.I,
)
_EXAMPLES = re.compile(r"(?:e\.?g\b|ex:|i\.e\b|for example|such as|like |see |format\b)", re.I)
_POLARITY = re.compile(r"\W{0,4}(yes|no)(?:$|\s*[^\w\s-]|\s+-)", re.I)
_SHORT_POLARITY = {"y": YES, "yes": YES, "true": YES, "n": NO, "no": NO, "false": NO}
_SOFT_BREAK = re.compile(r"(?<![.:!?])\n(?=[a-zà-ÿ(])")
_PROSE = re.compile(r"[\w\s,'’&/-]+[.!]?")
_LONGEST_FIELD = 8
"""In words. Anything longer with no sign of a question is a remark."""


def one_line(text: str) -> str:
    return " ".join(text.split())


def unwrap(text: str, asked: bool = False) -> str:
    """Drops the line breaks that were only there to keep a box narrow."""
    lines = text.split("\n")
    if not asked:
        # Two lines of code, or three of anything, are more likely a list.
        return _SOFT_BREAK.sub(" ", text) if len(lines) == 2 and _PROSE.fullmatch(text) else text
    is_one_sentence = text.endswith("?") and not any(
        line.endswith((".", ":", "!", "?")) or line.startswith(("-", "•", "*"))
        for line in lines[:-1]
    )
    return one_line(text) if is_one_sentence else _SOFT_BREAK.sub(" ", text)


def is_bare_start(text: str) -> bool:
    return text.strip(" .!").casefold() in ("start", "begin", "")


def has_question_mark(text: str) -> bool:
    return bool(_QUESTION_MARK.search(text))


def ends_in_question_mark(text: str) -> bool:
    return _ASIDE_AT_END.sub("", text).rstrip(" \n\"'”’»!*_").endswith(tuple(_MARKS))


def demands_answer(node: str, text: str) -> bool:
    """Any sign of a question but the question mark, which headings have too."""
    is_request = bool(_REQUEST.match(text)) and not _ADVICE.match(text)
    has_id = bool(_QUESTION_ID.fullmatch(node)) and not _COURTESY.match(text)
    return is_request or has_id or text.endswith((":", "：")) or bool(listed_options(text))


def demands_last_answer(node: str, text: str) -> bool:
    """The same for a node with no exit, where "Please restart the app" is the outcome."""
    if text.lower().startswith("please"):
        return bool(_REQUEST_FOR_WORDS.match(text))
    return demands_answer(node, text)


def is_remark(text: str) -> bool:
    return (
        text.endswith((".", "!", "…", "。", "！"))
        or bool(_COURTESY.match(text) or _REMARK.match(text) or _INSTRUCTION.match(text))
        or len(text.split()) > _LONGEST_FIELD
    )


def names_a_field(text: str) -> bool:
    return bool(_FIELD.match(text)) and not is_remark(text)


def is_open_question(text: str) -> bool:
    return bool(_OPEN_QUESTION.match(text) or _REQUEST.match(text))


def is_closed_question(text: str) -> bool:
    return bool(_CLOSED_QUESTION.match(text))


def addresses_person(text: str) -> bool:
    return bool(re.search(r"\byour?\b", text, re.I))


def asks_for_own_detail(text: str) -> bool:
    return bool(_OWN_DETAIL.search(text))


def asks_for_count(text: str) -> bool:
    return bool(_COUNT.search(text))


def listed_options(text: str) -> tuple[str, ...]:
    """The options of "Which plan? (Starter/Growth)"."""
    for inside in reversed(_PARENTHESES.findall(text)):
        listed = one_line(inside)
        if _NO_CHOICE.fullmatch(listed) or _EXAMPLES.match(listed) or "and/or" in listed.lower():
            continue
        # "(Yes / No / N/A)": where some slashes have spaces, only those divide.
        parts = listed.split(" / ") if " / " in listed else re.split(r"(?<!\bN)/|/(?!A\b)", listed)
        options = tuple(dict.fromkeys(part.strip() for part in parts))
        if len(options) > 1 and all(options):
            return (YES, NO) if [o.casefold() for o in options] == ["y", "n"] else options
    return ()


@lru_cache(maxsize=1024)
def plain_polarity(label: str) -> str | None:
    """YES or NO, if the label says that and nothing else."""
    return _SHORT_POLARITY.get(re.sub(r"[\W_]", "", label).casefold())


def polarity(label: str) -> str | None:
    """The same for "Yes, always". "No labels" is no no."""
    opening = _POLARITY.match(label)
    return plain_polarity(opening[1] if opening else label)


def is_yes_no(options: tuple[str, ...]) -> bool:
    return len(options) == 2 and {plain_polarity(option) for option in options} == {YES, NO}


def is_fallback(label: str) -> bool:
    return label.strip(" .…()[]").casefold() in ("else", "otherwise")
