"""One turn of a questionnaire, decided without I/O."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from difflib import SequenceMatcher
from typing import Any

from agents.flowchart import telling
from agents.flowchart.advice import Acknowledge, Advice, Explain, Greet, Probe, Reread, Wish
from agents.flowchart.carrying import carried_over
from agents.flowchart.hearing import (
    Heard,
    Unheard,
    asks_why,
    expected,
    hear,
    hear_picks,
    hear_proposal,
)
from agents.flowchart.naming import named
from agents.flowchart.record import Record
from agents.flowchart.sheet import STATE_KEY, OpenFollowUp, Sheet
from agents.flowchart.telling import recall, say
from agents.pipeline import Act, Earlier, Line, Move, Question, Step, Style
from flowcharts.answers import AnswerType
from flowcharts.follow_ups import answer_key, follow_ups, question_key
from flowcharts.navigator import Key, Walk, after_last_answer
from flowcharts.questionnaire import Questionnaire

_COMPARED = 500
"""Characters that are enough to tell which message of an answer was edited."""


@dataclass(frozen=True)
class Decision:
    step: Step
    state: dict[str, Any] | None
    """What to keep under the run's state key."""
    wish: Wish | None = None
    """The step is complete as it is. With advice on this, deciding again gives a better one."""


def decide(
    chart: Questionnaire,
    state: dict[str, Any] | None,
    move: Move,
    today: date,
    earlier: Earlier | None = None,
    advice: Advice | None = None,
) -> Decision:
    sheet = Sheet() if move.act is Act.START else Sheet.from_state(state)
    turn = _Turn(chart, sheet, today, advice or Advice())
    step = turn.take(move, earlier)
    return Decision(step, sheet.to_state() if step.understood else state, turn.wish)


