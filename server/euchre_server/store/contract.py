"""What hosting needs of a store. Times are milliseconds since 1970, and spans are milliseconds."""

from collections.abc import AsyncIterator, Awaitable, Sequence
from typing import NamedTuple, Protocol

# Of the keys and tables. A store that is marked with a later one is neither read nor written.
FORMAT = 1
TOO_NEW = "a newer release wrote it. Upgrade this one."


class StoreUnavailable(Exception):
    """The store is unreachable, slow, full or too new. A write may or may not have happened."""


class Append(NamedTuple):
    key: str
    version: int  # That this record makes: the log must be at the one before.
    record: bytes
    keep_for: int  # The whole log expires this long after its last append.
    deadline: int | None = None
    checkpoint: bool = False  # This record stands for all before it, which are dropped.
    announce_to: Sequence[str] = ()


class Tail(NamedTuple):
    version: int  # 0 when there is no such log, and -1 when something else is in its place.
    records: list[bytes]  # Oldest first; the last one made `version`.


class Announcement(NamedTuple):
    key: str
    version: int


class Store(Protocol):
    """Every method may raise StoreUnavailable."""

    def append(self, entry: Append) -> Awaitable[bool]:
        """Does all that `entry` says, atomically and durably; or nothing, if the log moved on."""

    async def read(self, key: str, after: int) -> Tail:
        """The records since a version, or since the checkpoint if that is later."""

    async def overdue(self, before: int) -> list[str]:
        """Some of the logs whose deadlines are earlier than this, and at least the earliest."""

    async def drop_deadline(self, key: str) -> None:
        """For a log that can take no more appends, and would be overdue for ever."""

    async def claim(self, name: str, value: str, keep_for: int) -> str:
        """Sets the value unless the name has one, and returns the one that stands."""

    async def recall(self, name: str) -> str | None:
        """The value that was claimed, until it expires."""

    async def renew_lease(self, node: str, keep_for: int) -> frozenset[str]:
        """Counts this node as alive for so long, and returns all that are."""

    def announcements(self, node: str) -> AsyncIterator[Announcement | None]:
        """Appends announced to this node. None means "now listening": some may have been missed."""

    async def warnings(self) -> list[str]:
        """Settings under which this store could lose an acknowledged write."""
