"""The earlier releases themselves, each from its commit, beside today's server and against it."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import AsyncExitStack, ExitStack
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from euchre_protocol.client import connect
from euchre_server.formats.reading import FORMAT
from tests.cli.test_operating import succeeds
from tests.compatibility.evenings import both_states
from tests.compatibility.releases import as_known_to
from tests.support.evening import view_of
from tests.support.playing import CASUAL, play_out
from tests.support.rigging import start_until_own_turn
from tests.support.servers import EUCHRE, RedisServer, Server
from tests.support.stores import empty_store
from tests.support.survivor import Survivor

pytestmark = pytest.mark.long

ROOT = Path(__file__).parents[2]
COMMITS = {"1.0": "9838f1a", "1.1": "0ea61ad"}
only_1_0 = pytest.mark.parametrize("old", ["1.0"], indirect=True)
only_1_1 = pytest.mark.parametrize("old", ["1.1"], indirect=True)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.fixture(scope="module", params=COMMITS)
def old(request, tmp_path_factory):
    """The environment in which Python imports a release, and that release's own test support."""
    source, installed = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("installed")
    run("tar", "-x", input=run("git", "archive", COMMITS[request.param], cwd=ROOT), cwd=source)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    run(*pip, "--target", installed, source)
    environment = {"PYTHONPATH": os.pathsep.join(map(str, (installed, source)))}
    found = python(environment, "-c", "import euchre_server; print(euchre_server.__file__)")
    assert found.decode().startswith(str(installed))
    return environment


@pytest.fixture
def old_client(old, monkeypatch):
    """That release's `euchre_protocol.client`, in this process beside today's."""
    with monkeypatch.context() as imports, patch.dict(sys.modules):
        for name in [name for name in sys.modules if name.startswith("euchre_protocol")]:
            del sys.modules[name]
        installed = old["PYTHONPATH"].split(os.pathsep)[0]
        imports.syspath_prepend(installed)
        client = import_module("euchre_protocol.client")
    assert client.__file__.startswith(installed)
    return client


def python(environment, *arguments):
    return run(sys.executable, "-P", *arguments, env=os.environ | environment)


async def gathered(urls, people, random, stack, **create):
    clients = [Survivor("Host", urls, Random(random.random()))]
    await clients[0].request("create", settings=CASUAL, **create)
    for number in range(1, people):
        room = clients[0].room
        clients.append(Survivor(f"P{number}", urls, Random(random.random()), room))
        await clients[-1].request("enrol" if "night" in create else "sit", seat=number % 4)
    for client in clients:
        stack.push_async_callback(client.close)
    await clients[0].request("chat", text="Before the upgrade")
    await clients[0].request("start")
    return clients


@only_1_1
async def test_every_game_goes_on_through_an_upgrade_under_play(old, old_client, monkeypatch):
    monkeypatch.setattr("tests.support.survivor.connect", old_client.connect)
    monkeypatch.setattr("tests.support.survivor.Refused", old_client.Refused)
    random = Random(1)
    with RedisServer() as redis, ExitStack() as processes:
        old_nodes = [Server(store=redis.url, program=EUCHRE) for _ in range(2)]
        for node in old_nodes:
            node.environment = old
            processes.enter_context(node)
        urls = [node.ws_url for node in old_nodes]
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
            rooms = [await gathered(urls, n, random, stack, rules={"deals": 8}) for n in (4, 4, 2)]
            rooms.append(
                await gathered(urls, 8, random, stack, rules={"deals": 4}, night={"rounds": 2})
            )
            players = [client for clients in rooms for client in clients]

            async def play_until(done, think=0):
                return await asyncio.gather(*(c.play_until(done, think) for c in players))

            # Far enough for checkpoints, and then on while the nodes change.
            await play_until(lambda view: view["turn"] >= 70)
            playing = group.create_task(play_until(lambda view: view["turn"] >= 110, think=0.4))
            new = Server(store=redis.url)
            await asyncio.to_thread(processes.enter_context, new)
            assert redis.client.get("euchre:format") == b"2"
            urls.append(new.ws_url)
            await gathered([new.ws_url], 1, random, stack)
            assert redis.client.get("euchre:format") == b"%d" % FORMAT
            for node in old_nodes:
                node.process.terminate()
                await asyncio.to_thread(node.process.wait)
            await playing
            views = await play_until(lambda view: view["status"] == "finished")

        assert all(view["chat"][0]["text"] == "Before the upgrade" for view in views)
        for clients in rooms[:2]:  # With no bots, every turn was somebody's acknowledged move.
            last_turn = views[players.index(clients[0])]["turn"]
            turns = sorted(turn for client in clients for _, turn in client.acknowledged)
            assert turns == list(range(last_turn))
        assert [row["deals"] for row in views[-1]["night"]["standings"]] == [8] * 8
        assert not any("cannot be read" in node.output for node in (*old_nodes, new))
        assert " error " not in new.output


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_a_backup_is_the_way_back(old, old_client, kind, tmp_path, tmp_path_factory):
    def old_node(store):
        node = Server(store=store, program=EUCHRE)
        node.environment = old
        return node

    async def finish_the_game(node, connect):
        async with connect(node.ws_url, token=ann.token) as again:
            await again.join(ann.room)
            assert again.view["hand"] == ann.view["hand"]
            await play_out(again, Random(1))
            assert again.view["status"] == "finished"

    backup, elsewhere = tmp_path / "before.backup", tmp_path_factory.mktemp("elsewhere")
    with empty_store(kind, tmp_path) as store, empty_store(kind, elsewhere) as restored:
        with old_node(store) as node:
            async with old_client.connect(node.ws_url, name="Ann") as ann:
                await ann.create(rules={"deals": 1}, settings=CASUAL)
                await start_until_own_turn(ann)
                await succeeds("backup", backup, "--store", store)
        with Server(store=store) as node:
            await finish_the_game(node, connect)

        with pytest.raises(AssertionError, match="a newer release wrote it"):
            old_node(store).start()
        await succeeds("restore", backup, "--store", restored)
        with old_node(restored) as node:
            await finish_the_game(node, old_client.connect)


