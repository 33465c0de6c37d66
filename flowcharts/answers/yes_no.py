"""Tells a yes from a no. Every word must belong to a known phrase, and all must agree."""

import re

from flowcharts.answers.wording import plain, words


def _phrases(listed: str) -> list[tuple[str, ...]]:
    return [words(plain(phrase)) for phrase in listed.split(",")]


_SUBJECTS = ("i", "we", "it", "he", "she", "they", "there", "that")
_VERBS = ("do", "does", "did", "am", "is", "are", "have", "has", "would")
_STRESS = ("", "sure", "really", "certainly", "definitely", "absolutely")
_AFFIRMED = [
    f"{who} {how} {verb}"
    for who in _SUBJECTS
    for how in _STRESS
    for verb in (*_VERBS, "can", "will")
]
_DENIED = [
    f"{who} {denial}"
    for who in _SUBJECTS
    for verb in (*_VERBS, "was", "were", "had")
    for denial in (f"{verb} not", f"{verb}nt", f"really {verb}nt", f"{verb} never")
] + [f"{who} {denial}" for who in _SUBJECTS for denial in ("cant", "cannot", "wont", "will not")]

_YES = _phrases(
    "y, yes, ye, yea, yeah, yeh, yah, ya, yep, yup, yeap, yessir, yse, yas, aye, sure, sure thing,"
    "sure do, sure am, for sure, ok, okay, okey, k, kk, alright, all right, of course, ofc, true,"
    "correct, thats right, thats correct, affirmative, indeed, absolutely, definitely, certainly,"
    "totally, exactly, agreed, i agree, i consent, i accept, confirm, confirmed, go ahead, do it,"
    "lets go, lets do it, please do, will do, sounds good, you bet, why not, gladly, happy to,"
    "id love to, by all means, hell yes, hell yeah, heck yes, heck yeah, uh huh, mhm, i think so,"
    "i believe so, 👍, 👌, ✅, 💯, si, oui, ouais, ja, jawohl, sim, da, tak, evet, hai, haan,"
    "claro,"
    "kyllä, igen, да, так, "
    "はい, 是, 是的, 对, 네, 예, نعم, כן, ναι, हाँ, हां," + ",".join(_AFFIRMED)
)
_NO = _phrases(
    "n, no, nope, nah, naw, nay, nop, never, negative, false, incorrect, no way, not really,"
    "not at all, not yet, not anymore, not any more, no longer, not ever, not once, not me,"
    "not currently, not at the moment, not now, not right now, not today, not a chance, no chance,"
    "of course not, absolutely not, definitely not, certainly not, afraid not, im afraid not,"
    "sadly not, unfortunately not, rather not, id rather not, hell no, heck no, nuh uh, i disagree,"
    "i decline, i dont agree, i do not agree, i dont consent, i do not consent, dont, please dont,"
    "i dont think so, dont think so, i think not, im not, were not, its not, theyre not, ive not,"
    "ive never, never have, never did, yeah no, yeah nah, 👎, ❌, 🚫, ⛔, 🙅, non, nein, não, nee,"
    "nej, nei, nie, nyet, hayır, nahi, нет, ні, いいえ, 不, 不是, 否, 아니요, 아니,"
    "لا, לא, όχι, नहीं," + ",".join(_DENIED)
)
# These side with a yes but are none alone.
_WITH_YES = _phrases("always, all the time, every day, mostly, usually, very much, no doubt")
_NEUTRAL = _phrases(
    "please, pls, plz, thanks, thank you, thx, ty, oh, ah, um, uh, hm, hmm, well, actually,"
    "honestly, tbh, lol, haha, sorry, sadly, unfortunately, im afraid, sir, maam, mate, though,"
    "merci, danke, gracias, bitte"
)
_MEANINGS: dict[tuple[str, ...], bool | None] = {
    **dict.fromkeys(_NEUTRAL),
    **dict.fromkeys(_YES + _WITH_YES, True),
    **dict.fromkeys(_NO, False),
}
_LONGEST_PHRASE = max(map(len, _MEANINGS))
_KNOWN_WORDS = frozenset(word for phrase in _MEANINGS for word in phrase)
_LONGEST_REPLY = 200
_LONGEST_ECHO = 10


def yes_or_no(typed: str) -> bool | None:
    """True for a clear yes, False for a clear no, None for anything else."""
    if len(typed) > _LONGEST_REPLY:
        return None
    text = plain(typed)
    if text in ("why not?", "100%"):
        return True
    if "?" in text or re.search(r"\b(?:am|are) (?:sorry|well)\b", text):
        return None
    if text in ("+1", "-1"):
        return text == "+1"
    phrases = _split([_unstretched(word) for word in words(text)])
    if phrases is None or all(phrase in _WITH_YES or phrase in _NEUTRAL for phrase in phrases):
        return None
    meanings = {_MEANINGS[phrase] for phrase in phrases} - {None}
    return meanings.pop() if len(meanings) == 1 else None


def echoed_side(typed: str, question: str) -> bool | None:
    """The side of "no, I don't work remotely": a clear answer, then the question's last words."""
    said, asked = words(plain(typed)), words(plain(question).partition("?")[0])
    for length in range(min(len(said) - 1, len(asked), _LONGEST_ECHO), 0, -1):
        if said[-length:] == asked[-length:]:
            lead = said[:-length]
            if lead[-1] in ("i", "we"):
                lead += ("do",)
            # "No work" is a phrase of its own, so a no needs its verb.
            side = yes_or_no(" ".join(lead)) if len(lead) > 1 else None
            if side is not None:
                return side
    return None


def turns_round(question: str) -> bool:
    """Whether "sure" or "I do" may mean either: "Do you mind…?", "Don't you…?"."""
    return re.search(r"\byou mind\b|^\w+n't\b", plain(question)) is not None


def _unstretched(word: str) -> str:
    """ "yesss" is "yes" and "nooo" is "no"."""
    return word if word in _KNOWN_WORDS else re.sub(r"(.)\1\1+|(.)\2$", r"\1\2", word)


def _split(said: list[str]) -> list[tuple[str, ...]] | None:
    """The known phrases that make up the words, longest first, or None if a word is left over."""
    phrases = []
    while said:
        starts = (tuple(said[:length]) for length in range(_LONGEST_PHRASE, 0, -1))
        phrase = next((start for start in starts if start in _MEANINGS), None)
        if phrase is None:
            return None
        phrases.append(phrase)
        said = said[len(phrase) :]
    return phrases
