"""Keeps a run's sheet, its path and the turn's appended answers in step with each other."""

import hashlib

from agents.flowchart.sheet import Sheet
from agents.flowchart.telling import shown
from agents.pipeline import Answer, QuestionKey
from flowcharts.follow_ups import follow_ups, question_key
from flowcharts.navigator import Key, Walk, walk
from flowcharts.questionnaire import Questionnaire, Value


class Record:
    def __init__(self, chart: Questionnaire, sheet: Sheet) -> None:
        self.appended: list[Answer] = []
        self._chart = chart
        self._sheet = sheet
        self._path: Walk | None = None
        self._still_true: Walk | None = None

    @property
    def path(self) -> Walk:
        if self._path is None:
            self._path = walk(self._chart, self._sheet.values, self._still_true)
        return self._path

    def index(self, key: Key) -> int | None:
        """Where an answer stands among those on the path."""
        return list(self.path.values).index(key) if key in self.path.values else None

    def store(self, key: Key, typed: str, value: Value) -> None:
        ask = self._chart.questions.get(key[0])
        self._sheet.values[key] = value
        self._append(key, typed, value, shown(ask, value))

    def store_follow_up(self, key: Key, question: str, value: Value) -> None:
        self._sheet.values[question_key(key)] = question
        self.store(key, str(value or ""), value)
        self._append(question_key(key), "", question, question)

    def withdraw(self, key: Key) -> None:
        self._append(key, "", None, "", withdrawn=True)
        del self._sheet.values[key]
        self.withdraw_follow_ups(key)

    def withdraw_follow_ups(self, key: Key) -> None:
        for follow_up in follow_ups(self._sheet.values, key):
            self.withdraw(follow_up.key)
            self.withdraw(question_key(follow_up.key))

    def _append(
        self, key: Key, typed: str, value: Value, words: str, withdrawn: bool = False
    ) -> None:
        self._still_true = self._path if self._path and self._path.open == key else None
        self._path = None
        answer = Answer(QuestionKey(*key), self._fingerprint(key), typed, value, words, withdrawn)
        self.appended.append(answer)

    def _fingerprint(self, key: Key) -> str:
        if ask := self._chart.questions.get(key[0]):
            return ask.fingerprint
        values = self._sheet.values
        question = values.get(question_key(key), values.get(key))
        return hashlib.sha256(str(question).encode(errors="replace")).hexdigest()[:16]
