"""One turn of a questionnaire, decided without I/O."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from agents.flowchart import telling
from agents.flowchart.advice import Advice, Greet, Wish
from agents.flowchart.answering import answer, pick, skip
from agents.flowchart.carrying import carried_over
from agents.flowchart.exchange import Exchange
from agents.flowchart.revising import add, back, change, correct
from agents.flowchart.sheet import STATE_KEY, Sheet
from agents.flowchart.telling import say
from agents.pipeline import Act, Earlier, Line, Move, Step, Style
from flowcharts.follow_ups import answer_key, follow_ups
from flowcharts.navigator import after_last_answer
from flowcharts.questionnaire import Questionnaire

_KEEP_IT = ("never mind", "nevermind", "keep it", "leave it")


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
    exchange = Exchange(chart, sheet, today, advice or Advice())
    step = _take(exchange, move, earlier)
    return Decision(step, sheet.to_state() if step.understood else state, exchange.wish)


def _take(exchange: Exchange, move: Move, earlier: Earlier | None) -> Step:
    key = (move.question.node, move.question.visit) if move.question else None
    match move.act:
        case Act.START:
            return _start(exchange, earlier)
        case Act.RESUME:
            return _resume(exchange)
        case Act.SAY if exchange.sheet.changing and move.text.casefold().strip(" .!") in _KEEP_IT:
            return back(exchange)
        case Act.SAY:
            return answer(exchange, move.text)
        case Act.PICK if key in (None, exchange.open):
            return pick(exchange, move.picks)
        case Act.ADD:
            return add(exchange, move.text)
        case Act.CORRECT if key and key == exchange.open:
            return answer(exchange, move.text)
        case Act.CORRECT if key:
            return correct(exchange, key, move.text)
        case Act.BACK:
            return back(exchange)
        case Act.SKIP:
            return skip(exchange)
        case Act.CHANGE:
            return change(exchange, key, move.text)
        case Act.STATUS:
            return _status(exchange)
    return exchange.not_understood()


def _start(exchange: Exchange, earlier: Earlier | None) -> Step:
    if earlier and isinstance(earlier.study, Questionnaire):
        _carry_over(exchange, earlier.study, Sheet.from_state(earlier.state.get(STATE_KEY)))
    path = exchange.record.path
    exchange.lines.append(Line(exchange.chart.title, Style.STRONG))
    if count := len(path.values):
        kept = "carried_all" if path.ending else "carried_one" if count == 1 else "carried"
        exchange.tell(f"start.{kept}", count=count)
        return exchange.go_on(after_last_answer(exchange.record.path), recalls=True)
    if path.open:
        exchange.wish = Greet()
        exchange.lines.append(Line(exchange.advice.words or say("start.hello")))
    return exchange.go_on(path.nodes)


def _carry_over(exchange: Exchange, old_chart: Questionnaire, old: Sheet) -> None:
    for key, old_key in carried_over(old_chart, old.values, exchange.chart).items():
        value = old.values[old_key]
        typed = "" if value is None else telling.shown(exchange.chart.questions[key[0]], value)
        exchange.record.store(key, typed, value)
        for number, asked in enumerate(follow_ups(old.values, old_key), 1):
            exchange.record.store_follow_up(answer_key(key, number), asked.question, asked.value)


def _resume(exchange: Exchange) -> Step:
    if exchange.sheet.changing or exchange.sheet.follow_up:
        return exchange.ask()
    return exchange.go_on(after_last_answer(exchange.record.path), recalls=exchange.open is None)


def _status(exchange: Exchange) -> Step:
    chart, path = exchange.chart, exchange.record.path
    if path.open:
        progress = telling.progress_at(chart, path.open[0], len(path.values))
        exchange.tell("status.open", title=chart.title, progress=progress)
    else:
        sentence = "status.follow_up" if exchange.sheet.follow_up else "status.completed"
        exchange.tell(sentence, title=chart.title)
    exchange.lines += telling.answers_so_far(chart, path)
    return exchange.step()
