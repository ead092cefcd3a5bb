import sqlite3
from contextlib import closing

import pytest

from euchre_server.store import Append, StoreUnavailable, Tail, open_store
from tests.support.servers import RedisServer

HOUR = 3_600_000


async def test_redis_that_can_lose_writes_gets_a_warning_for_each_setting():
    with RedisServer("--appendfsync", "everysec", "--maxmemory-policy", "allkeys-lru") as redis:
        async with open_store(redis.url) as store:
            first, second = await store.warnings()
    assert "appendfsync always" in first
    assert "maxmemory-policy noeviction" in second


async def test_an_acknowledged_append_outlives_kill_9_of_redis():
    with RedisServer() as redis:
        async with open_store(redis.url) as store:
            await store.append(Append("room", 1, b"move", HOUR, deadline=5))
            redis.kill()
            with pytest.raises(StoreUnavailable):
                await store.read("room", 0)
            redis.start()
            assert await store.read("room", 0) == Tail(1, [b"move"])
            assert await store.overdue(10) == ["room"]


async def test_a_full_redis_refuses_an_append_whole_and_can_still_be_read():
    with RedisServer() as redis:
        async with open_store(redis.url) as store:
            await store.append(Append("room", 1, b"a", HOUR))
            redis.client.config_set("maxmemory", 1)
            with pytest.raises(StoreUnavailable, match="maxmemory"):
                await store.append(Append("room", 2, b"b", HOUR, deadline=5, checkpoint=True))
            with pytest.raises(StoreUnavailable):
                await store.renew_lease("node", HOUR)
            assert await store.read("room", 0) == Tail(1, [b"a"])


async def test_a_sqlite_file_from_a_newer_release_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / "rooms.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with pytest.raises(StoreUnavailable, match="newer release"):
        async with open_store(f"sqlite:///{path}"):
            pass
    assert path.read_bytes() == before
