"""Three nodes and their Redis under a seeded run of faults, while people play on.

docs/testing.md says how to make a run longer.
"""

import asyncio
import os
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from tests.chaos.audit import audit_grades, audit_moves
from tests.chaos.faults import Faults
from tests.chaos.parties import Challenge, OnlineLeague, OnlinePlayoff, Playoff, RealLeague, Table
from tests.support.dates import Clock, script_with
from tests.support.playing import eventually
from tests.support.proxy import FaultyProxy
from tests.support.servers import RedisServer, Server, redis_cluster
from tests.support.survivor import Survivor

ROUNDS = int(os.environ.get("CHAOS_ROUNDS", "3"))
MOVES = int(os.environ.get("CHAOS_MOVES", "0"))
SEED = int(os.environ.get("CHAOS_SEED", "1"))

# Each party's kind, and its number of people.
FEW = [(Table, 5), (Table, 4), (Table, 3), (Table, 2), (OnlineLeague, 8), (RealLeague, 1)]
FEW += [(Playoff, 1), (OnlinePlayoff, 4)]
MANY = [*FEW, *[(Table, 5)] * 5, (OnlineLeague, 8), (Challenge, 2)]
CROWD = [*MANY, *[(Table, 5)] * 24, (OnlineLeague, 16)]  # For a run that is to make many moves.
# In seconds: longer than a lease, longer than a client's patience, and shorter than that.
FREEZES = [12, 5, 2]
KEEP_EVERY_RECORD = ("--auto-aof-rewrite-percentage", 0)


async def test_no_acknowledged_move_is_lost_or_doubled_and_every_result_counts_once():
    async with AsyncExitStack() as stack:
        faults = await behind_a_proxy(stack, freezes=[5])
        kinds = await play_through(faults, FEW, stack, rounds=1, moves=0)
    assert set(kinds) == {"room", "night"}


@pytest.mark.long
@pytest.mark.parametrize("store", ["redis", "cluster"])
async def test_the_same_holds_over_many_rounds_and_when_a_freeze_outlasts_a_lease(store):
    async with AsyncExitStack() as stack:
        faults = await (behind_a_proxy if store == "redis" else on_a_cluster)(stack, FREEZES)
        plan = CROWD if MOVES else MANY
        kinds = await play_through(faults, plan, stack, ROUNDS, MOVES, waits_for_a_grade=True)
    assert set(kinds) == {"room", "night", "attempt"}
    assert faults.leases_lapsed > 0


def new_nodes(store, stack):
    """Returns three nodes, and the clocks of Redis and of each.

    Forks would share a hash seed, and so hide a result that depends on the order of a set.
    """
    folder = Path(stack.enter_context(TemporaryDirectory()))
    clocks = [Clock(folder / str(number)) for number in range(4)]
    programs = ([sys.executable, "-c", script_with(own, clocks[0])] for own in clocks[1:])
    return [Server("--pace", 0.03, store=store, program=each) for each in programs], clocks


async def behind_a_proxy(stack, freezes):
    redis = stack.enter_context(RedisServer(*KEEP_EVERY_RECORD))
    proxy = await stack.enter_async_context(FaultyProxy(redis.port))
    nodes, clocks = new_nodes(proxy.url, stack)
    async with asyncio.TaskGroup() as starting:
        for node in nodes:
            starting.create_task(stack.enter_async_context(proxy.serving(node)))
    return Faults([redis], proxy, nodes, clocks, Random(SEED), freezes)


async def on_a_cluster(stack, freezes):
    masters = stack.enter_context(redis_cluster(*KEEP_EVERY_RECORD))
    nodes, clocks = new_nodes(masters[0].url, stack)
    for node in nodes:
        stack.enter_context(node)
    return Faults(masters, None, nodes, clocks, Random(SEED), freezes)


async def play_through(faults, plan, stack, rounds, moves, waits_for_a_grade=False):
    """Returns the acknowledged moves, counted by kind of room."""
    parties = gather(plan, [node.ws_url for node in faults.nodes], stack)
    people = [person for party in parties for person in party.people]
    await asyncio.gather(*(party.prepare() for party in parties))

    def is_enough():
        return sum(len(person.acknowledged) for person in people) >= moves

    async def play_on(party):
        while not running.done():
            await party.play()

    async with asyncio.TaskGroup() as group:
        # A run that is to make many moves needs time between the faults in which to make them.
        running = group.create_task(faults.run(rounds, is_enough, calm=8 if moves else 0.8))
        for party in parties:
            group.create_task(play_on(party))

    results = await settled_results(parties)
    if waits_for_a_grade:  # Grading gets only the CPU that play leaves over.
        await eventually(lambda: has_a_grade(people))
    for node in faults.nodes:
        node.kill()
    kinds, wrong = audit_moves(faults.redises, people)
    grades, wrong_grades = audit_grades(faults.redises)
    miscounted = [(said, seen) for said, seen in results if said != seen]
    print(f"\nAcknowledged moves: {kinds.total()}, {dict(kinds)}. Wrong: {wrong}.")
    print(f"Records, boards and tables: {len(results)}, of which {len(miscounted)} miscounted.")
    print(f"Grades: {grades}. Wrong: {wrong_grades}.")
    print(f"Faults: {dict(faults.done)}.")
    assert ({*wrong.values(), *wrong_grades.values()}, miscounted) == ({0}, [])
    assert grades or not waits_for_a_grade
    assert not any(" error " in node.output for node in faults.nodes)
    return kinds


def gather(plan, urls, stack):
    random, parties = Random(SEED), []
    for number, (kind, size) in enumerate(plan):
        names = [f"P{number}-{each}" for each in range(size)]
        people = [Survivor(name, urls, Random(random.random()), repeats=0.2) for name in names]
        for person in people:
            stack.push_async_callback(person.close)
        parties.append(kind(people, Random(random.random())))
    return parties


async def has_a_grade(people):
    await asyncio.sleep(0.5)  # Or the asking would take that CPU.
    return any([(await person.ask("profile")).skill for person in people])


async def settled_results(parties):
    """A result may reach a record some seconds after its game has ended."""

    async def results():
        return [pair for party in parties for pair in await party.results()]

    async def all_agree():
        return all(said == seen for said, seen in await results())

    with suppress(TimeoutError):
        await eventually(all_agree)
    return await results()
