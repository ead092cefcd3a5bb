"""The store for deployments: one Redis, or a Redis Cluster, shared by any number of nodes."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Collection, Set
from contextlib import asynccontextmanager
from typing import Any

import msgpack
from redis.asyncio import RedisCluster

from euchre_server.store import redis_keys, redis_scripts
from euchre_server.store.batching import Batcher
from euchre_server.store.contract import (
    CACHE,
    FORMAT,
    TOO_NEW,
    Announcement,
    Append,
    Entry,
    Requester,
    Store,
    StoreUnavailable,
    Tail,
)
from euchre_server.store.redis_announcements import announcements
from euchre_server.store.redis_client import (
    Client,
    Command,
    connected,
    pipeline,
    rewrite_append_only_files,
    unusable,
)
from euchre_server.store.redis_durability import durability_warnings
from euchre_server.store.redis_keys import RESTORING, UNFINISHED

_OVERDUE_PER_SHARD = 16
_NOTICE_SECONDS = 2  # Every node reads the format mark once a second.
_REWRITTEN, _REWRITE_EVERY = f"{CACHE}rewritten", 3_600_000
_OWES_REWRITE, _OWED_FOR = f"{CACHE}owes-rewrite", 365 * 24 * 3_600_000


@asynccontextmanager
async def open_redis(url: str) -> AsyncIterator[Store]:
    async with connected(url) as client:
        store = RedisStore(client, url)
        try:
            await store.check_format()
        except StoreUnavailable as failure:
            raise unusable(url, failure) from None
        try:
            yield store
        finally:
            await store.batches.finish()


class RedisStore:
    def __init__(self, client: Client, url: str) -> None:
        self._client, self._url = client, url
        self._is_cluster = isinstance(client, RedisCluster)
        self._append_script = (
            redis_scripts.SHARDED_APPEND if self._is_cluster else redis_scripts.APPEND
        )
        self._is_too_new = self.is_older = False
        self.batches: Batcher[Command | Append] = Batcher(self._run_batch)

    async def check_format(self) -> None:
        """Marks an empty Redis as ours, and stops using one that a newer release has marked."""
        mark = await self.batches.submit(("GET", redis_keys.FORMAT_MARK))
        if mark is None:
            await self.batches.submit(("SET", redis_keys.FORMAT_MARK, FORMAT, "NX"))
        elif mark.startswith(RESTORING):
            raise StoreUnavailable(UNFINISHED)
        elif not mark.isdigit() or int(mark) > FORMAT:
            self._is_too_new = True
            raise StoreUnavailable(TOO_NEW)
        else:
            self.is_older = int(mark) < FORMAT

    def append(self, entry: Append) -> Awaitable[bool]:
        return self.batches.submit(entry)

    def enqueue(self, appender: Requester[Append]) -> None:
        self.batches.enqueue(appender)

    async def read(self, key: str, after: int) -> Tail:
        command = ("EVAL", redis_scripts.READ, 2, *redis_keys.log(key)[:2], after)
        return Tail(*await self.batches.submit(command))

    async def overdue(self, before: int, skipping: Set[str] = frozenset()) -> list[str]:
        skipped, span = (
            Counter(map(redis_keys.shard_of, skipping)),
            ("-inf", f"({before}", "LIMIT", 0),
        )
        searches = (
            (
                "ZRANGEBYSCORE",
                redis_keys.deadlines(shard),
                *span,
                _OVERDUE_PER_SHARD + skipped[shard],
            )
            for shard in range(redis_keys.SHARDS)
        )
        shards = await asyncio.gather(*map(self.batches.submit, searches))
        return [code for keys in shards for key in keys if (code := key.decode()) not in skipping]

    async def drop_deadline(self, key: str) -> None:
        await self.batches.submit(("ZREM", redis_keys.log(key)[2], key))

    async def claim(self, name: str, value: str, keep_for: int) -> str:
        command = ("EVAL", redis_scripts.CLAIM, 1, redis_keys.claim(name), value, keep_for)
        standing: bytes = await self.batches.submit(command)
        return standing.decode()

    async def recall(self, name: str) -> str | None:
        value: bytes | None = await self.batches.submit(("GET", redis_keys.claim(name)))
        return None if value is None else value.decode()

    async def swap(self, name: str, expected: str | None, value: str | None, keep_for: int) -> bool:
        if self.is_older:
            await self._raise_format()
        old, new = ("" if text is None else f"={text}" for text in (expected, value))
        command = ("EVAL", redis_scripts.SWAP, 1, redis_keys.claim(name), old, new, keep_for)
        return bool(await self.batches.submit(command))

    async def put(self, collection: str, entry: Entry, keep_for: int) -> None:
        keys = redis_keys.collection(collection)
        await self.batches.submit(("EVAL", redis_scripts.PUT, 2, *keys, *entry, keep_for))

    async def remove(self, collection: str, name: str) -> None:
        keys = redis_keys.collection(collection)
        await self.batches.submit(("EVAL", redis_scripts.REMOVE, 2, *keys, name))

    async def range(self, collection: str, start: int, count: int) -> list[Entry]:
        if count <= 0:
            return []  # To Redis, a range that ends at -1 is the whole set.
        return await self._entries(redis_scripts.RANGE, collection, start, start + count - 1)

    async def around(self, collection: str, name: str, reach: int) -> list[Entry]:
        return await self._entries(redis_scripts.AROUND, collection, name, reach)

    async def counts(self, collection: str) -> dict[int, int]:
        order, _ = redis_keys.collection(collection)
        rows = await self.batches.submit(("EVAL", redis_scripts.COUNTS, 1, order))
        return {int(score): count for score, count in rows}

    async def renew_lease(self, node: str, keep_for: int) -> dict[str, int]:
        # A newer node may have started beside this one.
        _, is_owed = await asyncio.gather(self.check_format(), self.recall(_OWES_REWRITE))
        # A rewrite copies all of Redis's data, so the nodes together ask for one an hour at most.
        if is_owed and await self.swap(_REWRITTEN, None, node, _REWRITE_EVERY):
            await self.swap(_OWES_REWRITE, is_owed, None, 0)  # First, since more may be erased.
            if not await rewrite_append_only_files(self._client):
                await self.scrub()
        command = ("EVAL", redis_scripts.RENEW_LEASE, 1, redis_keys.LEASES, node, keep_for)
        rows = await self.batches.submit(command)
        return {name.decode(): int(end) for name, end in zip(rows[::2], rows[1::2], strict=True)}

    def announcements(self, node: str) -> AsyncIterator[Announcement | None]:
        return announcements(self._client, self._url, node)

    async def scrub(self) -> None:
        await self.claim(_OWES_REWRITE, "yes", _OWED_FOR)  # This node may stop within the hour.

    async def warnings(self) -> list[str]:
        return await durability_warnings(self._client)

    async def _entries(self, script: bytes, collection: str, *arguments: str | int) -> list[Entry]:
        keys = redis_keys.collection(collection)
        rows = await self.batches.submit(("EVAL", script, 2, *keys, *arguments))
        return [Entry(name.decode(), int(score), value.decode()) for name, score, value in rows]

    async def _run_batch(self, requests: list[Command | Append]) -> list[Any]:
        """Sends one pipeline.

        The appends share one script call, or on a cluster one for each slot.
        """
        if self._is_too_new:
            raise StoreUnavailable(TOO_NEW)
        commands: dict[int, Command] = {}
        appends: dict[int, dict[int, Append]] = defaultdict(dict)
        for index, request in enumerate(requests):
            if not isinstance(request, Append):
                commands[index] = request
            else:
                slot = redis_keys.shard_of(request.key) if self._is_cluster else 0
                appends[slot][index] = request
        if appends and self.is_older:
            await self._raise_format()
        calls = [_append_call(self._append_script, group.values()) for group in appends.values()]
        replies = await pipeline(self._client, [*commands.values(), *calls])

        results = dict(zip(commands, replies, strict=False))
        for group, reply in zip(appends.values(), replies[len(commands) :], strict=True):
            outcomes = reply if isinstance(reply, list) else [reply] * len(group)
            for index, outcome in zip(group, outcomes, strict=True):
                results[index] = bool(outcome) if isinstance(outcome, int) else outcome
        ordered = (results[index] for index in range(len(requests)))
        return [StoreUnavailable(str(r)) if isinstance(r, Exception) else r for r in ordered]

    async def _raise_format(self) -> None:
        """Raises the store's format before the first append or swap, which stops older nodes.

        Until then they serve on, and the store can still go back to their release.
        """
        replies = await pipeline(
            self._client, [("SET", redis_keys.FORMAT_MARK, FORMAT), ("ZCARD", redis_keys.LEASES)]
        )
        if failures := [reply for reply in replies if isinstance(reply, Exception)]:
            raise StoreUnavailable(str(failures[0]))
        self.is_older = False
        if replies[1] > 1:
            await asyncio.sleep(_NOTICE_SECONDS)


def _append_call(script: bytes, entries: Collection[Append]) -> Command:
    keys = [name for entry in entries for name in redis_keys.log(entry.key)]
    # Redis's msgpack predates the binary type, and takes any bytes as a string.
    packed = msgpack.packb(list(entries), use_bin_type=False)
    return ("EVAL", script, len(keys), *keys, packed)
