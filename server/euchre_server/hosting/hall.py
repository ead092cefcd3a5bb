"""All the rooms on this node: the gateway's one way in."""

from euchre_protocol import codes
from euchre_protocol.commands import Create, Join, Leave, NightCommand, RoomCommand
from euchre_server.hosting import venues
from euchre_server.hosting.audience import Viewer
from euchre_server.hosting.node import Node
from euchre_server.hosting.receipts import digest_of
from euchre_server.hosting.table import Decision, Table, not_in_room
from euchre_server.hosting.venues import Venue
from euchre_server.nights.events import Event
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.transcript import Transcript

REPEATED_CREATE_WINDOW = 10 * 60 * 1000


class _CodeTaken(Refusal):
    pass


def room_not_found() -> Refusal:
    return Refusal("room_not_found", "There is no table with that code. It may have expired.")


class Hall:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.tables: dict[str, Table] = {}

    def table(self, code: str) -> Table:
        if code not in self.tables:
            self.tables[code] = Table(code, self.node)
        return self.tables[code]

    def table_of(self, viewer: Viewer) -> Table:
        if viewer.room is None:
            raise not_in_room()
        return self.tables[viewer.room]

    async def create(self, viewer: Viewer, command: Create, attempt: int = 0) -> None:
        node, guest = self.node, viewer.guest
        setup = venues.open_venue(guest, command, node.context())

        def opening(venue: Venue) -> list[Event]:
            people = venues.people_of(venue)
            if people.next_member == 0:
                return setup
            if people.find(guest.player) is None:
                raise _CodeTaken("code_taken", "Someone else has that room.")
            return venues.arrive(venue, guest, None, node.context())

        # There is no log yet to hold a receipt, so the claim leads a repeat to the same room.
        claim = f"{guest.player}:{digest_of(command)}:{attempt}"
        code = await node.store.claim(claim, codes.new_code(), REPEATED_CREATE_WINDOW)
        try:
            await self._enter(code, viewer, opening)
        except _CodeTaken:
            await self.create(viewer, command, attempt + 1)

    async def join(self, viewer: Viewer, command: Join, members_only: bool) -> None:
        """With `members_only`, a room that the viewer is not in looks like no room at all."""

        def arrival(venue: Venue) -> list[Event]:
            people = venues.people_of(venue)
            if people.next_member == 0 or (
                members_only and people.find(viewer.guest.player) is None
            ):
                raise room_not_found()
            return venues.arrive(venue, viewer.guest, command.move, self.node.context())

        code = codes.read_code(command.room)
        if code is None:
            raise room_not_found()
        await self._enter(code, viewer, arrival)

    async def submit(self, viewer: Viewer, command: RoomCommand | NightCommand) -> None:
        if viewer.room is None and type(command) is Leave:
            return  # A repeat: its receipt left with the member.
        await self.table_of(viewer).submit(viewer, command)

    async def transcript_of(self, viewer: Viewer) -> Transcript:
        match = (await self.table_of(viewer).room_in_view(viewer)).match
        if match is None:
            raise Refusal("no_game", "No game has been played here yet.")
        return match.transcript

    def disconnect(self, viewer: Viewer) -> None:
        if viewer.room is not None:
            self.tables[viewer.room].exit(viewer)

    def forget_if_idle(self, code: str) -> None:
        if code in self.tables and self.tables[code].is_idle:
            del self.tables[code]

    async def _enter(self, code: str, viewer: Viewer, arrival: Decision) -> None:
        """A refusal leaves the viewer in the room that they were in."""
        previous = self.tables.get(viewer.room or "")
        table = self.table(code)
        try:
            await table.enter(viewer, arrival)
        finally:
            self.forget_if_idle(code)
        if previous is not None and previous is not table:
            previous.exit(viewer)
        if set(venues.room_at(table.journal.venue, None).settings.bots) != {"casual"}:
            self.node.bots.warm_up()
