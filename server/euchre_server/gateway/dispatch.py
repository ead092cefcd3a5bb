"""Takes each command past its limits, to the part of the server that carries it out."""

from collections.abc import Awaitable
from dataclasses import dataclass
from typing import cast

from euchre_protocol import commands as c
from euchre_protocol.codec import encode
from euchre_protocol.replies import Advice, Pong, Welcome
from euchre_protocol.review import ReviewCommand
from euchre_protocol.vocabulary import PROTOCOL, Command
from euchre_server.gateway.guard import Guard
from euchre_server.hosting.audience import Viewer
from euchre_server.hosting.hall import Hall
from euchre_server.review.desk import ReviewDesk
from euchre_server.rooms.refusal import Refusal


@dataclass
class Dispatch:
    hall: Hall
    review: ReviewDesk
    guard: Guard
    build: str
    public_url: str | None

    def welcome(self, token: str) -> Welcome:
        now = self.hall.node.clock()
        return Welcome(
            protocol=PROTOCOL, token=token, public_url=self.public_url, build=self.build, time=now
        )

    def pong(self, viewer: Viewer) -> Pong:
        node = self.hall.node
        version = self.hall.table_of(viewer).audience.version_for(viewer) if viewer.room else None
        return Pong(version=version, available=node.available, time=node.clock())

    def perform(self, viewer: Viewer, command: Command, address: str) -> Awaitable[None]:
        hall = self.hall
        match command:
            case c.Act():
                return hall.table_of(viewer).submit(viewer, command)
            case c.Create():
                self.guard.check_new_room(address, len(hall.tables))
                return hall.create(viewer, command)
            case c.Join():
                return self._join(viewer, command, address)
            case c.Hint():
                return self._hint(viewer, command)
            case _ if isinstance(command, ReviewCommand):
                return self.review.answer(command, viewer, address)
            case c.Chat() | c.React():
                self.guard.check_chat(viewer.guest.link, viewer.room)
        return hall.submit(viewer, cast(c.RoomCommand | c.NightCommand, command))

    def disconnect(self, viewer: Viewer) -> None:
        self.hall.disconnect(viewer)
        self.review.disconnect(viewer)

    async def _join(self, viewer: Viewer, command: c.Join, address: str) -> None:
        """One guesser must not lock a whole club out of the rooms that they are already in."""
        may_guess = self.guard.may_guess(address)
        try:
            await self.hall.join(viewer, command, members_only=not may_guess)
        except Refusal as refusal:
            if refusal.code != "room_not_found":
                raise
            if not may_guess:
                message = "Too many wrong room codes from your network. Wait a minute."
                raise Refusal("rate_limited", message) from None
            self.guard.guessed_wrong(address)
            raise

    async def _hint(self, viewer: Viewer, command: c.Hint) -> None:
        turn, choice = await self.hall.table_of(viewer).hint(viewer)
        advice = Advice(id=command.id, turn=turn, action=str(choice.action), reason=choice.reason)
        viewer.send(encode(advice))
