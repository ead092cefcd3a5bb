"""One room, live on this node. Every change takes the same path: decide, store, then show."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from euchre_protocol.commands import NightCommand, RoomCommand
from euchre_server.bots import Choice, Position
from euchre_server.engine import Game, Observation, observe
from euchre_server.hosting import venues
from euchre_server.hosting.audience import Audience, Viewer
from euchre_server.hosting.journal import Change, Journal
from euchre_server.hosting.node import Node
from euchre_server.hosting.presence import corrections
from euchre_server.hosting.receipts import Receipt, digest_of
from euchre_server.hosting.records import Unreadable
from euchre_server.hosting.venues import Venue
from euchre_server.nights.events import Event
from euchre_server.rooms import play
from euchre_server.rooms.deadlines import Duty
from euchre_server.rooms.events import ClockRestarted
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.room import Room
from euchre_server.store import StoreUnavailable

Decision = Callable[[Venue], list[Event]]
MAX_CONFLICTS = 100

log = logging.getLogger(__name__)


def not_in_room() -> Refusal:
    return Refusal("not_in_room", "This connection is not in a room. Join one first.")


class Table:
    def __init__(self, code: str, node: Node) -> None:
        self.audience = Audience(code, node.policy)
        self.journal = Journal(code, node, self._changed)
        self._node = node
        self._queue = asyncio.Lock()  # First come, first served.
        self._in_use = 0
        self._timer: asyncio.TimerHandle | None = None
        self._waking = False
        self._announced = 0

    @property
    def is_idle(self) -> bool:
        """Nothing here needs this node, so it may forget the room."""
        claimed = self._node.name in self.journal.people.nodes
        return not (self._in_use or self._timer or self.audience.viewers or claimed)

    @property
    def is_busy(self) -> bool:
        return self._in_use > 0

    async def enter(self, viewer: Viewer, arrival: Decision) -> None:
        def decision(venue: Venue) -> list[Event]:
            # A node that wakes from a freeze reads joins whose senders have long gone elsewhere.
            if not viewer.line.is_open():
                raise not_in_room()
            return arrival(venue)

        await self._commit(decision)
        member = self.journal.people.find(viewer.guest.player)
        assert member is not None
        self.audience.admit(viewer, member)

    def exit(self, viewer: Viewer) -> None:
        self.audience.release(viewer)
        self.in_background(self.correct_presence())

    def submit(self, viewer: Viewer, command: RoomCommand | NightCommand) -> Awaitable[None]:
        def decision(venue: Venue) -> list[Event]:
            if viewer not in self.audience.viewers:  # It may have been replaced while it queued.
                raise not_in_room()
            return venues.decide(venue, viewer.member, command, self._node.context())

        return self._commit(decision, Receipt(viewer.member, digest_of(command)))

    async def hint(self, viewer: Viewer) -> tuple[int, Choice]:
        room = await self.room_in_view(viewer)
        return room.turn, await self._ask_bot("expert", *play.hint_for(room, viewer.member))

    async def room_in_view(self, viewer: Viewer) -> Room:
        await self.refresh()
        if viewer not in self.audience.viewers:
            raise not_in_room()
        return venues.room_at(self.journal.venue, self.audience.viewers[viewer])

    async def refresh(self) -> None:
        await self._commit(lambda _: [])

    def announced(self, version: int) -> None:
        """Another node has appended. One read serves any number of announcements."""
        reading, self._announced = self._announced > 0, max(self._announced, version)
        if not reading:
            self.in_background(self._read_announced())

    async def correct_presence(self) -> None:
        dead = await self._node.dead_among(self.journal.people.nodes)
        viewers, here = self.audience.viewers, self._node.name
        await self._commit(lambda _: corrections(self.journal.people, viewers, here, dead))

    async def wake(self) -> None:
        """Does what is overdue. Any number of nodes may try: the store lets one of them."""
        if self._waking:
            return
        self._waking = True
        try:
            await self._meet_deadline()
        finally:
            self._waking = False
        self._set_timer()

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        self._in_use += 1
        self._node.spawn(self._unattended(work))

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    async def _commit(self, decision: Decision, receipt: Receipt | None = None) -> None:
        self._in_use += 1
        try:
            async with self._queue:
                await self._decide_and_store(decision, receipt)
        except Unreadable as failure:
            log.error("A room cannot be read.", extra={"room": self.journal.code})
            self.audience.dismiss_all(failure.message)
            self.journal = Journal(self.journal.code, self._node, self._changed)
            self.stop()
            raise
        finally:
            self._in_use -= 1

    async def _decide_and_store(self, decision: Decision, receipt: Receipt | None) -> None:
        journal = self.journal
        # The first try trusts the cache, since a successful append proves it right.
        if not journal.needs_reload:
            try:
                if await self._try(decision, receipt, is_current=False):
                    return
            except Refusal:
                pass  # It stands only after a look at the log.
        for _ in range(MAX_CONFLICTS):
            await journal.catch_up()
            if await self._try(decision, receipt, is_current=True):
                return
        raise Refusal("unavailable", "This room is very busy. Trying again should work.")

    async def _try(self, decision: Decision, receipt: Receipt | None, is_current: bool) -> bool:
        journal = self.journal
        if receipt is not None and journal.receipts.has(receipt):
            return True
        events = decision(journal.venue)
        # A command that changes nothing still leaves its receipt, lest a late repeat take effect.
        if not events and receipt is None:
            return is_current
        if not await journal.append(events, receipt):
            self._node.metrics.conflicts.inc()
            return False
        self._set_timer()
        return True

    def _changed(self, change: Change) -> None:
        self.stop()  # Whichever node made the change keeps the time.
        if change.version == 0:
            self.audience.dismiss_all("This room has expired.")
        self.audience.show(change)

    async def _read_announced(self) -> None:
        try:
            read_for = 0
            while self._announced > max(read_for, self.journal.version):
                read_for = self._announced
                await self.refresh()
        finally:
            self._announced = 0

    def _set_timer(self) -> None:
        self.stop()
        if (deadline := self.journal.deadline) is not None:
            delay = (deadline.at - self._node.clock()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self.in_background(self.wake())

    async def _meet_deadline(self) -> None:
        node, deadline = self._node, self.journal.deadline
        if deadline is None or deadline.at > node.clock():
            return
        room, move = venues.room_at(self.journal.venue, deadline.table), None
        if deadline.duty in (Duty.BOT_MOVE, Duty.CLOCK):
            assert room.match is not None and room.to_act is not None
            game, level = room.match.game, room.settings.bots[room.to_act]
            move = str((await self._ask_bot(level, game, observe(game.deal, room.to_act))).action)

        def decision(venue: Venue) -> list[Event]:
            if self.journal.deadline != deadline:
                return []
            if venues.room_at(venue, deadline.table).match is not room.match:
                return []
            if deadline.duty is Duty.CLOCK and not node.is_steady_since(room.turn_started):
                return [ClockRestarted()]  # The player may not have been able to move.
            return venues.carry_out(venue, deadline, move, node.context())

        await self._commit(decision)

    async def _ask_bot(self, level: str, game: Game, seen: Observation) -> Choice:
        return await self._node.bots.choose(level, Position(seen, game.score, game.deals_played))

    async def _unattended(self, work: Coroutine[Any, Any, None]) -> None:
        """Nobody waits to hear of a failure here; the periodic checks try again."""
        try:
            await work
        except StoreUnavailable as failure:
            self._node.store_failed(failure)
        except Refusal:
            pass
        except Exception:
            log.exception("Work on a room failed.", extra={"room": self.journal.code})
        finally:
            self._in_use -= 1
