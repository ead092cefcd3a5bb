"""All the rooms on this node: the gateway's one way in."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from euchre_protocol import codes
from euchre_protocol.commands import Create, Join
from euchre_protocol.room_commands import Leave
from euchre_protocol.vocabulary import Command
from euchre_sentences import Sentence
from euchre_server.bots import Choice, Position
from euchre_server.formats.records import Receipt
from euchre_server.hosting.attendance import sync_presence
from euchre_server.hosting.clocks import uptime
from euchre_server.hosting.costs import A_HINT, OF_PLAY, charged_to
from euchre_server.hosting.hints import note_hint
from euchre_server.hosting.hosted_room import Decision, HostedRoom, Request
from euchre_server.hosting.node import Node, position_in
from euchre_server.hosting.receipts import digest_of
from euchre_server.hosting.viewer import Answer, Viewer
from euchre_server.venue.context import Context
from euchre_server.venue.protocol import RoomState, State, Transition
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Transcript

REPEATED_CREATE_WINDOW = 10 * 60 * 1000
KEPT_AFTER_A_VISIT = 15_000

Opening = Callable[[Context], Transition[Any]]  # Decides a room's first record.


class _CodeTaken(Refusal):
    pass


def room_not_found() -> Refusal:
    return Refusal("room_not_found", Sentence("refusal-room-not-found"))


def not_in_room() -> Refusal:
    return Refusal("not_in_room", Sentence("refusal-not-in-room"))


class RoomRouter:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.rooms: dict[str, HostedRoom] = {}

    def room(self, code: str) -> HostedRoom:
        if code not in self.rooms:
            self.rooms[code] = HostedRoom(code, self.node)
        return self.rooms[code]

    def room_of(self, viewer: Viewer) -> HostedRoom:
        if viewer.room is None:
            raise not_in_room()
        return self.rooms[viewer.room]

    async def create(self, viewer: Viewer, command: Create) -> None:
        def opening(context: Context) -> Transition[Any]:
            venues = self.node.venues.values()
            return next(filter(None, (v.open(viewer.guest, command, context) for v in venues)))

        await self.open_once(viewer, digest_of(command), REPEATED_CREATE_WINDOW, opening)

    async def open_once(
        self, viewer: Viewer, name: str, keep_for: int, opening: Opening, tries: int = 0
    ) -> str:
        """Opens a room, and returns its code. For `keep_for`, this `name` finds that room again."""
        node, guest = self.node, viewer.guest

        def arrival(state: State, context: Context) -> Transition[Any]:
            if state.people.next_member == 0:
                return opening(context)
            if state.people.find(guest.player) is None:
                raise _CodeTaken("code_taken", Sentence("refusal-room-taken"))
            return node.venue_of(state).arrive(state, guest, context)

        code = await node.store.claim(f"{guest.player}:{name}:{tries}", codes.new_code(), keep_for)
        try:
            await self._enter(code, viewer, arrival)
        except _CodeTaken:
            return await self.open_once(viewer, name, keep_for, opening, tries + 1)
        return code

    async def join(
        self, viewer: Viewer, command: Join, members_only: bool, address_made: int = 0
    ) -> None:
        """Enters a room. With `members_only`, one that the viewer is not in looks like no room."""
        guest = viewer.guest._replace(is_resuming=command.resume, address_made=address_made)
        code = codes.read_code(command.room)
        if code is None:
            raise room_not_found()

        def arrival(state: State, context: Context) -> Transition[Any]:
            is_member = state.people.find(guest.player) is not None
            if viewer.room == code and not is_member:
                return Transition(state)  # Someone in the crowd wants a fresh snapshot.
            if state.people.next_member == 0 or (members_only and not is_member):
                raise room_not_found()
            return self.node.venue_of(state).arrive(state, guest, context)

        await self._enter(code, viewer, arrival)

    def submit(self, viewer: Viewer, command: Command, answer: Answer) -> None:
        if viewer.room is None and type(command) is Leave:
            answer(None)  # A repeat. The first one's receipt went when the member did.
            return
        room, sender = self.room_of(viewer), viewer.member
        if room.audience.crowd:
            self._name_those_involved(room, sender, getattr(command, "member", sender))
        payer = None if type(command) in OF_PLAY else viewer
        decision = partial(self._decide, viewer, sender, command)
        room.submit(Request(decision, answer, Receipt(sender, digest_of(command)), payer))

    async def visit(self, code: str, payer: Viewer | None = None) -> HostedRoom:
        """Returns a room, read up to date, for work that is done without entering it.

        Its journal's version is 0 if there is no such room.
        """
        room = self.room(code)
        reading_before = room.journal.seconds_reading
        try:
            await room.refresh()
        finally:
            if payer is not None:
                payer.connection.charge(room.journal.seconds_reading - reading_before)
            if room.journal.version:
                room.wanted_until = uptime() + KEPT_AFTER_A_VISIT
            self.drop_if_idle(code)
        return room

    async def hint(self, viewer: Viewer) -> tuple[int, Choice]:
        viewer.connection.charge(A_HINT)
        journal = (await self._refreshed(viewer)).journal
        question = journal.venue.hint_for(journal.state, viewer.member)
        node, position = self.node, position_in(question)
        noting = note_hint(node.store, journal.code, position, node.room_life)
        choice, _ = await asyncio.gather(node.bots.hint(position), noting)
        return question.turn, choice

    async def position(self, viewer: Viewer) -> tuple[int, Position]:
        journal = (await self._refreshed(viewer)).journal
        question = journal.venue.position_for(journal.state, viewer.member)
        return question.turn, position_in(question)

    async def transcript_of(self, viewer: Viewer, table: int | None = None) -> Transcript:
        journal = (await self._refreshed(viewer)).journal
        return journal.venue.transcript_for(journal.state, viewer.member, table)

    def time_for(self, viewer: Viewer) -> int:
        """Returns the time by the clock that the deadlines in this viewer's view follow."""
        return self.room_of(viewer).journal.clock.now() if viewer.room else self.node.clock()

    def disconnect(self, viewer: Viewer) -> None:
        if viewer.room is not None:
            self._exit(self.rooms[viewer.room], viewer)

    def drop_if_idle(self, code: str) -> None:
        if code in self.rooms and self.rooms[code].is_idle:
            del self.rooms[code]

    def _decide(
        self, viewer: Viewer, sender: int, command: Command, state: RoomState, context: Context
    ) -> Transition[Any]:
        member, link = state.people.members.get(sender), viewer.guest.link
        # The sender may have been removed, or replaced, while the command waited.
        if member is None or viewer.room is None or member.link not in (link, None):
            raise not_in_room()
        venue = self.node.venues[state.kind]
        if type(command) in OF_PLAY:
            return venue.decide(state, sender, command, context)
        viewer.connection.check_budget()
        with charged_to(viewer):
            return venue.decide(state, sender, command, context)

    async def _refreshed(self, viewer: Viewer) -> HostedRoom:
        await self.room_of(viewer).refresh()
        return self.room_of(viewer)

    async def _enter(self, code: str, viewer: Viewer, arrival: Decision) -> None:
        """Moves the viewer into a room. A refusal leaves them in the room that they were in."""
        viewer.connection.check_budget(is_entering=viewer.room is None)
        room, member = self.room(code), viewer.member
        reading_before = room.journal.seconds_reading

        def decision(state: State, context: Context) -> Transition[Any]:
            nonlocal member
            # A node that wakes from a freeze reads joins whose senders have long gone elsewhere.
            if not viewer.connection.is_open():
                raise not_in_room()
            viewer.connection.check_budget(is_entering=viewer.room is None)
            with charged_to(viewer):
                transition = arrival(state, context)
            people = transition.state.people
            if (found := people.find(viewer.guest.player)) is not None:
                member = found
            else:
                member = people.next_member - 1 if transition.events else viewer.member
            return transition

        def admit() -> None:
            # Leave the old room first, while the viewer still has their number there.
            if viewer.room is not None and viewer.room != code:
                self._exit(self.rooms[viewer.room], viewer)
            with charged_to(viewer):
                room.audience.admit(viewer, member)

        # Whether the viewer is still in this room depends on all that is queued ahead of them.
        reads_audience = viewer.room == code
        try:
            await room.perform(decision, admit, viewer, reads_audience)
        finally:
            viewer.connection.charge(room.journal.seconds_reading - reading_before)
            if room.journal.version == 0:  # A real room is kept until the next sweep.
                self.drop_if_idle(code)
        if set(room.journal.venue.bot_levels(room.journal.state)) - {"casual"}:
            self.node.bots.warm_up()

    def _exit(self, room: HostedRoom, viewer: Viewer) -> None:
        is_in_crowd = room.audience.crowd.get(viewer.guest.player) is viewer
        room.audience.release(viewer)
        if not is_in_crowd:  # The crowd is counted once a second.
            sync_presence(room)

    def _name_those_involved(self, room: HostedRoom, *numbers: int | None) -> None:
        """Makes members of those in the crowd who have sent a command, or whom it names."""
        members = room.journal.state.people.members
        if any(number is not None and number not in members for number in numbers):
            sync_presence(room, to_name=numbers)
