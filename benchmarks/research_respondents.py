"""Invented respondents who follow rules, so that both interviewers meet exactly the same people.

On each topic a respondent first gives a general answer with a hint in it. The fact behind the hint
comes out only if the very next question is open, and names the hint or asks for an example.
"""

import re
from dataclasses import dataclass, field

from goals.goal_set import Goal, GoalSet

GOALS = GoalSet(
    "office_work",
    (
        Goal("Meetings", "We know one meeting and what happened in it."),
        Goal("Software tools", "We know one tool and an occasion when it helped or failed."),
        Goal("Training", "We know how they learned the job and one thing that was missing."),
    ),
    follow_ups=1,
)
_ABOUT = {
    "Meetings": "meeting",
    "Software tools": "software|tool",
    "Training": "train|learn|onboard",
}
_FOR_EXAMPLE = "example|specific|instance|last time|a time|what happened|more about|elaborate"
_OPEN = r"\b(?:what|how|why|which|when|where|who|tell|describe|give|share|provide|explain|walk)\b"


@dataclass(frozen=True)
class Secret:
    topic: str
    general: str
    hint: str
    fact: str


PEOPLE = {
    "accountant": (
        Secret(
            "Meetings",
            "Mostly fine. The Monday one is a bit of a saga.",
            "monday|saga",
            "Last Monday twelve of us waited forty minutes because nobody had the budget sheet.",
        ),
        Secret(
            "Software tools",
            "They do the job, apart from that business with the invoices.",
            "invoice",
            "The export dropped 300 invoices in March and I retyped them over a weekend.",
        ),
        Secret(
            "Training",
            "I had the usual course. I learned more from the binder.",
            "binder",
            "A retired colleague left a binder, the only record of how we close the year.",
        ),
    ),
    "nurse manager": (
        Secret(
            "Meetings",
            "We keep them short. Handover is another matter.",
            "handover",
            "On Friday a dose change was missed at handover because we were interrupted twice.",
        ),
        Secret(
            "Software tools",
            "The rota system is okay. I have my own workaround.",
            "rota|workaround",
            "I keep the real rota on paper, since the system cannot record a swapped shift.",
        ),
        Secret(
            "Training",
            "It is all online now. One module stood out.",
            "module|stood out|stand out",
            "The sepsis module helped me spot a case the very next week.",
        ),
    ),
    "site engineer": (
        Secret(
            "Meetings",
            "Too many, though the client calls have changed lately.",
            "client|calls",
            "We now send the client a video of the site, and calls take ten minutes, not sixty.",
        ),
        Secret(
            "Software tools",
            "Good in the office. The basement is a different story.",
            "basement",
            "With no signal below ground I used an old drawing and we drilled the wrong wall.",
        ),
        Secret(
            "Training",
            "I picked it up as I went. My first inspection was memorable.",
            "inspection|memorable",
            "Nobody had shown me the permit forms, so the inspector shut the site for two days.",
        ),
    ),
}


@dataclass
class Respondent:
    secrets: tuple[Secret, ...]
    covered: set[str] = field(default_factory=set)
    found: set[str] = field(default_factory=set)
    _hinted: Secret | None = None

    def answer(self, question: str) -> str:
        def has(pattern: str) -> bool:
            return re.search(pattern, question, re.IGNORECASE) is not None

        hinted, self._hinted = self._hinted, None
        about = [secret for secret in self.secrets if has(_ABOUT[secret.topic])]
        new = next((secret for secret in about if secret.topic not in self.covered), None)
        if hinted and has(_OPEN) and (has(hinted.hint) or (has(_FOR_EXAMPLE) and not new)):
            self.found.add(hinted.fact)
            return hinted.fact
        if new:
            self.covered.add(new.topic)
            self._hinted = new
            return new.general
        return "Nothing else comes to mind." if about else "I'm not sure what you mean."
