"""This node's copy of one room's log. It changes only by what the store has already accepted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from euchre_protocol.events import TableEvent
from euchre_server.hosting import records
from euchre_server.hosting.node import Node
from euchre_server.hosting.receipts import Receipt, Receipts
from euchre_server.hosting.records import Checkpoint, Record
from euchre_server.rooms.deadlines import Deadline, next_deadline
from euchre_server.rooms.events import Event
from euchre_server.rooms.evolve import evolve
from euchre_server.rooms.narration import narrate
from euchre_server.rooms.room import Room
from euchre_server.store import Append

CHECKPOINT_EVERY = 64
_EMPTY = Room()


class Change(NamedTuple):
    version: int
    room: Room
    events: Sequence[Event] = ()
    told: list[TableEvent] | None = None  # None if it is not the step after the last change.


class Journal:
    def __init__(self, code: str, node: Node, on_change: Callable[[Change], None]) -> None:
        self.code = code
        self.version = 0  # Until the room is loaded, and if there is no such room.
        self.room = _EMPTY
        self.deadline: Deadline | None = None
        self.receipts = Receipts()
        self.confirmed_at = 0  # When this copy was last known to be current.
        self._node = node
        self._on_change = on_change
        self._epoch: int | None = None

    @property
    def needs_reload(self) -> bool:
        """After an outage, a replica that lacks the last records may have taken over."""
        return self._epoch != self._node.epoch

    async def append(self, events: list[Event], receipt: Receipt | None) -> bool:
        """False if the log has moved on, in which case nothing happened."""
        node, version, now = self._node, self.version + 1, self._node.clock()
        change = _after(self.room, version, events, now)
        deadline = next_deadline(change.room, node.policy)
        checkpoint = self._checkpoint(change.room, receipt) if self._time_to_trim() else None
        record = Record(records.FORMAT, version, now, events, receipt, checkpoint)
        entry = Append(
            self.code,
            version,
            records.encode(record),
            node.room_life,
            deadline.at if deadline else None,
            checkpoint is not None,
            (self.room.people.nodes | change.room.people.nodes) - {node.name},
        )
        if not await node.store.append(entry):
            return False
        self.confirmed_at = now
        self._adopt(change, record, deadline)
        return True

    async def catch_up(self) -> None:
        node, epoch, reloading = self._node, self._node.epoch, self.needs_reload
        tail = await node.store.read(self.code, 0 if reloading else self.version)
        if tail.version < self.version and not reloading:
            self._epoch = None
            return await self.catch_up()
        log = [records.decode(stored) for stored in tail.records]
        if log and log[0].version == self.version + 1 and not reloading:
            for record in log:
                change = _replayed(self.room, self.version, record)
                self._adopt(change, record, next_deadline(change.room, node.policy))
        elif log or reloading:
            self._rebuild(log)
        if self.version != tail.version:
            raise records.damaged()
        self._epoch, self.confirmed_at = epoch, node.clock()
        return None

    def _rebuild(self, log: list[Record]) -> None:
        version, room, receipts = 0, _EMPTY, Receipts()
        for record in log:
            if record.checkpoint is not None:
                room, receipts = record.checkpoint.room, Receipts(record.checkpoint.receipts)
            else:
                room = _replayed(room, version, record).room
                if record.receipt is not None:
                    receipts.add(*record.receipt)
            version = record.version
        self.receipts = receipts
        if (version, room) != (self.version, self.room):
            self._adopt(Change(version, room), None, next_deadline(room, self._node.policy))

    def _adopt(self, change: Change, record: Record | None, deadline: Deadline | None) -> None:
        self.version, self.room, self.deadline = change.version, change.room, deadline
        if record is not None and record.checkpoint is not None:
            self.receipts = Receipts(record.checkpoint.receipts)
        elif record is not None and record.receipt is not None:
            self.receipts.add(*record.receipt)
        self._on_change(change)

    def _time_to_trim(self) -> bool:
        return (self.version + 1) % CHECKPOINT_EVERY == 0

    def _checkpoint(self, room: Room, receipt: Receipt | None) -> Checkpoint:
        kept = Receipts({n: seen for n, seen in self.receipts.items() if n in room.people.members})
        if receipt is not None:
            kept.add(*receipt)
        return Checkpoint(room, kept)


def _after(room: Room, version: int, events: Sequence[Event], at: int) -> Change:
    told: list[TableEvent] = []
    for event in events:
        before, room = room, evolve(room, event, at)
        told += narrate(before, event, room)
    return Change(version, room, events, told)


def _replayed(room: Room, version: int, record: Record) -> Change:
    if record.version != version + 1:
        raise records.damaged()
    try:
        return _after(room, record.version, record.events, record.at)
    except (ValueError, LookupError, AssertionError):
        raise records.damaged() from None
