"""People answer while everything that can go wrong does. Afterwards every guarantee is checked.

    pytest -m slow -s tests/faults/test_faults.py

HEAROUT_TEST_SEEDS=2,3,4 runs other seeds, and HEAROUT_TEST_ROUNDS=10 strikes with every fault ten
times. A seed fixes the order of the faults and what people choose to do, but not the timing.
"""

import asyncio
import os
from random import Random

import pytest

from tests.faults import checks, faults
from tests.faults.trial import Trial

SEEDS = [int(seed) for seed in os.getenv("HEAROUT_TEST_SEEDS", "1").split(",")]
ROUNDS = int(os.getenv("HEAROUT_TEST_ROUNDS", "1"))

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1800 * ROUNDS)]


def shuffled(kinds, chance):
    return chance.sample(kinds, len(kinds))


async def storm(trial, of_the_database, seed):
    """The platforms and the model misbehave throughout, so faults also meet each other."""
    chance = Random(seed)
    grave = (*faults.OF_PROCESSES, *of_the_database, faults.end_discords_session)
    plan = [fault for _ in range(ROUNDS) for fault in shuffled(grave, chance)]

    def meanwhile():
        yield from shuffled(faults.OF_SERVICES, chance)
        while not striking.done():
            yield chance.choice(faults.OF_SERVICES)

    async with asyncio.TaskGroup() as group:
        striking = group.create_task(trial.suffer(plan))
        group.create_task(trial.suffer(meanwhile()))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
async def test_every_guarantee_outlasts_every_fault(database, seed, request, on_sqlite, unmigrated):
    cluster = request.getfixturevalue("new_postgres") if database == "postgresql" else None

    async with Trial(seed, cluster) as trial:
        trial.crowd.admit()
        await storm(trial, faults.OF_POSTGRES if cluster else faults.OF_SQLITE, seed)
        await trial.lets_everyone_finish()
        evidence = await trial.evidence()

    print(
        f"{database}, seed {seed}: {trial.struck.total()} faults, "
        f"{len(evidence.interviews)} interviews, {len(evidence.inbox)} messages, "
        f"{len(evidence.posts)} replies, {checks.repeated_replies(evidence)} repeated"
    )
    broken = checks.broken(evidence)
    assert not broken, "\n".join(f"{name}: {how}" for name in broken for how in broken[name])
