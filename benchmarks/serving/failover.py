"""Three processes on PostgreSQL, of which one is killed while 50 people are answering.

python -m benchmarks.serving.failover
"""

import asyncio
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from benchmarks.serving.rig import HEAROUT, Person, Slack, add_long_chart, running
from persistence.database import Database
from persistence.tables import answers
from tests.persistence.cluster import Cluster

PEOPLE, TURNS = 50, 20


async def _interview(person: Person, waits: list[float]) -> None:
    for _ in range(TURNS):
        waits.append(await person.answer(within=120))


async def main(url: str, folder: Path) -> None:
    add_long_chart(folder)
    async with Slack() as slack, AsyncExitStack() as stack:
        settings = {"HEAROUT_DATABASE_URL": url, **slack.environment}
        bots = [
            await stack.enter_async_context(running(HEAROUT, folder, settings)) for _ in range(3)
        ]
        while slack.connections() < len(bots):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        crowd, waits = [Person(slack, f"person{n}") for n in range(PEOPLE)], []
        for person in crowd:
            await person.begin()
        interviews = asyncio.gather(*(_interview(person, waits) for person in crowd))
        while len(waits) < PEOPLE * TURNS / 4:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        bots[0].kill()
        await interviews
    with closing(Database(url)) as database, database.transaction() as connection:
        counts = select(func.count(), func.count(answers.c.source.distinct()))
        stored, distinct = connection.execute(counts).one()
    print(f"{PEOPLE * TURNS} answers given, {stored} stored, from {distinct} messages")
    print(
        f"Held up for over 3 s: {sum(wait > 3 for wait in waits)}. Longest wait: {max(waits):.1f} s"
    )


if __name__ == "__main__":
    with Cluster(durable=True) as cluster, cluster.database() as url, TemporaryDirectory() as name:
        asyncio.run(main(url, Path(name)))
