"""Three nodes and one Redis under a seeded run of faults, while tables play to the end.

For a longer run: CHAOS_ROUNDS=20 CHAOS_SEED=7 pytest tests/chaos -m long --timeout 0 -s
"""

import asyncio
import os
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from random import Random

import hiredis
import pytest

from euchre_server.app import VENUES
from euchre_server.rooms.events import Acted
from tests.chaos.faults import Faults
from tests.support.evening import CODEC
from tests.support.playing import CASUAL
from tests.support.proxy import FaultyProxy
from tests.support.servers import RedisServer, Server
from tests.support.survivor import Survivor

ROUNDS = int(os.environ.get("CHAOS_ROUNDS", "6"))  # Of the long run.
SEED = int(os.environ.get("CHAOS_SEED", "1"))
PEOPLE_AT_TABLES = [4, 4, 3, 2, 2, 1]


async def seat(people, urls, random, stack):
    """The players of one table, and last a spectator."""
    clients = []
    for number in range(people + 1):
        room = clients[0].room if clients else None
        client = Survivor(f"P{number}", urls, Random(random.random()), room, repeats=0.2)
        stack.push_async_callback(client.close)
        if number == 0:
            await client.request("create", rules={"deals": 2}, settings=CASUAL)
        else:
            await client.request("sit" if number < people else "stand", seat=number % 4)
        clients.append(client)
    await clients[0].request("start")
    return clients


async def play_games(clients, faults):
    """Rematches until the faults are over, and returns how many games ended."""
    games, turn = 0, 0
    while True:

        def ended(view, since=turn):
            return view["status"] == "finished" and view["turn"] > since

        views = await asyncio.gather(*(client.play_until(ended, think=0.1) for client in clients))
        assert len({repr([view["turn"], view["sheet"], view["replay"]]) for view in views}) == 1
        games, turn = games + 1, views[0]["turn"]
        if faults.done():
            return games
        await clients[0].request("rematch")


def whole_logs(redis):
    """Logs are trimmed as they grow, but Redis's append-only file has every record ever stored."""
    logs, parser = defaultdict(list), hiredis.Reader()
    [path] = redis.folder.glob("appendonlydir/*.incr.aof")
    parser.feed(path.read_bytes())
    while command := parser.gets():
        if command[0] == b"RPUSH":
            logs[command[1].decode().rpartition(":")[2]] += CODEC.decode(command[2:])
    return logs


def moves_in(log):
    """Replays every record from the first, so a move that was lost or doubled breaks the rules."""
    venue = VENUES["room"]
    room, moves, receipts = venue.blank, {}, Counter()
    for version, record in enumerate(log, start=1):
        assert record["version"] == version
        receipt = record.get("receipt")
        receipts.update([(receipt.member, receipt.digest)] if receipt else [])
        for event in record["events"]:
            if isinstance(event, Acted):
                sender = receipt.member if receipt else None
                moves[room.turn] = (event.action, sender)
                assert sender is not None or room.people.bot_plays(room.to_act)
            room = venue.evolve(room, [event], record["at"]).state
        assert "checkpoint" not in record or venue.restore(record["checkpoint"]["state"]) == room
    assert set(receipts.values()) == {1}
    return moves


async def test_no_acknowledged_move_is_lost_or_doubled_and_every_game_ends():
    await play_through_faults(rounds=1, freezes=[5])


@pytest.mark.long
async def test_the_same_holds_over_many_rounds_and_when_a_freeze_outlasts_a_lease():
    # In seconds: longer than a lease, longer than a client's patience, and shorter than that.
    faults = await play_through_faults(ROUNDS, freezes=[12, 5, 2])
    assert faults.leases_lapsed > 0


async def play_through_faults(rounds, freezes):
    random = Random(SEED)
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer("--auto-aof-rewrite-percentage", 0))
        proxy = await stack.enter_async_context(FaultyProxy(redis.port))
        nodes = [Server("--pace", 0.03, store=proxy.url) for _ in range(3)]
        async with asyncio.TaskGroup() as starting:
            for node in nodes:
                starting.create_task(stack.enter_async_context(proxy.serving(node)))
        urls = [node.ws_url for node in nodes]
        tables = [await seat(people, urls, random, stack) for people in PEOPLE_AT_TABLES]

        faults = Faults(redis, proxy, nodes, random, freezes)
        async with asyncio.TaskGroup() as group:
            running = group.create_task(faults.run(rounds))
            games = [group.create_task(play_games(clients, running)) for clients in tables]

        logs, checked = whole_logs(redis), 0
        for clients in tables:
            moves = moves_in(logs[clients[0].room])
            for member, client in enumerate(clients):
                own = {turn: action for turn, (action, sender) in moves.items() if sender == member}
                assert own == client.acknowledged
                checked += len(own)
        assert min(proxy.replies_dropped, proxy.announcements_dropped) > 0
        assert not any(" error " in node.output for node in nodes)
        print(f"{checked} acknowledged moves in {sum(game.result() for game in games)} games")
    return faults
