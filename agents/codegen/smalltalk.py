"""Tells thanks and chat from a request for a change, without a model."""

import re

_PLEASANTRY = re.compile(
    r"\b(?:thanks?|thx|ty|tysm|cheers|appreciated?|great|perfect|awesome|amazing|brilliant|nice|"
    r"cool|love|lovely|excellent|wonderful|neat|wow|lifesaver|lgtm|helpful|helped|helps|works|"
    r"worked|hi|hello|hey|bye|goodbye|morning|merci|danke|gracias|grazie|obrigad[oa])\b"
)
_ASKS_FOR_MORE = re.compile(
    r"\b(?:also|add|handle|make|change|instead|should|must|but|except|only|can|could|please|use|"
    r"fix|remove|rename|support|return|print|accept|allow|ignore|raise|sort|if|when|with|without|"
    r"not|never|doesn't|isn't|fails?|wrong|need|want|say)\b"
)
_FILLER = re.compile(
    r"a|all|alright|and|are|be|best|bot|care|day|did|do|done|enough|everything|exactly|fine|for|"
    r"good|got|ha(?:ha)*|have|hm+|how|i|i'll|indeed|is|it|it's|its|job|just|k|later|legend|lol|"
    r"looks|lot|man|mate|me|mind|much|needed|never|no|nope|nothing|now|np|oh|ok|okay|one|out|"
    r"really|right|rock|see|so|sounds|stuff|super|sure|sweet|take|that|that'll|that's|thats|the|"
    r"there|this|to|too|try|very|wanted|was|well|what|will|work|yay|yeah|yep|yes|you|you're"
)


def is_small_talk(message: str) -> bool:
    text = re.sub(r":[\w+-]+:", " ", message.lower().replace("’", "'"))
    if re.search(r"\btry (?:it )?(?:again|once more)|\d.*\d|\w\(", text):
        return False
    return all(_is_idle(clause) for clause in re.split(r"[.,;:!?\n]|\s[-–—]\s", text))


def _is_idle(clause: str) -> bool:
    if all(_FILLER.fullmatch(word) for word in re.findall(r"[^\W\d_][\w']*", clause)):
        return True
    return bool(_PLEASANTRY.search(clause)) and not _ASKS_FOR_MORE.search(clause)
