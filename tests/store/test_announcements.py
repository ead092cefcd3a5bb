"""In a cluster, an announcement stays on the master that has its room."""

from contextlib import aclosing

import pytest

from euchre_server.store import (
    Append,
    StoreUnavailable,
    open_store,
    redis_announcements,
    redis_keys,
)
from tests.support.servers import RedisServer, redis_cluster

HOUR = 3_600_000
ROOMS = [f"room {number}" for number in range(30)]


def ask(master, *words):
    return master.client.execute_command("CLUSTER", *words)


async def test_every_master_is_heard_and_nothing_is_broadcast_even_after_a_slot_moves():
    with redis_cluster() as masters:
        async with open_store(masters[0].url) as store, aclosing(store.announcements("n")) as heard:
            assert await anext(heard) is None
            slot = ask(masters[0], "KEYSLOT", redis_keys.log("moved")[0])
            heir = masters[2 if slot < 5461 else 0]
            for master in sorted(masters, key=lambda master: master is not heir):
                ask(master, "SETSLOT", slot, "NODE", ask(heir, "MYID"))
            assert await anext(heard) is None  # Some may have been missed.

            for room in ["moved", *ROOMS]:
                await store.append(Append(room, 1, [b"a"], HOUR, announce_to=["n"]))
                assert await anext(heard) == (room, 1)
        for master in masters:
            assert master.client.info("commandstats")["cmdstat_spublish"]["calls"] > 0
            assert b"publish" not in ask(master, "INFO")  # It counts what crosses between them.


async def test_a_redis_that_falls_silent_is_not_listened_to_for_ever(monkeypatch):
    monkeypatch.setattr(redis_announcements, "TIMEOUT_SECONDS", 0.2)
    with RedisServer() as redis:
        async with open_store(redis.url) as store, aclosing(store.announcements("n")) as heard:
            assert await anext(heard) is None
            redis.freeze()
            with pytest.raises(StoreUnavailable, match="does not answer"):
                await anext(heard)
