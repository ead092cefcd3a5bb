"""The store for deployments: one Redis, or a Redis Cluster, shared by any number of nodes."""

import asyncio
import zlib
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Collection, Set
from contextlib import AsyncExitStack, asynccontextmanager
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import msgpack
from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from euchre_server.store import redis_scripts
from euchre_server.store.batching import Batcher
from euchre_server.store.contract import (
    FORMAT,
    TOO_NEW,
    Announcement,
    Append,
    Entry,
    Store,
    StoreUnavailable,
    Tail,
)

# Part of the storage format: a log's shard is in the names of its keys.
SHARDS = 64
_OVERDUE_PER_SHARD = 16
_TIMEOUT_SECONDS = 3
_NOTICE_SECONDS = 2  # Every node reads the format mark once a second.
_FAILURES = (RedisError, RedisClusterException, OSError)
_DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}

_Command = tuple[str | bytes | int, ...]


@asynccontextmanager
async def open_redis(url: str) -> AsyncIterator[Store]:
    async with AsyncExitStack() as stack:
        try:
            client = await _connect(url)
            stack.push_async_callback(client.aclose)
            store = RedisStore(client)
            stack.push_async_callback(store.batches.finish)
            await store.check_format()
        except (ValueError, TypeError):  # Their text could quote part of a password.
            raise StoreUnavailable(
                "The Redis URL is malformed. Percent-encode any punctuation in its password."
            ) from None
        except (*_FAILURES, StoreUnavailable) as failure:
            without_password = urlsplit(url).netloc.rpartition("@")[2]
            raise StoreUnavailable(f"Cannot use Redis at {without_password}: {failure}") from None
        yield store


async def _connect(url: str) -> Redis | RedisCluster:
    options: dict[str, Any] = {
        # Hosting does the retrying, after it has read what became of the first try.
        "retry": Retry(NoBackoff(), 0),
        # One pipeline is in flight at a time, beside one subscription.
        "max_connections": 8,
        "socket_timeout": _TIMEOUT_SECONDS,
        "socket_connect_timeout": _TIMEOUT_SECONDS,
        "protocol": 2,
    }
    async with Redis.from_url(url, **options) as probe:
        is_cluster = (await probe.info("cluster")).get("cluster_enabled")
    if is_cluster:
        return await RedisCluster.from_url(url, **options).initialize()
    return Redis.from_url(url, **options)


def _shard(key: str) -> int:
    return zlib.crc32(key.encode()) % SHARDS


@lru_cache(maxsize=4096)
def _keys(key: str) -> tuple[bytes, bytes, bytes]:
    """Of a log's records, of its version, and of its shard's deadlines."""
    name, prefix = key.encode(), b"euchre:{%d}:" % _shard(key)
    return (prefix + b"log:" + name, prefix + b"version:" + name, prefix + b"deadlines")


def _collection_keys(collection: str) -> tuple[str, str]:
    prefix = f"euchre:{{{_shard(collection)}}}:"
    return (f"{prefix}order:{collection}", f"{prefix}values:{collection}")


