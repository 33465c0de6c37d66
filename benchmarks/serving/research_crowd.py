"""1,000 people in research interviews, each writing every 30 s, on a model that takes 1 s.

python -m benchmarks.serving.research_crowd [PEOPLE]
"""

import asyncio
import random
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from aiohttp.test_utils import unused_port

from benchmarks.serving.rig import HEAROUT, Person, Slack, running
from benchmarks.serving.slow_model import TOKENS

EVERY, ROUNDS = 30, 2
GOALS = "title: Desks\nfollow_ups: 5\ntopics: [Noise, Light, Space]\n"
UNCAPPED = (
    "HEAROUT_TOKENS_PER_PERSON_DAY",
    "HEAROUT_TOKENS_PER_DAY",
    "HEAROUT_MODEL_CALLS_AT_ONCE",
)


async def _take_part(person: Person, first: float) -> list[float]:
    """Their wait for the first question, and then for each reply."""
    await asyncio.sleep(first - time.perf_counter())
    await person.begin("research desks")
    waits = [time.perf_counter() - first]
    for round_ in range(1, ROUNDS + 1):
        await asyncio.sleep(first + round_ * EVERY - time.perf_counter())
        waits.append(await person.answer(within=300))
    return waits


async def _watch_memory(process: psutil.Process, samples: list[int]) -> None:
    while True:
        samples.append(process.memory_info().rss)
        await asyncio.sleep(0.5)


async def main(people: int) -> None:
    port, memory, chance = unused_port(), [], random.Random(1)
    settings = {"HEAROUT_MODEL": "openai/slow", "HEAROUT_MODEL_URL": f"http://127.0.0.1:{port}/v1"}
    settings |= dict.fromkeys(UNCAPPED, "0")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "studies").mkdir()
        (folder / "studies" / "desks.yaml").write_text(GOALS)
        async with (
            Slack() as slack,
            running(("-m", "benchmarks.serving.slow_model", str(port)), folder, {}),
            running(HEAROUT, folder, settings | slack.environment) as bot,
        ):
            await slack.connected(within=120)
            watcher = asyncio.create_task(_watch_memory(bot, memory))
            began, cpu = time.perf_counter(), sum(bot.cpu_times()[:2])
            crowd = [
                (Person(slack, f"person{n}"), began + chance.uniform(0, EVERY))
                for n in range(people)
            ]
            openings, *rounds = zip(
                *await asyncio.gather(*(_take_part(*p) for p in crowd)), strict=True
            )
            await slack.acknowledged()
            events = list(slack.events)  # Later ones echo edits, and meet a bot that is stopping.
            cpu = sum(bot.cpu_times()[:2]) - cpu
            watcher.cancel()
        with closing(sqlite3.connect(folder / ".hearout" / "hearout.db")) as database:
            [(tokens,)] = database.execute("SELECT sum(tokens) FROM runs")
    waits = [wait for round_ in rounds for wait in round_]
    calls = tokens / TOKENS / len(waits)
    delays = [event.acknowledged - event.sent for event in events if event.acknowledged]
    late = len(events) - sum(delay <= 1 for delay in delays)
    print(f"{len(waits):,} replies to {people:,} people, {calls:.2f} model calls each")
    print(f"Of {len(events):,} events, {late:,} were not acknowledged within 1 s")
    print(f"Slowest: {max(delays):.2f} s. Never: {len(events) - len(delays)}")
    print(f"First questions: median {median(openings):.2f} s, slowest {max(openings):.2f} s")
    print(f"Replies: median {median(waits):.2f} s, 95% within {quantiles(waits, n=20)[-1]:.2f} s")
    print(
        f"Peak memory {max(memory) / 1e6:.0f} MB; {cpu / len(waits) * 1000:.1f} ms of CPU a reply"
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
