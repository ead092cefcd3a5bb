"""One room, live on this node. Every change takes the same path: decide, store, show."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from euchre_server.formats.reading import TooNew, Unreadable
from euchre_server.formats.records import Receipt
from euchre_server.hosting.audience import Audience
from euchre_server.hosting.journal import Decided, Journal
from euchre_server.hosting.node import Node
from euchre_server.hosting.timekeeper import Timekeeper
from euchre_server.hosting.viewer import Answer
from euchre_server.venue.context import Context
from euchre_server.venue.protocol import Transition
from euchre_server.venue.refusal import Refusal

Decision = Callable[[Any, Context], Transition[Any]]  # Given the room's state.
MAX_CONFLICTS = 100
MAX_BATCH = 32

log = logging.getLogger(__name__)


class Request(NamedTuple):
    decision: Decision
    answer: Answer
    receipt: Receipt | None = None
    reads_audience: bool = False  # So everything before it must have been shown first.


# What came of a request: a record to store, a reason to refuse it, or nothing to do.
_Outcome = Decided | Exception | None


class HostedRoom:
    """Requests wait in one queue. Those that gather during an append share the next."""

    def __init__(self, code: str, node: Node) -> None:
        self.code, self.node = code, node
        self.journal = Journal(code, node)
        self.audience = Audience(code, node.policy, self.journal.venue)
        self.timekeeper = Timekeeper(node, self.journal, self.perform)
        self._waiting: list[Request] = []
        self._serving: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._serving is not None

    @property
    def is_idle(self) -> bool:
        """Nothing here needs this node, so it may forget the room."""
        claimed = self.node.name in self.journal.state.people.nodes
        return not (self.is_busy or self.timekeeper.is_running or self.audience.viewers or claimed)

    def submit(self, request: Request) -> None:
        self._waiting.append(request)
        if self._serving is None:
            self._serving = asyncio.get_running_loop().create_task(self._serve())

    async def perform(self, decision: Decision, then: Callable[[], None] | None = None) -> None:
        """Waits for a decision to be stored. `then` runs right after it is shown."""
        done = asyncio.get_running_loop().create_future()

        def answer(failure: Exception | None) -> None:
            try:
                if failure is None and then is not None:
                    then()
            except Exception as bug:
                failure = bug
            if not done.cancelled():
                done.set_exception(failure) if failure else done.set_result(None)

        self.submit(Request(decision, answer))
        await done

    async def refresh(self) -> None:
        await self.perform(lambda state, _: Transition(state))

    def close(self) -> None:
        self.timekeeper.stop()
        if self._serving is not None:
            self._serving.cancel()

    async def _serve(self) -> None:
        while self._waiting:
            requests = self._next_batch()
            try:
                # The first try trusts this node's copy, since a successful append proves it right.
                if self.journal.needs_reload or not await self._commit(requests, is_current=False):
                    await self._catch_up_and_commit(requests)
            except Exception as failure:
                if isinstance(failure, Unreadable):
                    self._give_up(failure)
                for request in requests:
                    request.answer(failure)
        self._serving = None

    async def _commit(self, requests: list[Request], is_current: bool) -> bool:
        """False if nothing happened, because the decisions may rest on an old state."""
        journal, context = self.journal, self.node.context()
        outcomes, decided = self._decide(requests, context)
        is_stored = await journal.append(decided, context.now) if decided else is_current
        if is_stored:
            self._show(requests, outcomes, journal.version - len(decided))
        elif decided:
            self.node.metrics.conflicts.inc()
        return is_stored

    def _decide(
        self, requests: list[Request], context: Context
    ) -> tuple[list[_Outcome], list[Decided]]:
        state, receipts = self.journal.state, self.journal.receipts
        outcomes: list[_Outcome] = []
        decided: list[Decided] = []
        for decision, _, receipt, _ in requests:
            outcome: _Outcome = None
            if receipt is None or not receipts.has(receipt):
                try:
                    transition = decision(state, context)
                except Exception as failure:
                    outcome = failure
                else:
                    # A command that changes nothing still leaves a receipt, or a late repeat of
                    # it might change something.
                    if transition.events or receipt is not None:
                        state, outcome = transition.state, (transition, receipt)
                        decided.append(outcome)
            outcomes.append(outcome)
        return outcomes, decided

    def _show(self, requests: list[Request], outcomes: list[_Outcome], version: int) -> None:
        self.timekeeper.follow(is_own_change=True)
        for request, outcome in zip(requests, outcomes, strict=True):
            if isinstance(outcome, tuple):
                version += 1
                self._show_change(version, outcome[0])
                request.answer(None)
            else:
                request.answer(outcome)

    def _show_change(
        self, version: int, transition: Transition[Any], is_jump: bool = False
    ) -> None:
        try:
            self.audience.show(version, self.journal.venue, transition, is_jump)
        except Exception:
            # The change is stored, so it must not be refused. A snapshot puts each viewer right.
            log.exception("A change could not be shown.", extra={"room": self.code})
            self.audience.hang_up_all()

    async def _catch_up_and_commit(self, requests: list[Request]) -> None:
        for _ in range(MAX_CONFLICTS):
            for change in await self.journal.catch_up():
                if change.version == 0:
                    self.audience.dismiss_all("This room has expired.")
                self._show_change(*change)
            self.timekeeper.follow(is_own_change=False)
            if await self._commit(requests, is_current=True):
                return
        raise Refusal("unavailable", "This room is very busy. Trying again should work.")

    def _next_batch(self) -> list[Request]:
        waiting, size = self._waiting, 1
        while size < len(waiting) and size < MAX_BATCH and not waiting[size].reads_audience:
            size += 1
        self._waiting = waiting[size:]
        return waiting[:size]

    def _give_up(self, failure: Unreadable) -> None:
        log.error("A room cannot be read.", extra={"room": self.code})
        if isinstance(failure, TooNew):
            self.node.set_aside(self.code)
            self.audience.hang_up_all()  # They reconnect, and may find a newer node.
        else:
            self.audience.dismiss_all(failure.message)
        self.journal.forget()
        self.timekeeper.stop()
