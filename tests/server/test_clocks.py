"""The time of day is set back or forward an hour, and games go on as if it had not been."""

import asyncio

import pytest

from euchre_protocol.client import connect
from euchre_protocol.replies import Pong
from tests.support.dates import Clock, script_with
from tests.support.patience import PATIENCE
from tests.support.playing import CASUAL, eventually, record, table, to_move
from tests.support.servers import Server
from tests.support.sweeps import sweep

HOUR = 3600 * 1000

_SHORT_LEASE = "import euchre_server.hosting.node; euchre_server.hosting.node.LEASE = 3000"


def server_with(clock, store=None):
    script = script_with(clock, more=_SHORT_LEASE)
    return Server("--pace", 0.05, "--open-tables", store=store, script=script)


async def server_time(client):
    messages = record(client)
    await client._send({"type": "ping"})
    return (await eventually(lambda: [m for m in messages if type(m) is Pong]))[0].time


async def play_a_deal(*clients):
    deals = len(clients[0].view["sheet"])

    async def play(client):
        while len(client.view["sheet"]) == deals:
            await client.until(lambda view: view["legal"] or len(view["sheet"]) > deals)
            if client.view["legal"]:
                await client.act(client.view["legal"][0])

    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*map(play, clients))


async def test_bots_and_turn_clocks_ignore_a_step_either_way(tmp_path, store_url):
    clock = Clock(tmp_path / "clock")
    with server_with(clock, store_url) as server:
        async with table(server.ws_url, players=1, turn_clock=300) as [ann]:
            await ann.start()
            for error in (-HOUR, HOUR):
                before = await ann.until(lambda view: view["legal"])
                clock.set(error)
                assert 0 < before["clock_ends"] - await server_time(ann) <= 300_000
                await play_a_deal(ann)
                after = await ann.until(lambda view: view["legal"])
                assert 0 < after["clock_ends"] - before["clock_ends"] < HOUR / 2


@pytest.mark.parametrize("error", sweep([-HOUR, HOUR]))
async def test_a_node_restarted_after_a_step_plays_on_and_covers_for_the_absent(tmp_path, error):
    clock = Clock(tmp_path / "clock")
    with server_with(clock) as server:
        async with table(server.ws_url, players=2, cover_after=1) as (ann, _):
            await ann.start()
            server.kill()
        clock.set(error)
        server.start()
        async with connect(server.ws_url, token=ann.token) as back:
            await back.join(ann.room)
            await play_a_deal(back)
            assert back.view["seats"][1]["covered"]


async def test_nodes_whose_clocks_differ_keep_one_time_and_one_list_of_tables(tmp_path, store_url):
    slow, fast = Clock(tmp_path / "slow", -HOUR), Clock(tmp_path / "fast", HOUR)
    if store_url.startswith("sqlite"):
        fast = slow  # Nodes that share a file share a machine.
    with server_with(slow, store_url) as first, server_with(fast, store_url) as second:
        async with connect(first.ws_url, name="Ann") as ann, connect(second.ws_url) as bo:
            await ann.create(settings=CASUAL | {"turn_clock": 300, "listed": True})

            async def is_listed():
                return ann.room in [listed.room for listed in await bo.list_tables()]

            await eventually(is_listed)
            slow.set(-2 * HOUR)
            heard = record(bo)
            await bo.join(ann.room)
            await bo.sit(1)
            [told] = [message.time for message in heard if type(message) is Pong]
            assert abs(told - await server_time(ann)) < HOUR / 2
            await ann.start()
            await play_a_deal(ann, bo)
            await ann.until(lambda view: view["clock_ends"])
            ends = (await to_move([ann, bo])).view["clock_ends"]
            for client in (ann, bo):
                assert 0 < ends - await server_time(client) <= 301_000

            first.kill()  # The other node must notice, and take over the bots.
            await bo.until(lambda view: view["seats"][0]["away"])
            await bo.request("cover", seat=0)
            await play_a_deal(bo)