@only_1_1
@pytest.mark.parametrize(
    "create",
    [{"rules": {"deals": 2, "players": 3}}, {"rules": {"deals": 2}, "night": {"rounds": 2}}],
    ids=["room", "night"],
)
async def test_the_python_client_of_1_1_plays(old_client, create, ws_url):
    async with old_client.connect(ws_url, name="Old") as client:
        await client.create(settings=CASUAL | {"hints": True}, **create)
        await client.start()
        with pytest.raises(old_client.Refused, match="game_in_play"):
            await client.start()
        async for view in client.turns():
            assert (await client.hint()).action in view["legal"]
            await client.act(view["legal"][0])
        await client.join(client.room)
        assert client.view["status"] == "finished"


@only_1_0
async def test_the_python_client_of_1_0_is_told_that_its_protocol_is_gone(old_client, ws_url):
    with pytest.raises(old_client.Refused, match="unsupported_protocol"):
        async with old_client.connect(ws_url):
            pass


# Release 1.0's own test of "anything anyone sends", printing each log and what was shown of it.
_RANDOM_EVENINGS = """
import json
from random import Random
from euchre_server.hosting import records
from tests.rooms.test_anything_anyone_sends import NAMES, NIGHT, happen
from tests.support.deals import random_rules
from tests.support.evening import Evening

for seed in range(300):
    random, kind = Random(seed), NIGHT if seed % 2 else {}
    rules = random_rules(random).changes() | {"deals": 2}
    evening = Evening.of(*NAMES[: 5 if kind else 3], seed=seed, rules=rules, **kind)
    for _ in range(random.randrange(80)):
        happen(evening, random)
    log = [records.Record(1, n, at, events) for n, (at, events) in enumerate(evening.log, 1)]
    whole = [records.encode(record).decode() for record in log]
    log[-1].checkpoint = records.Checkpoint(evening.venue, {})
    views = {s.viewer.member: s.view for s in evening.screens.values() if s.viewer.room}
    print(json.dumps([whole, records.encode(log[-1]).decode(), views]))
"""

# Who played is now read from the deals and not from the seats, which corrects these.
_CORRECTED = {"tally", "night_games"}


def with_ranks_corrected(shown, view):
    """In a short night, 1.0 did not rank last those who played under half. Only the order moves."""
    rows = view["night"]["standings"] if view["night"] else []
    if not any(row["under_half"] and row["deals"] for row in rows):
        return shown
    before = shown["night"]["standings"]
    after = [as_known_to(before[0], row) for row in rows]
    assert figures(after) == figures(before)
    return shown | {"night": shown["night"] | {"standings": after}}


def figures(standings):
    return sorted(json.dumps(row | {"rank": None}, sort_keys=True) for row in standings)


@only_1_0
def test_whatever_1_0_stored_shows_what_it_showed(old):
    for line in python(old, "-c", _RANDOM_EVENINGS).splitlines():
        log, checkpoint, views = json.loads(line)
        venue, replayed, restored = both_states({"log": log, "checkpoint": checkpoint})
        for member, as_shown in views.items():
            shown = with_ranks_corrected(as_shown, view_of(venue, restored, int(member)))
            assert as_known_to(shown, view_of(venue, restored, int(member))) == shown
            kept = {field: value for field, value in shown.items() if field not in _CORRECTED}
            assert as_known_to(kept, view_of(venue, replayed, int(member))) == kept
