"""With its retries off, redis-py must still learn of a cluster's new master."""

import asyncio
from contextlib import suppress

from euchre_server.store import Append, StoreUnavailable, Tail, open_store
from tests.support.playing import eventually
from tests.support.servers import RedisServer, free_port, redis_cluster, wait_for

HOUR = 3_600_000
ROOMS = [f"room {number}" for number in range(30)]


def follow(replica, bus, masters):
    leader, command = masters[0].client, replica.client.execute_command
    leader.config_set("repl-diskless-sync-delay", 0)
    for master in masters:
        master.client.execute_command("CLUSTER", "MEET", "127.0.0.1", replica.port, bus)
    name = leader.execute_command("CLUSTER", "MYID")
    wait_for(lambda: b"assigned:16384" in command("CLUSTER", "INFO"), "the map of slots")
    command("CLUSTER", "REPLICATE", name)
    wait_for(lambda: replica.client.info().get("master_link_status") == "up", "the replica's copy")


async def test_a_store_carries_on_when_a_replica_replaces_the_master_that_it_was_given():
    bus = free_port()
    with (
        redis_cluster() as masters,
        RedisServer("--cluster-enabled", "yes", "--cluster-port", bus) as replica,
    ):
        async with open_store(masters[0].url) as store:
            await asyncio.gather(*(store.append(Append(room, 1, [b"a"], HOUR)) for room in ROOMS))
            follow(replica, bus, masters)
            masters[0].kill()
            replica.client.execute_command("CLUSTER", "FAILOVER", "TAKEOVER")

            async def tails():
                with suppress(StoreUnavailable):
                    return [await store.read(room, 0) for room in ROOMS]

            assert await eventually(tails) == [Tail(1, [b"a"])] * len(ROOMS)
            for room in ROOMS:
                assert await store.append(Append(room, 2, [b"b"], HOUR))
