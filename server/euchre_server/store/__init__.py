"""Versioned logs, set-once values and ordered collections, in Redis or in SQLite."""

from contextlib import AbstractAsyncContextManager
from pathlib import Path

from euchre_server.store.contract import Announcement, Append, Entry, Store, StoreUnavailable, Tail
from euchre_server.store.redis_store import open_redis
from euchre_server.store.sqlite_store import open_sqlite

__all__ = ["Announcement", "Append", "Entry", "Store", "StoreUnavailable", "Tail", "open_store"]


def open_store(url: str) -> AbstractAsyncContextManager[Store]:
    if url.startswith(("redis://", "rediss://")):
        return open_redis(url)
    if url.startswith("sqlite:///"):
        return open_sqlite(Path(url.removeprefix("sqlite:///")).expanduser())
    raise StoreUnavailable("The store must be redis://HOST:PORT, rediss://… or sqlite:///PATH.")
