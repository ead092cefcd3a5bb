"""Takes each command past its limits, to the part of the server that carries it out."""

from collections.abc import Awaitable
from dataclasses import dataclass

from euchre_protocol import commands as c
from euchre_protocol.codec import encode, encode_fields
from euchre_protocol.replies import Advice, Welcome
from euchre_protocol.review import ReviewCommand
from euchre_protocol.vocabulary import PROTOCOL, Command
from euchre_server.gateway.guard import Guard
from euchre_server.hosting.hall import Hall
from euchre_server.hosting.viewer import Answer, Viewer
from euchre_server.review.desk import ReviewDesk
from euchre_server.venue.refusal import Refusal

_OF_PLAY = (c.Act, c.Contribute)  # Nearly every command, so they skip the tests below.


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

    def pong(self, viewer: Viewer) -> bytes:
        node = self.hall.node
        version = self.hall.room_of(viewer).audience.version_for(viewer) if viewer.room else None
        return encode_fields(
            {"type": "pong", "version": version, "available": node.available, "time": node.clock()}
        )

    def perform(self, viewer: Viewer, command: Command, address: str, answer: Answer) -> None:
        """Either raises, or has `answer` called once, now or later."""
        hall, work = self.hall, None
        match command:
            case _ if type(command) in _OF_PLAY:
                pass
            case c.Create():
                self.guard.check_new_room(address, len(hall.rooms))
                work = hall.create(viewer, command)
            case c.Join():
                work = self._join(viewer, command, address)
            case c.Hint():
                work = self._hint(viewer, command)
            case _ if isinstance(command, ReviewCommand):
                work = self.review.answer(command, viewer, address)
            case c.Chat() | c.React():
                self.guard.check_chat(viewer.guest.link, viewer.room)
        if work is None:
            hall.submit(viewer, command, answer)
        else:
            hall.node.spawn(_answering(work, answer))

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
        turn, choice = await self.hall.hint(viewer)
        advice = Advice(id=command.id, turn=turn, action=str(choice.action), reason=choice.reason)
        viewer.send(encode(advice))


async def _answering(work: Awaitable[None], answer: Answer) -> None:
    try:
        await work
    except Exception as failure:
        answer(failure)
    else:
        answer(None)
