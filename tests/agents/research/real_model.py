"""One short interview with a real model. `.ci/real-model` runs it; pytest does not collect it.

A small model's wording cannot be relied on, so this checks what must hold for any model, and that
every agent's reply really came back in its schema.
"""

import os

import pytest

from agents.model_settings import ModelSettings
from agents.models import Models
from agents.pipeline import Act
from agents.turns import as_text
from goals.goal_set import Goal, GoalSet
from tests.agents.research.sitting import Sitting

GOALS = GoalSet(
    "office",
    (Goal("Meetings", question="What are your meetings like?"), Goal("Tools")),
    follow_ups=0,
)
ANSWERS = ["Our Monday meeting runs far too long.", "The invoice tool crashes every week."]


@pytest.mark.timeout(480)
async def test_a_real_model_interviews(caplog):
    variables = {
        "HEAROUT_MODEL": os.environ["HEAROUT_TEST_MODEL"],
        "HEAROUT_MODEL_URL": os.environ["HEAROUT_TEST_MODEL_URL"],
        "HEAROUT_MODEL_DEADLINE": 240,
    }
    models = Models(ModelSettings.model_validate(variables))
    sitting = Sitting(models, GOALS)
    steps = [await sitting.do(Act.START)]
    steps += [await sitting.say(answer, debug=True) for answer in ANSWERS]
    await models.close()
    print(*map(as_text, steps), sep="\n\n")

    assert "The model call failed" not in caplog.text
    assert sitting.findings.unanalysed == ()
    assert sum(turn.meter.calls for turn in sitting.turns) >= 5
    assert all(turn.meter.tokens > 500 for turn in sitting.turns[1:])
    assert [step.completed for step in steps] == [False, False, True]
    assert len({step.question.text for step in steps}) == 3
    for insight in sitting.findings.insights:
        assert insight.quote in sitting.answers[insight.answer].typed
