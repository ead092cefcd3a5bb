"""What is deleted or replaced leaves the store's files while the store is open."""

import asyncio
import time
from contextlib import closing

import pytest

from euchre_server.store import Append, Entry, open_store, sqlite_sweeper
from tests.support.playing import eventually
from tests.support.servers import RedisServer
from tests.support.stores import beside, readable_in

HOUR = 3_600_000
PADDING = " " * 9000  # So that a value runs over into pages of its own.


async def write_secrets(store):
    await asyncio.gather(
        store.append(Append("room", 1, [b"secret chat", f"{PADDING}secret name".encode()], HOUR)),
        store.claim("deleted", "secret claim", HOUR),
        store.claim("replaced", f"{PADDING}secret profile", HOUR),
        store.put("board", Entry("secret key", 1, "secret row"), HOUR),
    )


async def delete_secrets(store):
    await asyncio.gather(
        store.append(Append("room", 3, [b"what stays"], HOUR, checkpoint=True)),
        store.swap("deleted", "secret claim", None, HOUR),
        store.swap("replaced", f"{PADDING}secret profile", "blank", HOUR),
        store.remove("board", "secret key"),
    )


async def sweep_until_clean(store, folder):
    async def is_clean():
        await store.renew_lease("node", HOUR)
        return not readable_in(folder, "secret")

    await eventually(is_clean)
    assert readable_in(folder, "what stays")


async def test_sqlite_scrubs_at_once_when_asked(tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        await write_secrets(store)
        await store.scrub()
        await delete_secrets(store)
        assert readable_in(tmp_path, "secret")
        await store.scrub()
        assert not readable_in(tmp_path, "secret")
        assert readable_in(tmp_path, "what stays")


@pytest.mark.parametrize("step", [0, -HOUR, HOUR - 600_000])
async def test_sqlite_scrubs_unasked_however_the_clock_steps(step, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_sweeper, "_SCRUB_SECONDS", 0.05)
    async with open_store(f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        await write_secrets(store)
        await store.scrub()
        monkeypatch.setattr(time, "time_ns", lambda true=time.time_ns: true() + step * 10**6)
        await delete_secrets(store)
        await sweep_until_clean(store, tmp_path)


async def test_a_backup_puts_a_scrub_off_until_it_ends_and_holds_up_no_move(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_sweeper, "_SCRUB_SECONDS", 10**6)
    async with open_store(f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        await store.scrub()
        await write_secrets(store)
        with closing(beside(tmp_path / "rooms.sqlite")) as backup:
            backup.execute("BEGIN; SELECT * FROM logs").fetchall()
            await delete_secrets(store)
            await store.scrub()
            assert await store.append(Append("room", 4, [b"move"], HOUR))
        await sweep_until_clean(store, tmp_path)


async def test_what_an_earlier_release_deleted_goes_with_the_upgrade(tmp_path):
    async with open_store(url := f"sqlite:///{tmp_path / 'rooms.sqlite'}") as store:
        await write_secrets(store)
    with closing(beside(tmp_path / "rooms.sqlite")) as earlier:
        script = "PRAGMA secure_delete = OFF; DELETE FROM claims; PRAGMA user_version = 2"
        earlier.execute(script).fetchall()
    assert readable_in(tmp_path, "secret profile")
    async with open_store(url) as store:
        await store.scrub()
        assert not readable_in(tmp_path, "secret profile")
        assert (await store.read("room", 0)).version == 2


@pytest.fixture
def redis():
    with RedisServer("--rdbcompression", "no") as redis:
        yield redis


async def test_redis_rewrites_its_file_when_asked_but_only_once_an_hour(redis):
    async with open_store(redis.url) as store, open_store(redis.url) as other:
        await write_secrets(store)
        await delete_secrets(store)
        assert readable_in(redis.folder, "secret")
        await store.scrub()
        await sweep_until_clean(store, redis.folder)
        await other.scrub()
        await other.renew_lease("other", HOUR)
        assert redis.client.info()["aof_rewrites"] == 1
        redis.client.delete("euchre:claim:cache:rewritten")  # As if the hour were over.
        await store.renew_lease("store", HOUR)  # The node that asked may have stopped.
        assert redis.client.info()["aof_rewrites"] == 2
