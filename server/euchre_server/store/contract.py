"""What hosting needs of a store. Times are milliseconds since 1970, and spans are milliseconds."""

import time
from collections.abc import AsyncIterator, Awaitable, Sequence, Set
from typing import Any, NamedTuple, Protocol, TypeVar

# The version of the keys and tables. A store with a later one is neither read nor written.
FORMAT = 3
TOO_NEW = "a newer release wrote it. Upgrade this one."
UNCHECKED = "Redis would not show its settings, so its durability is unchecked."
# Starts the name of anything that running nodes will write again. A backup leaves it out.
CACHE = "cache:"


class StoreUnavailable(Exception):
    """The store is unreachable, slow, full or too new. A write may or may not have happened."""


class StoreDamaged(Exception):
    """This claim or collection is on a corrupt page. Nothing was written, and the rest works."""


def now() -> int:
    return time.time_ns() // 1_000_000


class Append(NamedTuple):
    key: str
    version: int  # The version that the first record makes. The log must be at the one before.
    records: Sequence[bytes]
    keep_for: int  # The whole log expires this long after its last append.
    deadline: int | None = None
    checkpoint: bool = False  # The first record replaces all those before it, which are dropped.
    announce_to: Sequence[str] = ()


Request_co = TypeVar("Request_co", covariant=True)


class Requester(Protocol[Request_co]):
    """Makes a request when a batch leaves. Neither method may wait, nor `make_request` raise."""

    def make_request(self) -> Request_co | None:
        """Returns the request as the batch leaves, or None to drop out of it with no reply."""

    def take_reply(self, reply: Any, /) -> None:
        """Takes the result, or the exception that says why there is none."""


class Tail(NamedTuple):
    version: int  # 0 when there is no such log, and -1 when it is damaged.
    records: list[bytes]  # Oldest first; the last one made `version`.


class Announcement(NamedTuple):
    key: str
    version: int


class Entry(NamedTuple):
    """An entry is one item of a collection, which is ordered by score and then by name."""

    name: str
    score: int  # Up to 2**53 either way.
    value: str = ""


class Store(Protocol):
    """Every method may raise StoreUnavailable.

    Those on claims and collections, also StoreDamaged.
    """

    is_older: bool  # An older release may still be serving, until this one appends or swaps.

    def append(self, entry: Append) -> Awaitable[bool]:
        """Appends atomically and durably. If the log has moved on, does nothing and returns False.

        It starts without being awaited, so appends that are made together share a batch.
        """

    def enqueue(self, appender: Requester[Append]) -> None:
        """Appends in the next batch, whatever the appender has to store by then."""

    async def read(self, key: str, after: int) -> Tail:
        """Returns the records since a version, or since the checkpoint if that is later."""

    async def overdue(self, before: int, skipping: Set[str] = frozenset()) -> list[str]:
        """Returns some of the logs whose deadlines are before this time, including the earliest."""

    async def drop_deadline(self, key: str) -> None:
        """Clears the deadline of a log that can take no appends, and would be overdue for ever."""

    async def claim(self, name: str, value: str, keep_for: int) -> str:
        """Sets the value unless the name has one, and returns the one that stands."""

    async def recall(self, name: str) -> str | None:
        """Returns the value that was claimed, until it expires."""

    async def swap(self, name: str, expected: str | None, value: str | None, keep_for: int) -> bool:
        """Changes a claim, unless it is no longer as expected. None stands for no claim."""

    async def put(self, collection: str, entry: Entry, keep_for: int) -> None:
        """Adds or replaces an entry. The collection expires `keep_for` after its last put."""

    async def remove(self, collection: str, name: str) -> None: ...

    async def range(self, collection: str, start: int, count: int) -> list[Entry]:
        """Returns up to `count` entries, after skipping `start` of them."""

    async def around(self, collection: str, name: str, reach: int) -> list[Entry]:
        """Returns this entry and up to `reach` others on each side, or nothing if it is not there.

        Unlike a `range` that starts far in, it is as quick in a collection of any size.
        """

    async def counts(self, collection: str) -> dict[int, int]:
        """Counts the entries with each score, lowest first. Its cost grows with distinct scores."""

    async def renew_lease(self, node: str, keep_for: int) -> dict[str, int]:
        """Marks this node alive for `keep_for`. Returns each lease's end, by the store's clock."""

    def announcements(self, node: str) -> AsyncIterator[Announcement | None]:
        """Yields the appends announced to this node. None means that it is listening afresh."""

    async def scrub(self) -> None:
        """Clears from the store's files whatever has been deleted or replaced so far.

        SQLite does it at once, or as soon as no backup is reading. Redis does it within an hour.
        """

    async def warnings(self) -> list[str]:
        """Describes any settings under which this store could lose an acknowledged write.

        If it cannot tell, one of the warnings is `UNCHECKED`.
        """
