"""For each end of a chart, answers that lead there."""

from collections import deque

from flowcharts.answers import AnswerType
from flowcharts.navigator import walk

ANY_ANSWER = {
    AnswerType.TEXT: "Something",
    AnswerType.NUMBER: 7,
    AnswerType.DATE: "2026-03-14",
    AnswerType.EMAIL: "ada@example.com",
}


def answers_to_each_end(chart):
    """By a search over the questions, each tried once with every answer that matters."""
    found, seen, waiting = {}, set(), deque([{}])
    while waiting:
        values = waiting.popleft()
        path = walk(chart, values)
        if path.open is None:
            found.setdefault(path.outcome, list(values.values()))
        elif path.open[0] not in seen:
            seen.add(path.open[0])
            waiting += [{**values, path.open: each} for each in _tries(chart, path.open[0])]
    return found


def _tries(chart, node):
    ask, stop = chart.questions[node], chart.stops[node]
    tests = [b.condition for s in (stop, chart.stops.get(stop.onward)) if s for b in s.branches]
    if ask.type is not AnswerType.NUMBER or not any(tests):
        return ask.options or [ANY_ANSWER[ask.type]]
    bounds = {bound for test in tests if test for bound in (test.low, test.high)} - {None}
    return sorted({bound + step for bound in bounds for step in (-1, 0, 1) if bound + step >= 0})
