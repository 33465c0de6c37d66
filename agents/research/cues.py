"""Plain English replies that need no model to be understood. The Brain reads all others."""

import re

_IT = r"(?: (?:about |on |into )?(?:that|this|it)(?: one| question| topic)?)?"
_DECLINE = re.compile(
    r"(?:(?:sorry|no|um+|hm+|honestly|thanks|but) )*"
    r"(?:(?:(?:id|i would|i) )?(?:rather|prefer) (?:to )?not"
    rf"(?: (?:to )?(?:say|answer|talk|discuss|share|comment|go|get){_IT})?"
    r"|i (?:dont|do not) (?:want|wish) to "
    rf"(?:say|answer|talk|discuss|share|comment|go|get){_IT}"
    rf"|no comment|(?:ill )?pass{_IT}|next(?: question| topic)?|(?:can we |lets )?move on"
    rf"|(?:can we |lets )?skip{_IT}|none of your business|thats (?:private|personal|confidential))"
    r"(?: (?:sorry|please|thanks|thank you|here|right now|if thats ok(?:ay)?))*"
)
_THANKS = r"thanks?(?: you)?(?: a lot| so much| very much)?|thx|ty|cheers|bye|goodbye"
_AGREEMENT = re.compile(
    r"(?:(?:yes|yep|yeah|yup|y|ok|okay|sure|right|correct|perfect|great|good|fine|exactly|lgtm|1"
    r"|(?:(?:that|it|this|all) )*(?:thats|is|looks|sounds|seems)(?: all| about)?"
    rf" (?:right|good|correct|fine|great|it)(?: to me)?|all good|all correct|spot on|{_THANKS}"
    r"|(?:no )?nothing(?: to (?:add|change|correct)| else)?|no (?:changes|corrections)) )+"
)
_YES = re.compile("yes|yep|yeah|yup|y")
_NO = re.compile(r"(?:no(?: thanks| thank you)?|nope|not (?:quite|really|exactly)|thats wrong)")
_GREETING = re.compile(r"(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there| again)?")
_EARLIER_ANSWER = re.compile(
    r"(?:(?:my|the|an) )?(?:(?:last|previous|earlier) )?(?:answers?|summary)|that|it|q\d+|"
)
# No cue is longer, and the patterns should not be run over a paste.
_LONGEST = 80


def declines(text: str) -> bool:
    return _is(_DECLINE, text)


def agrees(text: str) -> bool:
    thumbs_up = text.strip().startswith(("👍", "✅", "👌")) and not _plain(text)
    return thumbs_up or _is(_AGREEMENT, text, " ")


def says_yes(text: str) -> bool:
    return _is(_YES, text)


def says_no(text: str) -> bool:
    return _is(_NO, text)


def greets(text: str) -> bool:
    return _is(_GREETING, text)


def names_an_answer(text: str) -> bool:
    """The words after "change" mean something said earlier, unlike in "change is hard"."""
    return _is(_EARLIER_ANSWER, text)


def _is(pattern: re.Pattern[str], text: str, end: str = "") -> bool:
    return len(text) <= _LONGEST and pattern.fullmatch(_plain(text) + end) is not None


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
