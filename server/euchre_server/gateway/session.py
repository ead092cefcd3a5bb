"""One connection, from its hello to its close. Its messages are answered in the order sent."""

import asyncio
import logging
import time
from typing import cast

from websockets.frames import CloseCode

from euchre_protocol import commands as c
from euchre_protocol.codec import BadMessage, decode_client, encode, encode_fields
from euchre_protocol.replies import Advice, Error, Pong, Welcome
from euchre_protocol.vocabulary import PROTOCOL, Command
from euchre_server.gateway.guard import Guard
from euchre_server.gateway.identity import player_of, token_for
from euchre_server.gateway.socket import Socket
from euchre_server.hosting.audience import Viewer
from euchre_server.hosting.hall import Hall
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.people import Link
from euchre_server.rooms.refusal import Refusal
from euchre_server.store import StoreUnavailable

log = logging.getLogger(__name__)


class Session:
    def __init__(self, socket: Socket, address: str, link: Link, hall: Hall, guard: Guard) -> None:
        self._socket = socket
        self._address = address
        self._link = link
        self._hall = hall
        self._guard = guard

    async def run(self, public_url: str | None, build: str) -> None:
        try:
            with self._guard.connection_from(self._address):
                hello = await self._await_hello()
                token = token_for(hello.token)
                welcome = Welcome(
                    protocol=PROTOCOL,
                    token=token,
                    public_url=public_url,
                    build=build,
                    time=self._hall.node.clock(),
                )
                self._socket.post(encode(welcome))
                guest = Guest(player_of(token), hello.name or "", self._link)
                del hello, welcome  # This frame lives as long as the connection.
                await self._converse(Viewer(guest, self._socket.post))
        except Refusal as refusal:
            self._refuse(None, refusal.code, refusal.message)
            await self._socket.close(CloseCode.POLICY_VIOLATION, refusal.code)

    async def _await_hello(self) -> c.Hello:
        try:
            async with asyncio.timeout(self._guard.limits.hello_seconds):
                while type(message := self._read(await self._socket.recv())) is not c.Hello:
                    if message is not None:
                        command_id = getattr(message, "id", None)
                        self._refuse(
                            command_id, "hello_first", "Send `hello` before anything else."
                        )
        except TimeoutError:
            raise Refusal("hello_timeout", "No `hello` came in time.") from None
        if message.protocol != PROTOCOL:
            raise Refusal("unsupported_protocol", f"This server speaks protocol {PROTOCOL} only.")
        return message

    async def _converse(self, viewer: Viewer) -> None:
        try:
            while True:
                match self._read(await self._socket.recv()):
                    case None:
                        pass
                    case Command() as command:
                        await self._answer(viewer, command)
                    case c.Ping():
                        self._pong(viewer)
                    case c.Hello():
                        self._refuse(None, "already_welcomed", "Send `hello` only once.")
        finally:
            self._hall.disconnect(viewer)

    def _read(self, frame: bytes | str) -> c.ClientMessage | None:
        """The message in a frame, or None if it has been refused."""
        limits, admitted = self._guard.limits, self._guard.admits_message(self._link)
        if not admitted and not self._guard.tolerates_excess(self._link):
            raise Refusal("rate_limited", "Far too many messages. This connection is closed.")
        try:
            if len(frame) > limits.max_frame_bytes:
                raise BadMessage(
                    "too_large", f"Send at most {limits.max_frame_bytes} bytes at once."
                )
            message = decode_client(frame, limits.max_nesting)
        except BadMessage as bad:
            self._refuse(bad.command_id, bad.code, bad.message)
            return None
        if not admitted:
            self._refuse(getattr(message, "id", None), "rate_limited", "Too fast. Wait a moment.")
            return None
        return message

    async def _answer(self, viewer: Viewer, command: Command) -> None:
        node, started = self._hall.node, time.perf_counter()
        try:
            await self._perform(viewer, command)
        except Refusal as refusal:
            self._refuse(command.id, refusal.code, refusal.message)
        except StoreUnavailable as failure:
            node.store_failed(failure)
            self._refuse(command.id, "unavailable", "The game cannot be saved just now. Hold on.")
        except Exception:
            log.exception("A command failed.", extra={"command": type(command).__name__})
            self._refuse(command.id, "unavailable", "Something went wrong on the server.")
        else:
            self._socket.post(encode_fields({"type": "ack", "id": command.id}))
            node.metrics.commands.observe(time.perf_counter() - started)
        self._socket.flush()

    async def _perform(self, viewer: Viewer, command: Command) -> None:
        hall = self._hall
        match command:
            case c.Act():
                self._socket.hold()
                await hall.submit(viewer, command)
            case c.Create():
                self._guard.check_new_room(self._address, len(hall.tables))
                await hall.create(viewer, command)
            case c.Join():
                await self._join(viewer, command)
            case c.Hint():
                turn, choice = await hall.table_of(viewer).hint(viewer)
                action, reason = str(choice.action), choice.reason
                viewer.send(encode(Advice(id=command.id, turn=turn, action=action, reason=reason)))
            case c.Chat() | c.React():
                self._guard.check_chat(self._link, viewer.room)
                await hall.submit(viewer, command)
            case _:
                await hall.submit(viewer, cast(c.RoomCommand | c.NightCommand, command))

    async def _join(self, viewer: Viewer, command: c.Join) -> None:
        """One guesser must not lock a whole club out of the rooms that they are already in."""
        may_guess = self._guard.may_guess(self._address)
        try:
            await self._hall.join(viewer, command, members_only=not may_guess)
        except Refusal as refusal:
            if refusal.code != "room_not_found":
                raise
            if not may_guess:
                message = "Too many wrong room codes from your network. Wait a minute."
                raise Refusal("rate_limited", message) from None
            self._guard.guessed_wrong(self._address)
            raise

    def _pong(self, viewer: Viewer) -> None:
        node = self._hall.node
        version = self._hall.table_of(viewer).audience.version_for(viewer) if viewer.room else None
        viewer.send(encode(Pong(version=version, available=node.available, time=node.clock())))

    def _refuse(self, command_id: str | None, code: str, message: str) -> None:
        self._hall.node.metrics.refusals.labels(code).inc()
        error = Error(code=code, message=message)
        if command_id is not None:
            error = error.model_copy(update={"id": command_id})
        self._socket.post(encode(error))
