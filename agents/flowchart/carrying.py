"""Which answers to an older version of a chart still hold in a newer one."""

from collections import Counter

from agents.flowchart.hearing import still_fits
from flowcharts.navigator import Key, Values, walk
from flowcharts.questionnaire import Questionnaire


def carried_over(old: Questionnaire, values: Values, new: Questionnaire) -> dict[Key, Key]:
    """For each key of the new chart that keeps an answer, the key that it had."""
    renamed = _renamed(old, new)
    kept = {}
    for node, visit, value in walk(old, values).answered:
        now = renamed.get(node, node)
        ask = new.questions.get(now)
        is_same = ask is not None and ask.fingerprint == old.questions[node].fingerprint
        if is_same and still_fits(new.stops[now], value):
            kept[now, visit] = (node, visit)
    return kept


def _renamed(old: Questionnaire, new: Questionnaire) -> dict[str, str]:
    """Questions under another id. "Tell us more", asked in two places, is never taken for one."""
    before, after = _unique(old), _unique(new)
    return {before[mark]: after[mark] for mark in before.keys() & after.keys()}


def _unique(chart: Questionnaire) -> dict[str, str]:
    uses = Counter(ask.fingerprint for ask in chart.questions.values())
    return {a.fingerprint: node for node, a in chart.questions.items() if uses[a.fingerprint] == 1}
