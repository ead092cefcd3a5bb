"""Meets a room's deadlines: bots' turns, pauses and clocks. It only ever submits decisions.

Any number of nodes may try the same deadline, since the store lets only one of them append.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from euchre_server.hosting.clocks import uptime
from euchre_server.hosting.journal import Journal
from euchre_server.hosting.node import Node
from euchre_server.venue.context import Context
from euchre_server.venue.deadline import Alarm, Deadline
from euchre_server.venue.protocol import Transition

_Perform = Callable[[Callable[[Any, Context], Transition[Any]]], Awaitable[None]]
_HURRIED_FOR = 15_000  # Milliseconds: long enough for a few of each viewer's pings.


class Timekeeper:
    """Gives each deadline a task of its own, so the bots at a night's tables think side by side."""

    def __init__(self, node: Node, journal: Journal, perform: _Perform) -> None:
        self._node, self._journal, self._perform = node, journal, perform
        self._tasks: dict[Deadline, asyncio.Task[None]] = {}
        self._known: list[Deadline] = []
        self._hurried_until = 0

    @property
    def is_running(self) -> bool:
        return bool(self._tasks)

    @property
    def are_bots_hurried(self) -> bool:
        """Whether a cheaper level has lately made a bot's move in this room.

        It names no move, since only a bot that had a choice of cards is ever hurried.
        """
        return uptime() < self._hurried_until

    def follow(self, is_own_change: bool) -> None:
        """Starts timers for the deadlines that this node set, or for all if it is alone here."""
        known, deadlines = self._known, self._journal.deadlines
        if deadlines is known or not (deadlines or self._tasks):
            self._known = deadlines
            return
        self._known = deadlines
        for deadline in self._tasks.keys() - deadlines:
            self._tasks.pop(deadline).cancel()
        if is_own_change:
            is_alone = self._journal.room.people.nodes <= {self._node.name}
            self._start(deadlines if is_alone else set(deadlines).difference(known))

    def take_over(self) -> None:
        """Starts every timer of an overdue room, since the node that kept its time has gone."""
        self._start(self._journal.deadlines)

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def _start(self, deadlines: Iterable[Deadline]) -> None:
        for deadline in deadlines:
            if deadline not in self._tasks:
                self._tasks[deadline] = asyncio.create_task(self._keep(deadline))

    async def _keep(self, deadline: Deadline) -> None:
        """Runs until it is cancelled, which happens as soon as the deadline has gone."""
        try:
            while True:
                await self._meet(deadline)
        except Exception as failure:
            self._tasks.pop(deadline, None)
            self._node.report(failure, self._journal.code)

    async def _meet(self, deadline: Deadline) -> None:
        node, venue = self._node, self._journal.venue
        if not deadline.is_pause:
            await self._wait_until(deadline.at)
        # A bot thinks during its pause, so that its timing does not show whether it had a choice.
        question = venue.question_for(self._journal.state, deadline)
        move = await node.ask_bot(question, self._note_hurry) if question else None
        await self._wait_until(deadline.at)
        await self._journal.deliver_late(deadline)

        def decision(state: Any, context: Context) -> Transition[Any]:
            is_due = deadline in venue.deadlines(state, node.policy)
            if not is_due or venue.question_for(state, deadline) != question:
                return Transition(state)
            since = node.steady_since()
            steady_since = context.now if since is None else self._journal.clock.at_uptime(since)
            return venue.meet(state, Alarm(deadline, move, steady_since), context)

        await self._perform(decision)

    def _note_hurry(self) -> None:
        self._hurried_until = uptime() + _HURRIED_FOR

    async def _wait_until(self, moment: int) -> None:
        while (wait := moment - self._journal.clock.now()) > 0:
            await asyncio.sleep(wait / 1000)
