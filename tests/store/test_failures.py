import asyncio
import re
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from euchre_server.store import Append, StoreUnavailable, Tail, open_store
from euchre_server.store.sqlite_file import connect
from tests.support.servers import RedisServer, free_port

HOUR = 3_600_000


async def test_redis_that_can_lose_writes_gets_a_warning_for_each_setting():
    lax = ("--appendfsync", "everysec", "--maxmemory-policy", "allkeys-lru")
    with RedisServer(*lax, "--no-appendfsync-on-rewrite", "yes") as redis:
        async with open_store(redis.url) as store:
            first, second, third = await store.warnings()
    assert "appendfsync always" in first
    assert "no-appendfsync-on-rewrite no" in second
    assert "maxmemory-policy noeviction" in third


async def test_an_acknowledged_append_outlives_kill_9_of_redis():
    with RedisServer() as redis:
        async with open_store(redis.url) as store:
            await store.append(Append("room", 1, [b"move"], HOUR, deadline=5))
            redis.kill()
            with pytest.raises(StoreUnavailable):
                await store.read("room", 0)
            redis.start()
            assert await store.read("room", 0) == Tail(1, [b"move"])
            assert await store.overdue(10) == ["room"]


async def test_a_full_redis_refuses_an_append_whole_and_can_still_be_read():
    with RedisServer() as redis:
        async with open_store(redis.url) as store:
            await store.append(Append("room", 1, [b"a"], HOUR))
            redis.client.config_set("maxmemory", 1)
            with pytest.raises(StoreUnavailable, match="maxmemory"):
                await store.append(Append("room", 2, [b"b"], HOUR, deadline=5, checkpoint=True))
            with pytest.raises(StoreUnavailable):
                await store.renew_lease("node", HOUR)
            assert await store.read("room", 0) == Tail(1, [b"a"])


async def test_a_version_never_outlives_its_records():
    with RedisServer() as redis:
        async with open_store(redis.url) as store:
            await asyncio.gather(
                *(store.append(Append(str(n), 1, [b""], HOUR)) for n in range(3000))
            )
        expiries = redis.client.pipeline()
        for log in redis.client.keys("*:log:*"):
            expiries.pexpiretime(log).pexpiretime(log.replace(b":log:", b":version:"))
        times = expiries.execute()
    assert min(log - version for log, version in zip(times[::2], times[1::2], strict=True)) >= 0


async def test_a_redis_user_with_the_documented_rights_can_do_everything():
    manual = (Path(__file__).parents[2] / "docs/hosting/deployment.md").read_text("utf-8")
    rights = re.search(r"restricted user needs `(.*?)`", manual)[1].split()
    with RedisServer() as redis:
        redis.client.execute_command("ACL", "SETUSER", "game", "on", ">secret", *rights)
        async with open_store(redis.url.replace("//", "//game:secret@")) as store:
            async with aclosing(store.announcements("node")) as heard:
                await anext(heard)
                await store.append(
                    Append("room", 1, [b"a"], HOUR, deadline=5, announce_to=["node"])
                )
                assert await anext(heard) == ("room", 1)
            assert [*await store.renew_lease("node", HOUR)] == ["node"]
            assert "unchecked" in (await store.warnings())[0]
            redis.client.config_set("appendonly", "no")
            assert "appendonly yes" in (await store.warnings())[0]


@pytest.mark.parametrize("url", ["redis://:hunter/2@{}", "redis://[{}", "redis://{}?hunter=2"])
async def test_a_malformed_redis_url_is_refused_without_being_quoted(url):
    with pytest.raises(StoreUnavailable, match="malformed") as refusal:
        async with open_store(url.format(f"127.0.0.1:{free_port()}")):
            pass
    assert "hunter" not in str(refusal.value)


def test_sqlite_syncs_every_commit_to_the_disk_itself(tmp_path):
    with closing(connect(tmp_path / "rooms.sqlite")) as database:
        names = ("journal_mode", "synchronous", "fullfsync")
        settings = [database.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert settings == ["wal", 2, 1]


@pytest.mark.parametrize("name", [":memory:", "file:x?mode=memory", "café #1 100%.sqlite"])
async def test_whatever_a_sqlite_path_looks_like_it_names_a_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with open_store(f"sqlite:///{name}") as store:
        await store.append(Append("room", 1, [b"a"], HOUR))
    async with open_store(f"sqlite:///{tmp_path / name}") as store:
        assert await store.read("room", 0) == Tail(1, [b"a"])
