"""What all the rooms in one process share, and what that process knows of the others."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence, Set
from dataclasses import dataclass, field
from random import Random
from typing import Any

from euchre_sentences import Sentence
from euchre_server.bots import BotPool, Position
from euchre_server.formats.records import RecordCodec
from euchre_server.hosting.clocks import StoreClock, uptime, wall_clock
from euchre_server.hosting.metrics import Metrics
from euchre_server.store import Store, StoreUnavailable
from euchre_server.venue.context import Policy
from euchre_server.venue.deadline import BotQuestion, Deadline
from euchre_server.venue.protocol import RoomState, State, StateMachine, Venue
from euchre_server.venue.refusal import Refusal

LEASE = 10_000
SET_ASIDE_FOR = 10 * 60 * 1000

# Writes a room's result somewhere outside its log. Called again, it must change nothing.
ResultWriter = Callable[[str, Any], Awaitable[None]]

log = logging.getLogger(__name__)


@dataclass
class Node:
    store: Store
    venues: Mapping[str, Venue[Any]]  # By kind. A `create` goes to the first that takes it.
    result_writers: Mapping[type, Sequence[ResultWriter]]  # By the type of result.
    bots: BotPool
    metrics: Metrics
    policy: Policy
    room_life: int
    # By kind: logs that have no audience. The venues are added to these.
    machines: Mapping[str, StateMachine[Any]] = field(default_factory=dict)
    # These run only at a result's deadline, so that no move waits for them.
    late_writers: Mapping[type, Sequence[ResultWriter]] = field(default_factory=dict)
    lives: Mapping[str, int] = field(default_factory=dict)  # By kind, in place of `room_life`.
    clock: Callable[[], int] = wall_clock  # For dates. It may be set back or forward.
    random: Random = field(default_factory=secrets.SystemRandom)
    name: str = field(default_factory=lambda: secrets.token_hex(6))

    available: bool = False
    epoch: int = 0  # Grows whenever this node may have lost touch with the store.
    _alive: frozenset[str] = frozenset()
    _steady_since: int = 0  # This and the times below are by uptime.
    _renewed_at: int = 0
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)
    _set_aside: dict[str, int] = field(default_factory=dict)  # By room: until when.

    def __post_init__(self) -> None:
        self.machines = {**self.venues, **self.machines}
        self.no_room: RoomState = next(iter(self.venues.values())).blank
        self.records = RecordCodec(self.machines)
        self.store_clock = StoreClock(self.clock())

    def as_room(self, state: Any) -> RoomState:
        """Returns a room's state, or an empty room for a log that has no audience."""
        return state if state.kind in self.venues else self.no_room

    def venue_of(self, state: State) -> Venue[Any]:
        if state.kind not in self.venues:
            raise Refusal("room_not_found", Sentence("refusal-league-code"))
        return self.venues[state.kind]

    def deadlines_of(self, state: State) -> list[Deadline]:
        venue = self.venues.get(state.kind)
        return venue.deadlines(state, self.policy) if venue else []

    async def ask_bot(
        self, question: BotQuestion, on_hurried: Callable[[], None] = lambda: None
    ) -> str:
        level, position, shared_reply = question.level, position_in(question), question.shared_reply
        if shared_reply is None or len(position.legal) == 1:
            return str(await self.bots.choose(level, position, question.is_awaited, on_hurried))
        if (action := await self.store.recall(shared_reply.name)) is not None:
            return action
        action = str(await self.bots.insist(level, position))
        return await self.store.claim(
            shared_reply.name, action, self.time_until(shared_reply.until)
        )

    def time_until(self, moment: int) -> int:
        """Returns the time until a moment as a store's `keep_for`, which must be positive."""
        return max(moment - self.clock(), 1)

    def steady_since(self) -> int | None:
        """Returns the uptime since which this node has had its store, or None during a break."""
        frozen = uptime() - self._renewed_at > LEASE / 2
        return self._steady_since if self.available and not frozen else None

    def set_aside(self, code: str) -> None:
        """Stops this node from trying, every second, a deadline that it cannot meet."""
        self._set_aside[code] = uptime() + SET_ASIDE_FOR

    def rooms_set_aside(self) -> Set[str]:
        now = uptime()
        self._set_aside = {code: until for code, until in self._set_aside.items() if until > now}
        return self._set_aside.keys()

    def report(self, failure: Exception | None, code: str) -> None:
        """Notes a failure of work that nobody waits for. The periodic checks will try it again."""
        if isinstance(failure, StoreUnavailable):
            self.store_failed(failure)
        elif failure is not None and not isinstance(failure, Refusal):
            log.error("Work on a room failed.", exc_info=failure, extra={"room": code})
            self.set_aside(code)

    def store_failed(self, failure: StoreUnavailable) -> None:
        self.metrics.store_failures.inc()
        self.epoch += 1
        if self.available:
            log.warning("The store is unavailable.", extra={"cause": str(failure)})
        self.available = False

    async def renew_lease(self) -> None:
        """Renews this node's lease.

        That is a write, so it also shows that the store can take moves.
        """
        asked_at = uptime()
        ends = await self.store.renew_lease(self.name, LEASE)
        self.store_clock.correct(ends[self.name] - LEASE, asked_at)
        # A lease that ends much later than this one dates from before the clock was set back.
        self._alive = frozenset(n for n, end in ends.items() if end <= ends[self.name] + LEASE)
        now = uptime()
        if self.steady_since() is None:
            if self._steady_since and not self.available:
                log.info("The store is back.")
            self.available, self._steady_since = True, now
        self._renewed_at = now

    def others_in(self, nodes: Set[str], more_nodes: Set[str]) -> list[str]:
        if nodes is more_nodes and len(nodes) == 1 and self.name in nodes:
            return []
        return [node for node in nodes | more_nodes if node != self.name]

    def doubts(self, nodes: Set[str]) -> bool:
        """Says whether any of these nodes has let its lease lapse."""
        if nodes <= self._alive:
            return False
        # An outage or a step of the store's clock ends every lease, so allow time to renew them.
        since = self.steady_since()
        return since is not None and max(since, self.store_clock.stepped_at) <= uptime() - LEASE

    async def dead_among(self, nodes: Set[str]) -> Set[str]:
        if not self.doubts(nodes):
            return frozenset()
        await self.renew_lease()  # One of them may only have started since the last look.
        return nodes - self._alive if self.doubts(nodes) else frozenset()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def position_in(question: BotQuestion) -> Position:
    return Position(question.seen, question.score, question.deals_played)
