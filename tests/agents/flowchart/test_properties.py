"""The pipeline against a plain model of what a person would expect of it."""

import random

import pytest

from agents.pipeline import Act
from tests.agents.flowchart.respondent import Respondent, chart

OPTIONS = ("Red", "Green", "Blue")


def random_arrows(dice):
    """Each node's target for each option. Some lead back, and "E" is the end."""
    nodes = [f"Q{number}" for number in range(dice.randint(1, 7))]
    return {
        node: {option: dice.choice([*nodes[at + 1 :] * 2, *nodes, "E"]) for option in OPTIONS}
        for at, node in enumerate(nodes)
    }


def drawn(arrows):
    lines = [f"{node}[Colour of {node}?]" for node in arrows]
    lines += [f"{n} -->|{o}| {t}" for n, targets in arrows.items() for o, t in targets.items()]
    return chart("\n".join([*lines, "E[Bye.]"]), "start: Q0")


def expected_path(arrows, given):
    path, node = [], "Q0"
    while node != "E":
        key = (node, 1 + sum(node == earlier for earlier, _, _ in path))
        if key not in given:
            return path, key
        path.append((*key, given[key]))
        node = arrows[node][given[key]]
    return path, None


@pytest.mark.parametrize("seed", range(60))
def test_appended_answers_give_exactly_the_answers_on_the_path(seed):
    dice = random.Random(seed)
    arrows = random_arrows(dice)
    ada, given = Respondent(drawn(arrows)), {}
    for _ in range(60):
        path, opened = expected_path(arrows, given)
        colour = dice.choice(OPTIONS)
        move = dice.choice(["answer"] * 6 + ["back", "change", "change", "edit", "restart", "junk"])
        if move == "answer" and opened:
            given[opened] = colour
            ada.pick(colour) if dice.random() < 0.5 else ada.say(colour)
        elif move == "back" and path:
            del given[path[-1][:2]]
            ada.do(Act.BACK)
        elif move in ("change", "edit") and path:
            index = dice.randrange(len(path))
            given[path[index][:2]] = colour
            key = ada.do(Act.CHANGE, str(index + 1)).question.key
            assert list(ada.path.answered) == path
            if move == "edit":
                ada.do(Act.BACK)
            ada.say(colour) if move == "change" else ada.do(Act.CORRECT, colour, key)
        elif move == "restart":
            given = {}
            ada.restart()
        else:
            ada.do(dice.choice([Act.SAY, Act.STATUS, Act.RESUME, Act.SKIP, Act.ADD]), "zzz")
        path, opened = expected_path(arrows, given)
        assert list(ada.path.answered) == path
        assert ada.path.open == opened
        assert (ada.question and (ada.question.key.node, ada.question.key.visit)) == opened
        assert ada.step.completed == (opened is None)
