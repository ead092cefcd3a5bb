"""The embedded store: one SQLite file, used from one thread beside the event loop."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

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

# With less than FULL a power cut can undo a commit, and on macOS also without `fullfsync`.
_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
"""
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS logs (key TEXT PRIMARY KEY, version INT, deadline INT, expires INT);
CREATE INDEX IF NOT EXISTS logs_by_deadline ON logs (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX IF NOT EXISTS logs_by_expiry ON logs (expires);
CREATE TABLE IF NOT EXISTS records (
    key TEXT REFERENCES logs ON DELETE CASCADE, version INT, record BLOB, PRIMARY KEY (key, version)
);
CREATE TABLE IF NOT EXISTS claims (name TEXT PRIMARY KEY, value TEXT, expires INT);
CREATE INDEX IF NOT EXISTS claims_by_expiry ON claims (expires);
CREATE TABLE IF NOT EXISTS collections (collection TEXT PRIMARY KEY, expires INT);
CREATE INDEX IF NOT EXISTS collections_by_expiry ON collections (expires);
CREATE TABLE IF NOT EXISTS entries (
    collection TEXT REFERENCES collections ON DELETE CASCADE, name TEXT, score INT, value TEXT,
    PRIMARY KEY (collection, name)
);
CREATE INDEX IF NOT EXISTS entries_in_order ON entries (collection, score, name);
CREATE TABLE IF NOT EXISTS leases (node TEXT PRIMARY KEY, expires INT);
CREATE TABLE IF NOT EXISTS announcements (node TEXT, key TEXT, version INT);
PRAGMA user_version = {FORMAT};
COMMIT;
"""

Result = TypeVar("Result")


@asynccontextmanager
async def open_sqlite(path: Path) -> AsyncIterator[Store]:
    try:
        database = _connect(path.absolute())
    except (sqlite3.Error, OSError) as failure:
        raise StoreUnavailable(f"Cannot use the SQLite file {path}: {failure}") from None
    with ThreadPoolExecutor(1, thread_name_prefix="sqlite") as thread:
        store = SqliteStore(database, thread)
        try:
            yield store
        finally:
            await store.batches.finish()
            database.close()


def _connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds everyone's cards.
    # Closing a writer folds a leftover WAL into the file, and closing a reader leaves one behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with closing(sqlite3.connect(f"file:{quote(str(path))}?mode={mode}", uri=True)) as glance:
        _check_format(glance)
    database = sqlite3.connect(path, timeout=3, isolation_level=None, check_same_thread=False)
    try:
        database.executescript(_SETTINGS + _SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database


def _check_format(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise sqlite3.DatabaseError(TOO_NEW)


def _now() -> int:
    return time.time_ns() // 1_000_000


class SqliteStore:
    def __init__(self, database: sqlite3.Connection, thread: ThreadPoolExecutor) -> None:
        loop = asyncio.get_running_loop()
        self.batches: Batcher[Callable[[], Any]] = Batcher(
            lambda steps: loop.run_in_executor(thread, self._transaction, steps)
        )
        self._database = database
        self._sql = database.execute
        self._shared = False  # With another process.

    def append(self, entry: Append) -> Awaitable[bool]:
        def step() -> bool:
            key, version = entry.key, entry.version + len(entry.records) - 1
            if self._version(key) != entry.version - 1:
                return False
            self._sql(
                "INSERT INTO logs VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET"
                " version = excluded.version, deadline = excluded.deadline,"
                " expires = excluded.expires",
                (key, version, entry.deadline, _now() + entry.keep_for),
            )
            if entry.checkpoint:
                self._sql("DELETE FROM records WHERE key = ?", (key,))
            for made, record in enumerate(entry.records, entry.version):
                self._sql("INSERT INTO records VALUES (?, ?, ?)", (key, made, record))
            for node in entry.announce_to:
                self._sql("INSERT INTO announcements VALUES (?, ?, ?)", (node, key, version))
            return True

        return self.batches.submit(step)

    async def read(self, key: str, after: int) -> Tail:
        query = "SELECT record FROM records WHERE key = ? AND version > ? ORDER BY version"
        return await self._run(lambda: Tail(self._version(key), self._column(query, key, after)))

    async def overdue(self, before: int, skipping: Set[str] = frozenset()) -> list[str]:
        query = "SELECT key FROM logs WHERE deadline < ? ORDER BY deadline LIMIT ?"
        limit = 1000 + len(skipping)
        keys = await self._run(lambda: self._column(query, before, limit))
        return [key for key in keys if key not in skipping]

    async def drop_deadline(self, key: str) -> None:
        await self._run(lambda: self._column("UPDATE logs SET deadline = NULL WHERE key = ?", key))

    async def claim(self, name: str, value: str, keep_for: int) -> str:
        def step() -> str:
            now = _now()
            self._sql("DELETE FROM claims WHERE name = ? AND expires <= ?", (name, now))
            self._sql(
                "INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", (name, value, now + keep_for)
            )
            return str(self._column("SELECT value FROM claims WHERE name = ?", name)[0])

        return await self._run(step)

    async def recall(self, name: str) -> str | None:
        query = "SELECT value FROM claims WHERE name = ? AND expires > ?"
        return await self._run(lambda: next(iter(self._column(query, name, _now())), None))

    async def put(self, collection: str, entry: Entry, keep_for: int) -> None:
        def step() -> None:
            self._sql(
                "INSERT INTO collections VALUES (?, ?)"
                " ON CONFLICT (collection) DO UPDATE SET expires = excluded.expires",
                (collection, _now() + keep_for),
            )
            self._sql("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)", (collection, *entry))

        await self._run(step)

    async def remove(self, collection: str, name: str) -> None:
        query = "DELETE FROM entries WHERE collection = ? AND name = ?"
        await self._run(lambda: self._column(query, collection, name))

    async def range(self, collection: str, start: int, count: int) -> list[Entry]:
        query = (
            "SELECT name, score, value FROM entries WHERE collection = ?"
            " ORDER BY score, name LIMIT ? OFFSET ?"
        )
        rows = await self._run(lambda: self._sql(query, (collection, count, start)).fetchall())
        return [Entry(*row) for row in rows]

    async def rank(self, collection: str, name: str) -> int | None:
        query = (
            "SELECT (SELECT count(*) FROM entries WHERE collection = own.collection"
            " AND (score, name) < (own.score, own.name))"
            " FROM entries AS own WHERE collection = ? AND name = ?"
        )
        return await self._run(lambda: next(iter(self._column(query, collection, name)), None))

    async def renew_lease(self, node: str, keep_for: int) -> frozenset[str]:
        def step() -> frozenset[str]:
            now = _now()
            self._sql("INSERT OR REPLACE INTO leases VALUES (?, ?)", (node, now + keep_for))
            for table in ("leases", "claims"):
                self._sql(f"DELETE FROM {table} WHERE expires <= ?", (now,))
            self._sql("DELETE FROM announcements WHERE node NOT IN (SELECT node FROM leases)")
            return frozenset(self._column("SELECT node FROM leases"))

        alive = await self._run(step)
        self._shared = len(alive) > 1
        return alive

    async def announcements(self, node: str) -> AsyncIterator[Announcement | None]:
        def take() -> list[tuple[str, int]]:
            query = "SELECT key, version FROM announcements WHERE node = ? ORDER BY rowid"
            rows = self._sql(query, (node,)).fetchall()
            self._sql("DELETE FROM announcements WHERE node = ?", (node,))
            return rows

        yield None
        while True:
            for row in await self._run(take):
                yield Announcement(*row)
            await asyncio.sleep(0.05 if self._shared else 0.5)

    async def warnings(self) -> list[str]:
        return []

    async def _run(self, step: Callable[[], Result]) -> Result:
        result: Result = await self.batches.submit(step)
        return result

    def _transaction(self, steps: list[Callable[[], Any]]) -> list[Any]:
        try:
            with self._database:
                self._sql("BEGIN IMMEDIATE")
                _check_format(self._database)  # A newer process may share the file.
                for table in ("logs", "collections"):
                    self._sql(f"DELETE FROM {table} WHERE expires <= ?", (_now(),))
                return [step() for step in steps]
        except sqlite3.Error as failure:
            raise StoreUnavailable(str(failure)) from None

    def _version(self, key: str) -> int:
        return sum(self._column("SELECT version FROM logs WHERE key = ?", key))

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._sql(query, values)]
