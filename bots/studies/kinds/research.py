"""An interview, led by a set of research goals."""

import json
from typing import TYPE_CHECKING

from agents.pipeline import Kind
from bots.studies.kinds.kind import Definition, FileFormat, StudyKind, normal
from bots.wording import say
from goals.fenced import SUFFIXES, holds_goals
from goals.goal_set import GoalSet
from goals.load import load
from goals.translating import texts_to_translate
from studyfiles.problems import Loaded

if TYPE_CHECKING:
    from google.adk.workflow import BaseNode

    from agents.models import Models


def _workflow(models: "Models") -> "BaseNode":
    from agents.research.workflow import only_node

    return only_node(models)


def _is_ready(models: "Models") -> bool:
    return models.settings.can_interview


def definition_of(goals: GoalSet, source: bytes) -> Definition:
    name = normal(goals.settings.id or goals.settings.title or goals.key)
    return Definition(goals, KIND.name, name, goals.key, source, json.dumps(goals.to_json()))


def _read(data: bytes, file_name: str, language: str) -> Loaded[tuple[Definition, ...]]:
    loaded = load(data, file_name, language)
    sets = tuple(definition_of(goals, data) for goals in loaded.study or ())
    return Loaded(sets or None, loaded.problems)


KIND: StudyKind = StudyKind(
    Kind.RESEARCH,
    _workflow,
    _is_ready,
    FileFormat(
        suffixes=SUFFIXES,
        read=_read,
        from_compiled=lambda compiled: GoalSet.from_json(json.loads(compiled)),
        contents=lambda goals: say("publish.topics", topics="; ".join(goals.topics)),
        texts=texts_to_translate,
        holds=holds_goals,
        examples="goals",
    ),
    gathers_bursts=True,
    takes_words_when_finished=True,
)
