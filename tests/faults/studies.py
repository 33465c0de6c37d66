"""A questionnaire, a research study, and the model that conducts it."""

from dataclasses import dataclass

from tests.agents.research.script import any_agent
from tests.conversation.harness import add_study
from tests.standins.model_servers import Fault

CHART = """---
title: Commute
completion_message: That is all, thank you.
---
```mermaid
flowchart TD
    Q1["Where do you set out from?"] --> Q2["What do you pass on the way?"]
    Q2 --> Q3["What do you carry?"] --> Q4["Which vehicle is it? (Bus/Tram/Bicycle)"]
    Q4 --> Q5["What do you listen to?"] --> Q6["What slows you down?"]
    Q6 --> Q7["What would you change?"] --> Q8["Which season suits it? (Spring/Summer/Winter)"]
```
"""
GOALS = """
title: Office
follow_ups: 1
topics:
  - topic: Noise
    question: How loud is it?
  - topic: Desks
  - topic: Light
"""


@dataclass(frozen=True)
class Study:
    name: str
    choices: tuple[str, ...]
    """The questions that are answered by a tap. The last question is one."""
    farewell: str

    @property
    def last_question(self):
        return self.choices[-1]


QUESTIONNAIRE = Study("commute", ("Q4", "Q8"), "That is all, thank you.")
RESEARCH = Study("office", ("summary1",), "Thank you for your time.")


def add_studies():
    add_study("commute.md", CHART)
    add_study("office.yaml", GOALS)


class Model:
    """A script for a model server. It answers well unless `fault` is set."""

    def __init__(self):
        self.fault: Fault | None = None
        self.failed = []
        """The key of each call that met a fault."""

    def __call__(self, request):
        if fault := self.fault:
            self.failed.append(request.key)
            return fault
        return any_agent(request)
