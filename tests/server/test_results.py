"""A finished game leaves its room exactly once, and before anyone is shown its link."""

from random import Random

from euchre_protocol.client import Refused, connect
from euchre_server.archive import Archive, listed_replays
from euchre_server.store import open_inventory, open_store, redis_keys
from tests.support.playing import eventually, play_out, table, to_move
from tests.support.servers import RedisServer, Server


async def replays_of(url, room):
    async with open_inventory(url) as inventory:
        return await listed_replays(inventory, room)


async def test_a_replay_opens_on_any_node_as_soon_as_its_id_is_shown(store_url):
    with Server(store=store_url) as first, Server(store=store_url) as second:
        urls = (first.ws_url, second.ws_url)
        async with table(*urls, players=1, spectators=1, rules={"deals": 1}) as (ann, fan):
            replays = []
            for _ in range(3):
                await ann.request("rematch" if replays else "start")
                await play_out(ann, Random(1))
                await fan.until(lambda view: view["replay"] not in [None, *replays])
                replays.append(fan.view["replay"])
                await fan.request("open_replay", replay=replays[-1])
        assert await replays_of(store_url, ann.room) == set(replays)


async def test_a_result_that_its_node_died_before_writing_is_written_by_another():
    with RedisServer() as redis, Server(store=redis.url) as server:
        async with table(server.ws_url, rules={"deals": 1}) as clients:
            room = clients[0].room
            # With something else in its place, the list of the room's replays cannot be written.
            in_the_way, _ = redis_keys.collection(f"replays:{room}")
            redis.client.set(in_the_way, "rubbish")
            await clients[0].start()
            refused = None
            while refused is None:
                mover = await to_move(clients)
                turn = mover.view["turn"]
                move = {"id": str(turn), "turn": turn, "action": mover.view["legal"][0]}
                try:
                    await mover.request("act", **move)
                except Refused as error:
                    refused = error.code
            assert (refused, sum(mover.view["hand_sizes"])) == ("unavailable", 1)
            assert not any(client.view["replay"] for client in clients)
            server.kill()
        redis.client.delete(in_the_way, *redis.client.keys("euchre:claim:replay:*"))
        server.start()

        async with open_store(redis.url) as store:
            archive = Archive(store, 0)

            async def deliveries():
                return b"".join((await store.read(room, 0)).records).count(b'"delivered"')

            await eventually(deliveries)  # With nobody connected.
            [replay] = await replays_of(redis.url, room)
            assert len((await archive.load(replay)).deals) == 1
            async with connect(server.ws_url, token=mover.token) as again:
                await again.join(room)
                await again.request("act", **move)
                assert again.view["replay"] == replay
                assert [row["games"] for row in again.view["tally"]] == [1] * 4
            assert await deliveries() == 1
