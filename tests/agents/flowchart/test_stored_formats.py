"""What the first release stored must go on running. Never regenerate the file."""

import json
from pathlib import Path

from flowcharts.questionnaire import Questionnaire
from tests.agents.flowchart.respondent import Respondent


def test_a_run_stored_in_format_1_goes_on():
    stored = json.loads(Path(__file__).with_name("format_1.json").read_text("utf-8"))
    ada = Respondent(Questionnaire.from_json(json.dumps(stored["chart"])))
    ada.state = stored["state"]
    assert ada.say("121").answers == ()
    step = ada.say("18", "pro")
    assert (step.outcome, step.answers[0].fingerprint) == ("E", stored["fingerprint"])
    assert ada.chart.settings.private
