"""The guarantees. Each is a function of the `Evidence` that yields every way in which it broke."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

_ANSWER = re.compile(r"r\d+n\d+x looking at \w+")


def nothing_is_lost(evidence):
    status = {row.key: row.status for row in evidence.inbox}
    effects = _effects(evidence)
    for interview, sent in _everything_sent(evidence):
        if sent.key not in status:
            if sent.key in interview.owed:
                yield f"{interview.name}: {sent} was acknowledged, and is not stored"
        elif status[sent.key] != "done":
            yield f"{interview.name}: {sent} is {status[sent.key]}"
        elif not (sent.tapped or effects[sent.text]):
            yield f"{interview.name}: {sent} was handled, and had no effect"


def nothing_counts_twice(evidence):
    heard = Counter(line.source for line in _said(evidence) if line.source)
    yield from (f"{key} is in the transcript {n} times" for key, n in heard.items() if n > 1)
    yield from (f"“{text}” had {n} effects" for text, n in _effects(evidence).items() if n > 1)
    taps = {sent.key for _, sent in _everything_sent(evidence) if sent.tapped}
    picks = Counter((row.user, row.node) for row in evidence.answers if row.source in taps)
    yield from (f"{question} was picked {n} times" for question, n in picks.items() if n > 1)


def turns_keep_inbox_order(evidence):
    position = {row.key: row.id for row in evidence.inbox}
    turns = defaultdict(list)
    for line in _said(evidence):
        if line.source:
            turns[line.user].append(line.source)
    for sources in turns.values():
        for first, second in pairwise(sources):
            if position[first] > position[second]:
                yield f"{first} took effect before {second}, which was stored earlier"


def answers_meet_their_questions(evidence):
    sent_as = {sent.key: (interview, sent) for interview, sent in _everything_sent(evidence)}
    written_as = {sent.text: (interview, sent) for interview, sent in sent_as.values()}
    for row in evidence.answers:
        parts = [written_as[text] for text in _ANSWER.findall(row.typed) if text in written_as]
        if not parts and row.source in sent_as:
            parts = [sent_as[row.source]]
        # In research, words that join the answer to Q3 are stored as Q3+1.
        stored_as = row.user, row.node.partition("+")[0]
        for interview, sent in parts:
            if stored_as != (interview.user, sent.question) or sent.text not in row.typed:
                yield f"{interview.name}: {sent} is stored as “{row.typed}” for {row.node}"


def no_reply_is_missing(evidence):
    claimed = Counter(row.message_id for row in evidence.outbox)
    for row in evidence.outbox:
        if row.status != "done":
            yield f"Reply {row.key} in {row.lane} is {row.status}"
        elif row.lane.endswith(" edits") or (row.message_id or "").startswith("ephemeral"):
            continue  # Neither has a message id of its own.
        elif row.message_id not in evidence.posts or claimed[row.message_id] > 1:
            yield f"Reply {row.key} in {row.lane} counts as sent, and was never posted"
    seen = {interview.user: interview.questions for interview in evidence.interviews}
    for line in evidence.transcript:
        asked = line.speaker == "bot" and (line.node or "").startswith("Q")
        if asked and not any(line.text.startswith(text) for text in seen[line.user]):
            yield f"{line.user} never saw {line.node}: {line.text}"


def every_interview_finishes(evidence):
    for interview in evidence.interviews:
        statuses = [run.status for run in evidence.runs if run.user == interview.user]
        if not interview.finished or statuses != ["completed"]:
            yield f"{interview.name} ({interview.user}) is {statuses}, after {interview.sent[-2:]}"


def logs_hold_no_answers(evidence):
    yield from (f"“{text}” is in a log" for text in _ANSWER.findall(evidence.logs))


def nothing_else_goes_wrong(evidence):
    yield from evidence.surprises


GUARANTEES = (
    nothing_is_lost,
    nothing_counts_twice,
    turns_keep_inbox_order,
    answers_meet_their_questions,
    no_reply_is_missing,
    every_interview_finishes,
    logs_hold_no_answers,
    nothing_else_goes_wrong,
)


def broken(evidence):
    """By the guarantee's name."""
    return {check.__name__: found for check in GUARANTEES if (found := list(check(evidence)))}


def repeated_replies(evidence):
    """Posts beyond the one that each reply is known by. Replies are promised at least once."""
    known = {row.message_id for row in evidence.outbox}
    return len(evidence.posts - evidence.unlisted - known)


def _everything_sent(evidence):
    return [(interview, sent) for interview in evidence.interviews for sent in interview.sent]


def _said(evidence):
    return [line for line in evidence.transcript if line.speaker == "person"]


def _effects(evidence):
    """How often each typed message is part of an answer, or was offered back to its writer."""
    # A questionnaire stores an answer anew, whole, when words join it.
    standing = {(row.run_id, row.node): row.typed for row in evidence.answers}
    effects = Counter(text for typed in standing.values() for text in _ANSWER.findall(typed))
    effects.update(text for offer in evidence.offers for text in set(_ANSWER.findall(offer)))
    return effects
