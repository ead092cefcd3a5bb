"""Applies the limits to commands about challenges, and passes them to the handler."""

from dataclasses import dataclass
from functools import partial

from euchre_protocol.challenge import AskBoard, ChallengeCommand, Compare, SignBoard
from euchre_protocol.codec import encode
from euchre_protocol.commands import Create
from euchre_sentences import Sentence
from euchre_server.challenges.challenge import Challenge, day_of, not_found, read_challenge
from euchre_server.challenges.handler import ChallengeHandler
from euchre_server.gateway.guard import Guard
from euchre_server.gateway.passphrase import Lock
from euchre_server.hosting.viewer import Viewer
from euchre_server.venue.refusal import Refusal


@dataclass
class ChallengeEndpoint:
    handler: ChallengeHandler
    guard: Guard
    lock: Lock

    async def create(self, command: Create, viewer: Viewer, address: str, rooms: int) -> None:
        """Begins or resumes an attempt. Only beginning counts against the limit on `rooms`."""
        assert command.challenge is not None
        if command.night is not None or (command.settings and command.settings.listed):
            raise Refusal("wrong_kind_of_room", Sentence("refusal-challenge-alone"))
        if command.challenge.strip().lower() == "new":
            self.lock.check(viewer)
            self.guard.check_new_room(address, rooms)
            await self.handler.begin(await self.handler.make(viewer, command), viewer, command)
            return
        challenge = await self._find(command.challenge, viewer, address)
        if room := await self.handler.room_of(challenge.code, viewer):
            await self.handler.resume(room, viewer)
        else:
            self.guard.check_new_room(address, rooms)
            await self.handler.begin(challenge, viewer, command)

    async def answer(self, command: ChallengeCommand, viewer: Viewer, address: str) -> None:
        challenge = await self._find(command.challenge, viewer, address)
        match command:
            case AskBoard():
                viewer.send(encode(await self.handler.board(challenge, viewer, command.id)))
            case SignBoard():
                await self.handler.sign(challenge, viewer, command)
            case Compare():
                admit = partial(self.guard.admits_analysis, address)
                viewer.send(encode(await self.handler.compare(challenge, viewer, command, admit)))

    async def _find(self, typed: str, viewer: Viewer, address: str) -> Challenge:
        """Finds a challenge. Guessing codes is limited, and a date needs the passphrase."""
        if (code := read_challenge(typed)) is None:
            raise not_found()
        if day_of(code) is not None:
            self.lock.check(viewer)
        elif not self.guard.may_guess(address) and not await self.handler.room_of(code, viewer):
            raise Refusal("rate_limited", Sentence("refusal-wrong-codes"))
        try:
            return await self.handler.find(code)
        except Refusal as refusal:
            if refusal.code == "challenge_not_found":
                self.guard.guessed_wrong(address)
            raise
