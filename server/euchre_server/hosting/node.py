"""What all the rooms in one process share, and what that process knows of the others."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine, Set
from dataclasses import dataclass, field
from random import Random
from typing import Any

from euchre_server.bots import BotPool
from euchre_server.hosting.archive import Archive
from euchre_server.hosting.metrics import Metrics
from euchre_server.rooms.context import Context, Policy
from euchre_server.store import Store, StoreUnavailable

LEASE = 10_000

log = logging.getLogger(__name__)


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass
class Node:
    store: Store
    archive: Archive
    bots: BotPool
    metrics: Metrics
    policy: Policy
    room_life: int
    clock: Callable[[], int] = wall_clock
    random: Random = field(default_factory=secrets.SystemRandom)
    name: str = field(default_factory=lambda: secrets.token_hex(6))

    available: bool = False
    steady_since: int = 0  # When the store last became available.
    epoch: int = 0  # Grows whenever this node may have lost touch with the store.
    _alive: frozenset[str] = frozenset()
    _renewed_at: int = 0
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def context(self) -> Context:
        return Context(self.clock(), self.random, self.policy)

    def is_steady_since(self, moment: int) -> bool:
        """Whether this node has been running, with its store, for all the time since."""
        frozen = self.clock() - self._renewed_at > LEASE / 2
        return self.available and not frozen and self.steady_since <= moment

    def store_failed(self, failure: StoreUnavailable) -> None:
        self.metrics.store_failures.inc()
        self.epoch += 1
        if self.available:
            log.warning("The store is unavailable.", extra={"cause": str(failure)})
        self.available = False

    async def renew_lease(self) -> None:
        """This is a write, so it also shows whether the store can take moves."""
        self._alive = await self.store.renew_lease(self.name, LEASE)
        now = self.clock()
        if not self.is_steady_since(now):
            if self.steady_since and not self.available:
                log.info("The store is back.")
            self.available, self.steady_since = True, now
        self._renewed_at = now

    def doubts(self, nodes: Set[str]) -> bool:
        # An outage lets every lease lapse; the others get one lease's time to renew theirs.
        return not nodes <= self._alive and self.is_steady_since(self.clock() - LEASE)

    async def dead_among(self, nodes: Set[str]) -> Set[str]:
        if not self.doubts(nodes):
            return frozenset()
        await self.renew_lease()  # One of them may only have started since the last look.
        return nodes - self._alive

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
