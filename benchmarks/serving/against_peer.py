"""Hearout beside ADK's own Slack runner: the time to the next question, and turns a second.

python -m benchmarks.serving.against_peer [PAIRS]
"""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.serving.rig import HEAROUT, PEER, Person, Slack, add_long_chart, running

CROWD, TURNS_EACH = 50, 10
# One turn is too noisy to time, so each figure is the median of the seven around it.
EARLY, LATE = slice(1, 8), slice(196, 203)


class Figures(NamedTuple):
    turn_5: float
    turn_200: float
    turns_a_second: float
    unanswered: int


async def measure(program: tuple[str, ...]) -> Figures:
    with TemporaryDirectory() as folder:
        add_long_chart(Path(folder))
        async with Slack() as slack, running(program, Path(folder), slack.environment):
            await slack.connected(within=120)
            await _interview(Person(slack, "warm-up"), 20)
            times = await _interview(Person(slack, "alone"), LATE.stop)
            crowd = [Person(slack, f"person{n}") for n in range(CROWD)]
            for person in crowd:
                await person.begin()
            began = time.perf_counter()
            answered = await asyncio.gather(*map(_answer_in_a_crowd, crowd))
            seconds = max(ended for _, ended in answered) - began
    turns = sum(count for count, _ in answered)
    unanswered = sum(count < TURNS_EACH for count, _ in answered)
    return Figures(median(times[EARLY]), median(times[LATE]), turns / seconds, unanswered)


async def _interview(person: Person, turns: int) -> list[float]:
    await person.begin()
    return [await person.answer() for _ in range(turns)]


async def _answer_in_a_crowd(person: Person) -> tuple[int, float]:
    """How many of their answers got a question, and when the last one did."""
    ended = 0.0
    for count in range(TURNS_EACH):
        try:
            await person.answer(within=30)
        except TimeoutError:
            return count, ended
        ended = time.perf_counter()
    return TURNS_EACH, ended


def _show(name: str, figures: Figures) -> None:
    print(
        f"{name:<8} turn 5 {figures.turn_5 * 1000:6.1f} ms"
        f"   turn 200 {figures.turn_200 * 1000:6.1f} ms"
        f"   {figures.turns_a_second:6.1f} turns/s   {figures.unanswered} left unanswered",
        flush=True,
    )


async def main(count: int) -> None:
    pairs = []
    for _ in range(count):
        pairs.append((await measure(HEAROUT), await measure(PEER)))
        _show("Hearout", pairs[-1][0])
        _show("peer", pairs[-1][1])
    print(f"\nMedians of {count} pairs")
    for name, side in zip(("Hearout", "peer"), zip(*pairs, strict=True), strict=True):
        _show(name, Figures(*map(median, zip(*side, strict=True))))
    print(f"Turn 5: {median(p.turn_5 / h.turn_5 for h, p in pairs):.1f} times faster")
    print(f"Turn 200: {median(p.turn_200 / h.turn_200 for h, p in pairs):.1f} times faster")
    print(f"Our turn 200: {median(h.turn_200 / h.turn_5 for h, _ in pairs):.2f} times our turn 5")
    print(
        f"Turns a second: {median(h.turns_a_second / p.turns_a_second for h, p in pairs):.1f} times"
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 5))
