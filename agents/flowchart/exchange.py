"""One message and the reply to it, while the reply is being put together."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from agents.flowchart import telling
from agents.flowchart.advice import Advice, Wish
from agents.flowchart.record import Record
from agents.flowchart.sheet import Sheet
from agents.pipeline import Line, Question, Step, Style
from flowcharts.follow_ups import answer_key
from flowcharts.navigator import Key, Walk, after_last_answer
from flowcharts.questionnaire import Questionnaire


class Exchange:
    """A move adds to `lines`, changes the sheet, and ends with a method that gives the step."""

    def __init__(self, chart: Questionnaire, sheet: Sheet, today: date, advice: Advice) -> None:
        self.wish: Wish | None = None
        self.chart = chart
        self.sheet = sheet
        self.today = today
        self.advice = advice
        self.record = Record(chart, sheet)
        self.lines: list[Line] = []

    @property
    def open(self) -> Key | None:
        if asked := self.sheet.follow_up:
            return answer_key(asked.after, asked.number)
        return self.sheet.changing or self.record.path.open

    def tell(self, sentence: str, style: Style = Style.PLAIN, **blanks: object) -> None:
        self.lines.append(Line(telling.say(sentence, **blanks), style))

    def recall(self, sentence: str, key: Key) -> None:
        """Says a sentence about the answer that is stored under `key`."""
        words = telling.shown(self.chart.questions.get(key[0]), self.sheet.values[key])
        self.lines.append(Line(telling.say(sentence, answer=telling.brief(words)), recalls=True))

    def go_on(self, nodes: Iterable[str], recalls: bool = False) -> Step:
        """Says the statements among `nodes`, then asks or closes."""
        path = self.record.path
        self.sheet.unsaid = False
        said = list(telling.on_the_way(self.chart, nodes))
        if path.ending:
            said.append(telling.closing(self.chart, path))
        self.lines += [replace(line, recalls=True) for line in said] if recalls else said
        return self.ask()

    def reroute(self, before: Walk, in_view: Key | None = None) -> Step:
        """Says only what the old path did not."""
        path, said = self.record.path, set(before.nodes)
        if self.sheet.unsaid:
            said.difference_update(after_last_answer(before))
        news = [node for node in path.nodes if node not in said or node == path.outcome]
        ends_alike = path.ending and (path.ending, path.outcome) == (before.ending, before.outcome)
        if ends_alike and not self.sheet.unsaid:
            self.lines += telling.on_the_way(self.chart, (n for n in news if n not in said))
            return self.step()
        if in_view and in_view == self.open:
            self.lines += telling.on_the_way(self.chart, news)
            return self.step()
        self.sheet.offer = None
        return self.go_on(news)

    def ask(self) -> Step:
        if asked := self.sheet.follow_up:
            return self.step(telling.follow_up_question(asked))
        if (key := self.open) is None:
            return self.step()
        index = self.record.index(key) if self.sheet.changing else None
        answered = len(self.record.path.values) if index is None else index
        self.lines += telling.before_question(self.chart.stops[key[0]])
        return self.step(telling.question(self.chart, key, answered, self.sheet.offer))

    def step(self, question: Question | None = None) -> Step:
        path = self.record.path
        completed = path.ending is not None and self.sheet.follow_up is None
        if completed and question is None:
            self.sheet.changing = self.sheet.offer = None
        return Step(
            lines=tuple(self.lines),
            question=question,
            answers=tuple(self.record.appended),
            completed=completed,
            outcome=path.outcome if completed else None,
        )

    def not_understood(self) -> Step:
        return replace(self.step(), understood=False)