class RedisStore:
    def __init__(self, client: Redis | RedisCluster) -> None:
        self._client = client
        self._is_cluster = isinstance(client, RedisCluster)
        self._is_too_new = self._is_older = False
        self.batches: Batcher[_Command | Append] = Batcher(self._run_batch)

    async def check_format(self) -> None:
        """Marks an empty Redis as ours, and stops using one that a newer release has marked."""
        mark = await self.batches.submit(("GET", "euchre:format"))
        if mark is None:
            await self.batches.submit(("SET", "euchre:format", FORMAT, "NX"))
        elif not mark.isdigit() or int(mark) > FORMAT:
            self._is_too_new = True
            raise StoreUnavailable(TOO_NEW)
        else:
            self._is_older = int(mark) < FORMAT

    def append(self, entry: Append) -> Awaitable[bool]:
        return self.batches.submit(entry)

    async def read(self, key: str, after: int) -> Tail:
        command = ("EVAL", redis_scripts.READ, 2, *_keys(key)[:2], after)
        return Tail(*await self.batches.submit(command))

    async def overdue(self, before: int, skipping: Set[str] = frozenset()) -> list[str]:
        skipped, span = Counter(map(_shard, skipping)), ("-inf", f"({before}", "LIMIT", 0)
        searches = (
            (
                "ZRANGEBYSCORE",
                f"euchre:{{{shard}}}:deadlines",
                *span,
                _OVERDUE_PER_SHARD + skipped[shard],
            )
            for shard in range(SHARDS)
        )
        shards = await asyncio.gather(*map(self.batches.submit, searches))
        return [code for keys in shards for key in keys if (code := key.decode()) not in skipping]

    async def drop_deadline(self, key: str) -> None:
        await self.batches.submit(("ZREM", _keys(key)[2], key))

    async def claim(self, name: str, value: str, keep_for: int) -> str:
        command = ("EVAL", redis_scripts.CLAIM, 1, f"euchre:claim:{name}", value, keep_for)
        standing: bytes = await self.batches.submit(command)
        return standing.decode()

    async def recall(self, name: str) -> str | None:
        value: bytes | None = await self.batches.submit(("GET", f"euchre:claim:{name}"))
        return None if value is None else value.decode()

    async def put(self, collection: str, entry: Entry, keep_for: int) -> None:
        keys = _collection_keys(collection)
        await self.batches.submit(("EVAL", redis_scripts.PUT, 2, *keys, *entry, keep_for))

    async def remove(self, collection: str, name: str) -> None:
        keys = _collection_keys(collection)
        await self.batches.submit(("EVAL", redis_scripts.REMOVE, 2, *keys, name))

    async def range(self, collection: str, start: int, count: int) -> list[Entry]:
        if count <= 0:
            return []  # To Redis, a range that ends at -1 is the whole set.
        keys, last = _collection_keys(collection), start + count - 1
        rows = await self.batches.submit(("EVAL", redis_scripts.RANGE, 2, *keys, start, last))
        return [Entry(name.decode(), int(score), value.decode()) for name, score, value in rows]

    async def rank(self, collection: str, name: str) -> int | None:
        order, _ = _collection_keys(collection)
        rank: int | None = await self.batches.submit(("ZRANK", order, name))
        return rank

    async def renew_lease(self, node: str, keep_for: int) -> frozenset[str]:
        await self.check_format()  # A newer node may have started beside this one.
        command = ("EVAL", redis_scripts.RENEW_LEASE, 1, "euchre:nodes", node, keep_for)
        return frozenset(alive.decode() for alive in await self.batches.submit(command))

    async def announcements(self, node: str) -> AsyncIterator[Announcement | None]:
        try:
            async with self._client.pubsub() as subscription:
                await subscription.subscribe(f"euchre:node:{node}")
                while True:
                    match await subscription.get_message(timeout=_TIMEOUT_SECONDS):
                        case {"type": "subscribe"}:
                            yield None
                        case {"type": "message", "data": data}:
                            version, key = data.decode().split(" ", 1)
                            yield Announcement(key, int(version))
        except _FAILURES as failure:
            raise StoreUnavailable(str(failure)) from None

    async def warnings(self) -> list[str]:
        try:
            settings = await self._settings_of_masters()
        except ResponseError:  # Hosted services often forbid CONFIG.
            return ["Redis would not show its settings, so its durability is unchecked."]
        except _FAILURES as failure:
            raise StoreUnavailable(str(failure)) from None
        return [
            f"Redis has `{name} {actual}`, so it can lose moves. Set `{name} {wanted}`."
            for name, wanted in _DURABLE.items()
            for actual in {str(master.get(name)) for master in settings} - {wanted}
        ]

    async def _settings_of_masters(self) -> list[dict[Any, Any]]:
        client = self._client
        if isinstance(client, RedisCluster):  # Left to itself, it would ask only one.
            return [await client.config_get(target_nodes=node) for node in client.get_primaries()]
        return [await client.config_get()]

    async def _run_batch(self, requests: list[_Command | Append]) -> list[Any]:
        """One pipeline, in which the appends share a script call: one a slot, on a cluster."""
        if self._is_too_new:
            raise StoreUnavailable(TOO_NEW)
        commands: dict[int, _Command] = {}
        appends: dict[int, dict[int, Append]] = defaultdict(dict)
        for index, request in enumerate(requests):
            if isinstance(request, Append):
                appends[_shard(request.key) if self._is_cluster else 0][index] = request
            else:
                commands[index] = request
        if appends and self._is_older:
            await self._raise_format()
        calls = [_append_call(group.values()) for group in appends.values()]
        replies = await self._pipeline([*commands.values(), *calls])

        results = dict(zip(commands, replies, strict=False))
        for group, reply in zip(appends.values(), replies[len(commands) :], strict=True):
            outcomes = reply if isinstance(reply, list) else [reply] * len(group)
            for index, outcome in zip(group, outcomes, strict=True):
                results[index] = bool(outcome) if isinstance(outcome, int) else outcome
        ordered = (results[index] for index in range(len(requests)))
        return [StoreUnavailable(str(r)) if isinstance(r, Exception) else r for r in ordered]

    async def _raise_format(self) -> None:
        """Stops older nodes before the first append, since they would call that room too new.

        Until then they serve on, and the store can still go back to their release.
        """
        replies = await self._pipeline(
            [("SET", "euchre:format", FORMAT), ("ZCARD", "euchre:nodes")]
        )
        if failures := [reply for reply in replies if isinstance(reply, Exception)]:
            raise StoreUnavailable(str(failures[0]))
        self._is_older = False
        if replies[1] > 1:
            await asyncio.sleep(_NOTICE_SECONDS)

    async def _pipeline(self, commands: list[_Command]) -> list[Any]:
        pipeline = self._client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            return await pipeline.execute(raise_on_error=False)
        except _FAILURES as failure:
            raise StoreUnavailable(str(failure)) from None


def _append_call(entries: Collection[Append]) -> _Command:
    keys = [name for entry in entries for name in _keys(entry.key)]
    # Redis's msgpack predates the binary type, and takes any bytes as a string.
    packed = msgpack.packb(list(entries), use_bin_type=False)
    return ("EVAL", redis_scripts.APPEND, len(keys), *keys, packed)
