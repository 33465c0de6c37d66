import pytest

from agents.research import cues
from agents.research.questions import vetted
from agents.research.quotes import find_quote

ANSWER = "Well, it’s  SLOW.\nI can't export 3.5 GB […] so we gave up"


@pytest.mark.parametrize(
    ("quote", "text", "found"),
    [
        ('"It\'s slow."', ANSWER, "it’s  SLOW"),
        ("slow, I can't export", ANSWER, "SLOW.\nI can't export"),
        ("I can", ANSWER, None),
        ("I can export", ANSWER, None),
        ("export 35 GB", ANSWER, None),
        ("GB so we gave up", ANSWER, None),
        ("we", ANSWER, None),
        ("...", ANSWER, None),
        ("no", "No!", "No"),
        ("とても遅い", "起動がとても遅いです", "とても遅い"),
        ("बहुत धीमा है", "यह बहुत धीमा है।", "बहुत धीमा है"),
        ("café crème", "un cafe\u0301 cre\u0300me", "cafe\u0301 cre\u0300me"),
        ("word " * 40 + "unfini", "word " * 40 + "unfinished", "word " * 40 + "unfinished"),
    ],
)
def test_a_quote_is_the_persons_own_stretch_of_words(quote, text, found):
    assert find_quote(quote, text) == found


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Great answer! What happened next? And why?", "What happened next?"),
        ("Interviewer: What broke, and how did you fix it?", "What broke?"),
        ("Yes, I am an AI. What broke?", "Yes, I am an AI. What broke?"),
        ("Tell me about last Monday.", "Tell me about last Monday."),
        ("¿Qué pasó? ¿Y por qué?", "¿Qué pasó?"),
        ("そのとき何がありましたか。", "そのとき何がありましたか。"),
        ("How do you use Teams and Outlook?", "How do you use Teams and Outlook?"),
        ("Don't you think it is too slow?", None),
        ("So, how loud is your office?", None),
        ("I'm sorry, I can't help with that.", None),
        ('{"question": "What?"}', None),
        ("'Training'?", None),
        ("...", None),
        ("", None),
    ],
)
def test_a_question_is_trimmed_or_turned_down(text, question):
    assert vetted(text, ["How loud is your office?"]) == question


@pytest.mark.parametrize(
    ("text", "declines"),
    [
        ("I’d rather not say", True),
        ("Sorry, I don't want to talk about that.", True),
        ("prefer not to answer, thanks", True),
        ("No comment", True),
        ("I'd rather not use Copilot", False),
        ("I'd rather not share files there", False),
        ("We pass it on to legal", False),
        ("No", False),
    ],
)
def test_declining_is_told_from_answering(text, declines):
    assert cues.declines(text) == declines


def test_agreement_with_a_reservation_is_no_agreement():
    assert all(map(cues.agrees, ["Yes, that's right. Thanks!", "👍", "Looks right"]))
    assert not any(map(cues.agrees, ["Yes, but 2 is wrong", "not right", "👍 except 2", ""]))