class _Turn:
    """Each move adds to `lines`, changes the sheet, and ends by building the step."""

    def __init__(self, chart: Questionnaire, sheet: Sheet, today: date, advice: Advice) -> None:
        self.wish: Wish | None = None
        self.chart = chart
        self.sheet = sheet
        self.today = today
        self.advice = advice
        self.record = Record(chart, sheet)
        self.lines: list[Line] = []

    def take(self, move: Move, earlier: Earlier | None) -> Step:
        key = (move.question.node, move.question.visit) if move.question else None
        match move.act:
            case Act.START:
                return self.start(earlier)
            case Act.RESUME:
                return self.resume()
            case Act.SAY:
                return self.answer(move.text)
            case Act.PICK if key in (None, self.open):
                return self.pick(move.picks)
            case Act.ADD:
                return self.add(move.text)
            case Act.CORRECT if key:
                return self.answer(move.text) if key == self.open else self.correct(key, move.text)
            case Act.BACK:
                return self.back()
            case Act.SKIP:
                return self.skip()
            case Act.CHANGE:
                return self.change(key, move.text)
            case Act.STATUS:
                return self.status()
        return self.not_understood()

    @property
    def open(self) -> Key | None:
        if asked := self.sheet.follow_up:
            return answer_key(asked.after, asked.number)
        return self.sheet.changing or self.record.path.open

    def start(self, earlier: Earlier | None) -> Step:
        if earlier and isinstance(earlier.study, Questionnaire):
            self.carry_over(earlier.study, Sheet.from_state(earlier.state.get(STATE_KEY)))
        path = self.record.path
        self.lines.append(Line(self.chart.title, Style.STRONG))
        if count := len(path.values):
            kept = "carried_all" if path.ending else "carried_one" if count == 1 else "carried"
            self.lines.append(Line(say(f"start.{kept}", count=count)))
            return self.go_on(after_last_answer(self.record.path), recalls=True)
        if path.open:
            self.wish = Greet()
            self.lines.append(Line(self.advice.words or say("start.hello")))
        return self.go_on(path.nodes)

    def carry_over(self, old_chart: Questionnaire, old: Sheet) -> None:
        for key, old_key in carried_over(old_chart, old.values, self.chart).items():
            value = old.values[old_key]
            typed = "" if value is None else telling.shown(self.chart.questions[key[0]], value)
            self.record.store(key, typed, value)
            for number, asked in enumerate(follow_ups(old.values, old_key), 1):
                self.record.store_follow_up(answer_key(key, number), asked.question, asked.value)

    def resume(self) -> Step:
        if self.sheet.changing or self.sheet.follow_up:
            return self.ask()
        return self.go_on(after_last_answer(self.record.path), recalls=self.open is None)

    def answer(self, text: str) -> Step:
        if (key := self.open) is None:
            return self.not_understood()
        if asked := self.sheet.follow_up:
            if asks_why(text) or not text.strip():
                self.lines.append(Line(say("why.follow_up" if text.strip() else "doubt.empty")))
                return self.ask()
            return self.answer_follow_up(asked, text)
        stop, ask = self.chart.stops[key[0]], self.chart.questions[key[0]]
        if asks_why(text) and text.strip().casefold() not in map(str.casefold, ask.options):
            return self.explain(key, text)
        heard = hear(stop, text, self.sheet.offer, self.today)
        if isinstance(heard, Unheard) and heard.rereadable:
            self.wish = Reread(expected(stop), ask.help, text)
            decides = key[0] in self.chart.deciding
            proposal = hear_proposal(stop, text, self.advice.reading, decides, self.today)
            heard = proposal or replace(heard, message=self.advice.words or heard.message)
        return self.take_answer(key, heard)

    def explain(self, key: Key, text: str) -> Step:
        ask, decides = self.chart.questions[key[0]], key[0] in self.chart.deciding
        self.wish = Explain(ask, text, decides)
        plain = say("why.route") if decides else say("why.part", title=self.chart.title)
        self.lines.append(Line(self.advice.words or ask.help or plain))
        step = self.ask()
        assert step.question
        hint = step.question.hint.removeprefix(ask.help).strip()
        return replace(step, question=replace(step.question, hint=hint))

    def pick(self, picks: tuple[str, ...]) -> Step:
        if (key := self.open) is None or self.sheet.follow_up:
            return self.not_understood()
        return self.take_answer(key, hear_picks(self.chart.stops[key[0]], picks, self.sheet.offer))

    def skip(self) -> Step:
        if (key := self.open) is None:
            return self.not_understood()
        if asked := self.sheet.follow_up:
            return self.answer_follow_up(asked, None)
        if self.chart.questions[key[0]].optional:
            return self.take_answer(key, Heard(None, ""))
        self.lines.append(Line(say("answer.required")))
        return self.ask()

    def take_answer(self, key: Key, heard: Heard | Unheard) -> Step:
        if isinstance(heard, Unheard):
            self.sheet.offer = heard.offer
            self.lines.append(Line(heard.message))
            return self.ask()
        ask, before = self.chart.questions[key[0]], self.record.path
        was_changing = self.sheet.changing is not None
        if was_changing and self.sheet.values[key] != heard.value:
            self.record.withdraw_follow_ups(key)
        self.record.store(key, heard.typed, heard.value)
        self.sheet.last, self.sheet.changing, self.sheet.offer = key, None, None
        words = telling.brief(telling.shown(ask, heard.value))
        if was_changing:
            self.lines.append(Line(say("answer.changed", answer=words)))
            return self.reroute(before)
        if not heard.exact:
            self.lines.append(Line(say("answer.understood", answer=words), Style.NOTE))
        if heard.value is not None and self.wish is None:
            if ask.probe:
                return self.probe(key)
            if ask.type is AnswerType.TEXT:
                self.wish = Acknowledge(ask.text, heard.typed)
                self.lines += [Line(self.advice.words)] if self.advice.words else []
        return self.go_on(self.record.path.nodes[len(before.nodes) :])

    def answer_follow_up(self, asked: OpenFollowUp, text: str | None) -> Step:
        key = answer_key(asked.after, asked.number)
        self.record.store_follow_up(key, asked.text, text)
        self.sheet.last, self.sheet.follow_up = key, None
        return (
            self.go_on(after_last_answer(self.record.path))
            if text is None
            else self.probe(asked.after)
        )

    def probe(self, key: Key) -> Step:
        ask, asked = self.chart.questions[key[0]], follow_ups(self.sheet.values, key)
        if len(asked) < ask.probe:
            answer = telling.shown(ask, self.sheet.values[key])
            self.wish = Probe(ask.text, answer, tuple(asked), ask.probe)
            if self.advice.follow_up:
                self.sheet.follow_up = OpenFollowUp(key, len(asked) + 1, self.advice.follow_up)
                return self.ask()
        return self.go_on(after_last_answer(self.record.path))

    def add(self, text: str) -> Step:
        key = self.sheet.last
        if key is None or not text.strip() or not self.is_free_text(key) or asks_why(text):
            return self.not_understood()
        self.store_parts(key, [*self.sheet.parts.get(key, [str(self.sheet.values[key])]), text])
        self.lines.append(Line(say("answer.added"), Style.NOTE))
        return self.step()

    def is_free_text(self, key: Key) -> bool:
        if not isinstance(self.sheet.values.get(key), str):
            return False
        ask = self.chart.questions.get(key[0])
        return ask.type is AnswerType.TEXT if ask else question_key(key) in self.sheet.values

    def store_parts(self, key: Key, parts: list[str]) -> None:
        self.record.store(key, "\n".join(parts), "\n".join(parts))
        if len(parts) > 1:
            self.sheet.parts[key] = parts

    def correct(self, key: Key, text: str) -> Step:
        if key not in self.sheet.values:
            return self.not_understood()
        ask, old = self.chart.questions.get(key[0]), self.sheet.values[key]
        before, was_open = self.record.path, self.open
        if self.is_free_text(key) and text.strip():
            self.store_parts(key, _with_edit(self.sheet.parts.get(key, [str(old)]), text))
        elif ask and isinstance(h := hear(self.chart.stops[key[0]], text, None, self.today), Heard):
            self.record.store(key, h.typed, h.value)
        else:
            self.lines.append(recall("answer.stands", ask, old))
            return self.step()
        new = self.sheet.values[key]
        self.lines.append(
            recall("answer.unchanged" if new == old else "answer.corrected", ask, new)
        )
        if self.record.path.nodes != before.nodes:
            self.sheet.changing = self.sheet.follow_up = None
        if self.open == was_open and self.record.path.nodes == before.nodes:
            return self.step()
        return self.reroute(before, was_open)

    def reroute(self, before: Walk, in_view: Key | None = None) -> Step:
        """Says only what the old path did not."""
        path, said = self.record.path, set(before.nodes)
        news = [node for node in path.nodes if node not in said or node == path.outcome]
        if path.ending and (path.ending, path.outcome) == (before.ending, before.outcome):
            self.lines += telling.on_the_way(self.chart, (n for n in news if n not in said))
            return self.step()
        if in_view and in_view == self.open:
            self.lines += telling.on_the_way(self.chart, news)
            return self.step()
        self.sheet.offer = None
        return self.go_on(news)

    def back(self) -> Step:
        if self.sheet.changing:
            self.sheet.changing = self.sheet.offer = None
            self.lines.append(Line(say("answer.kept")))
            return self.ask()
        if not self.record.path.values:
            self.lines.append(Line(say("answer.nothing_before" if self.open else "answer.none")))
            return self.ask()
        key = self.sheet.follow_up.after if self.sheet.follow_up else [*self.record.path.values][-1]
        self.lines.append(
            recall("answer.was", self.chart.questions[key[0]], self.sheet.values[key])
        )
        self.record.withdraw(key)
        self.sheet.last = self.sheet.offer = self.sheet.follow_up = None
        return self.ask()

    def change(self, key: Key | None, text: str) -> Step:
        path = self.record.path
        if key:
            indexes = [] if (index := self.record.index(key)) is None else [index]
        else:
            indexes = named(self.chart, path, text)
        if not indexes:
            if key or text.strip():
                return self.not_understood()
            self.lines.append(Line(say("answer.none")))
            return self.ask()
        if len(indexes) > 1:
            self.lines.append(Line(say("answer.which")))
            choices = (telling.question(self.chart, path.answered[i][:2], i) for i in indexes)
            return replace(self.step(), changeable=tuple(choices))
        node, visit, value = path.answered[indexes[0]]
        self.sheet.changing = (node, visit)
        self.sheet.last = self.sheet.offer = self.sheet.follow_up = None
        self.lines.append(recall("answer.was", self.chart.questions[node], value))
        return self.ask()

    def status(self) -> Step:
        path = self.record.path
        if path.open:
            progress = telling.progress_at(self.chart, path.open[0], len(path.values))
            self.lines.append(Line(say("status.open", title=self.chart.title, progress=progress)))
        else:
            state = "status.follow_up" if self.sheet.follow_up else "status.completed"
            self.lines.append(Line(say(state, title=self.chart.title)))
        self.lines += telling.answers_so_far(self.chart, path)
        return self.step()

    def go_on(self, nodes: Iterable[str], recalls: bool = False) -> Step:
        """Says the statements among `nodes`, then asks or closes."""
        path = self.record.path
        said = list(telling.on_the_way(self.chart, nodes))
        if path.ending:
            said.append(telling.closing(self.chart, path))
        self.lines += [replace(line, recalls=True) for line in said] if recalls else said
        return self.ask()

    def ask(self) -> Step:
        if asked := self.sheet.follow_up:
            return self.step(telling.follow_up_question(asked))
        if (key := self.open) is None:
            return self.step()
        index = self.record.index(key) if self.sheet.changing else None
        answered = len(self.record.path.values) if index is None else index
        self.lines += telling.beside(self.chart.stops[key[0]])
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


def _with_edit(parts: list[str], text: str) -> list[str]:
    def likeness(index: int) -> float:
        return SequenceMatcher(None, parts[index][:_COMPARED], text[:_COMPARED]).ratio()

    edited = max(range(len(parts)), key=likeness)
    return [text if index == edited else part for index, part in enumerate(parts)]
