"""This node's copy of one room's log. It changes only by what the store has already accepted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from euchre_server.hosting import records, venues
from euchre_server.hosting.node import Node
from euchre_server.hosting.receipts import Receipt, Receipts
from euchre_server.hosting.records import Checkpoint, Record
from euchre_server.hosting.venues import Told, Venue
from euchre_server.nights.events import Event
from euchre_server.rooms.deadlines import Deadline
from euchre_server.rooms.people import People
from euchre_server.rooms.room import Room
from euchre_server.store import Append

CHECKPOINT_EVERY = 64  # Records, for each table.
_EMPTY: Venue = Room()


class Change(NamedTuple):
    version: int
    venue: Venue
    events: Sequence[Event] = ()
    told: list[Told] | None = None  # None if it is not the step after the last change.


class Journal:
    def __init__(self, code: str, node: Node, on_change: Callable[[Change], None]) -> None:
        self.code = code
        self.version = 0  # Until the room is loaded, and if there is no such room.
        self.venue = _EMPTY
        self.deadline: Deadline | None = None
        self.receipts = Receipts()
        self.confirmed_at = 0  # When this copy was last known to be current.
        self._node = node
        self._on_change = on_change
        self._epoch: int | None = None
        self._trimmed_at = 0

    @property
    def people(self) -> People:
        return venues.people_of(self.venue)

    @property
    def needs_reload(self) -> bool:
        """After an outage, a replica that lacks the last records may have taken over."""
        return self._epoch != self._node.epoch

    async def append(self, events: list[Event], receipt: Receipt | None) -> bool:
        """False if the log has moved on, in which case nothing happened."""
        node, version, now = self._node, self.version + 1, self._node.clock()
        change = _after(self.venue, version, events, now)
        deadline = venues.next_deadline(change.venue, node.policy)
        listeners = self.people.nodes | venues.people_of(change.venue).nodes
        checkpoint = self._checkpoint(change.venue, receipt) if self._time_to_trim() else None
        record = Record(records.FORMAT, version, now, events, receipt, checkpoint)
        entry = Append(
            self.code,
            version,
            records.encode(record),
            node.room_life,
            deadline.at if deadline else None,
            checkpoint is not None,
            [listener for listener in listeners if listener != node.name],
        )
        # Filed first, so that no crash leaves a link to nothing. The last card of a game is
        # forced, so the transcript is right even if this append turns out to have lost.
        for match in venues.matches_ended(self.venue, change.venue):
            await node.archive.save(match)
        if not await node.store.append(entry):
            return False
        self.confirmed_at = now
        self._adopt(change, record, deadline)
        return True

    async def catch_up(self) -> None:
        node, epoch, reloading = self._node, self._node.epoch, self.needs_reload
        tail = await node.store.read(self.code, 0 if reloading else self.version)
        if tail.version < 0:
            raise records.damaged()
        if tail.version < self.version and not reloading:  # It has expired, or was restored.
            self._epoch = None
            await self.catch_up()
            return
        log = [records.decode(stored) for stored in tail.records]
        if log and log[0].version == self.version + 1 and not reloading:
            for record in log:
                change = _replayed(self.venue, self.version, record)
                self._adopt(change, record, venues.next_deadline(change.venue, node.policy))
        elif log or reloading:
            self._rebuild(log)
        if self.version != tail.version:
            raise records.damaged()
        self._epoch, self.confirmed_at = epoch, node.clock()

    def _rebuild(self, log: list[Record]) -> None:
        version, venue, receipts = 0, _EMPTY, Receipts()
        for record in log:
            if record.checkpoint is not None:
                venue, receipts = record.checkpoint.venue, Receipts(record.checkpoint.receipts)
            else:
                venue = _replayed(venue, version, record).venue
                if record.receipt is not None:
                    receipts.add(*record.receipt)
            version = record.version
        self.receipts, self._trimmed_at = receipts, log[0].version if log else 0
        if (version, venue) != (self.version, self.venue):
            self._adopt(
                Change(version, venue), None, venues.next_deadline(venue, self._node.policy)
            )

    def _adopt(self, change: Change, record: Record | None, deadline: Deadline | None) -> None:
        self.version, self.venue, self.deadline = change.version, change.venue, deadline
        if record is not None and record.checkpoint is not None:
            self.receipts, self._trimmed_at = Receipts(record.checkpoint.receipts), record.version
        elif record is not None and record.receipt is not None:
            self.receipts.add(*record.receipt)
        self._on_change(change)

    def _time_to_trim(self) -> bool:
        return self.version - self._trimmed_at >= CHECKPOINT_EVERY * venues.table_count(self.venue)

    def _checkpoint(self, venue: Venue, receipt: Receipt | None) -> Checkpoint:
        kept = Receipts(
            {n: seen for n, seen in self.receipts.items() if n in venues.people_of(venue).members}
        )
        if receipt is not None:
            kept.add(*receipt)
        return Checkpoint(venue, kept)


def _after(venue: Venue, version: int, events: Sequence[Event], at: int) -> Change:
    told: list[Told] = []
    for event in events:
        venue, telling = venues.evolve(venue, event, at)
        told += telling
    return Change(version, venue, events, told)


def _replayed(venue: Venue, version: int, record: Record) -> Change:
    if record.version != version + 1:
        raise records.damaged()
    try:
        return _after(venue, record.version, record.events, record.at)
    except (ValueError, LookupError, AssertionError):
        raise records.damaged() from None
