"""The checks pass a sound interview, and each finds the flaw that it is there for."""

from dataclasses import replace
from types import SimpleNamespace as Row

import pytest

from tests.faults import checks
from tests.faults.evidence import Evidence, Interview
from tests.faults.respondents import Sent

USER = "slack:U1"
FIRST = Sent("slack:m1", "Q1", "r1n0x looking at Q1")
SECOND = Sent("slack:m2", "Q2", "Tram", tapped=True)
INTERVIEW = Interview("r1", USER, (FIRST, SECOND), {FIRST.key, SECOND.key}, ("Where?",), True)


def answer(sent, node=None):
    return Row(
        user=USER, run_id="run", node=node or sent.question, typed=sent.text, source=sent.key
    )


def said(sent):
    return Row(user=USER, speaker="person", source=sent.key)


def asked(node, text):
    return Row(user=USER, speaker="bot", node=node, text=text)


def reply(message_id, status="done"):
    return Row(key="reply", lane="place", status=status, message_id=message_id)


SOUND = Evidence(
    interviews=(INTERVIEW,),
    posts=frozenset({"p1"}),
    inbox=(Row(id=1, key=FIRST.key, status="done"), Row(id=2, key=SECOND.key, status="done")),
    outbox=(reply("p1"),),
    runs=(Row(user=USER, status="completed"),),
    answers=(answer(FIRST), answer(SECOND)),
    transcript=(asked("Q1", "Where?"), said(FIRST), said(SECOND)),
)
OFFER = f"You wrote “{FIRST.text}” too soon, so I haven’t taken it"
SET_ASIDE = Row(id=2, key=SECOND.key, status="set_aside")


@pytest.mark.parametrize(
    ("flaw", "check"),
    [
        ({"inbox": (SOUND.inbox[0], SET_ASIDE)}, checks.nothing_is_lost),
        ({"inbox": SOUND.inbox[:1], "transcript": ()}, checks.nothing_is_lost),
        ({"answers": (answer(SECOND),)}, checks.nothing_is_lost),
        ({"offers": (OFFER,)}, checks.nothing_counts_twice),
        ({"answers": (*SOUND.answers, answer(SECOND))}, checks.nothing_counts_twice),
        ({"transcript": (said(FIRST), said(FIRST))}, checks.nothing_counts_twice),
        ({"transcript": (said(SECOND), said(FIRST))}, checks.turns_keep_inbox_order),
        ({"answers": (answer(FIRST, "Q2+1"),)}, checks.answers_meet_their_questions),
        ({"answers": (answer(FIRST), answer(SECOND, "Q3"))}, checks.answers_meet_their_questions),
        ({"outbox": (reply(None, "set_aside"),)}, checks.no_reply_is_missing),
        ({"outbox": (reply("p1"), reply("p1"))}, checks.no_reply_is_missing),
        ({"transcript": (asked("Q2", "How?"),)}, checks.no_reply_is_missing),
        ({"interviews": (replace(INTERVIEW, finished=False),)}, checks.every_interview_finishes),
        ({"runs": SOUND.runs * 2}, checks.every_interview_finishes),
        ({"logs": f"Stored {FIRST.text}."}, checks.logs_hold_no_answers),
        ({"surprises": ("serve-1.log ended unasked",)}, checks.nothing_else_goes_wrong),
    ],
)
def test_a_flaw_is_reported_by_its_own_check_alone(flaw, check):
    assert list(checks.broken(replace(SOUND, **flaw))) == [check.__name__]


def test_a_repeated_reply_is_counted_and_breaks_nothing():
    repeated = replace(SOUND, posts=frozenset({"p1", "p1 again"}))

    assert checks.broken(SOUND) == checks.broken(repeated) == {}
    assert (checks.repeated_replies(SOUND), checks.repeated_replies(repeated)) == (0, 1)
