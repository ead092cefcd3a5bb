"""One connection, from its hello to its close. Its messages are answered in the order sent."""

import asyncio
import logging
import time
from functools import partial
from typing import cast

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode
from websockets.protocol import State

from euchre_protocol.codec import BadMessage, decode_client, encode, encode_fields
from euchre_protocol.commands import ClientMessage, Hello, Ping
from euchre_protocol.vocabulary import PROTOCOL, Command
from euchre_server.gateway.dispatch import Dispatch
from euchre_server.gateway.identity import player_of, token_for
from euchre_server.gateway.socket import Outbox
from euchre_server.hosting.audience import Viewer
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.people import Link
from euchre_server.rooms.refusal import Refusal
from euchre_server.store import StoreUnavailable

log = logging.getLogger(__name__)


class Session:
    def __init__(
        self, socket: ServerConnection, address: str, link: Link, outbox: Outbox, dispatch: Dispatch
    ) -> None:
        self._socket = socket
        self._address = address
        self._link = link
        self._outbox = outbox
        self._send = partial(outbox.post, socket)
        self._dispatch = dispatch
        self._guard = dispatch.guard
        self._node = dispatch.hall.node

    async def run(self) -> None:
        try:
            with self._guard.connection_from(self._address):
                await self._converse(self._welcome(await self._await_hello()))
        except Refusal as refusal:
            self._refuse(None, refusal.code, refusal.message)
            self._outbox.flush()
            await self._socket.close(CloseCode.POLICY_VIOLATION, refusal.code)

    def is_open(self) -> bool:
        return self._socket.state is State.OPEN

    def hang_up(self) -> None:
        self._node.spawn(self._socket.close(CloseCode.SERVICE_RESTART))

    async def _await_hello(self) -> Hello:
        try:
            async with asyncio.timeout(self._guard.limits.hello_seconds):
                while type(message := self._read(await self._socket.recv())) is not Hello:
                    if message is not None:
                        self._refuse(getattr(message, "id", None), "hello_first", "Say `hello`.")
        except TimeoutError:
            raise Refusal("hello_timeout", "No `hello` came in time.") from None
        return message

    def _welcome(self, hello: Hello) -> Viewer:
        if hello.protocol != PROTOCOL:
            raise Refusal("unsupported_protocol", f"This server speaks protocol {PROTOCOL} only.")
        token = token_for(hello.token)
        self._send(encode(self._dispatch.welcome(token)))
        return Viewer(Guest(player_of(token), hello.name or "", self._link), self._send, self)

    async def _converse(self, viewer: Viewer) -> None:
        try:
            while True:
                message = self._read(await self._socket.recv())
                if message is None:
                    continue
                if type(message) is Ping:
                    self._send(encode(self._dispatch.pong(viewer)))
                elif type(message) is Hello:
                    self._refuse(None, "already_welcomed", "Send `hello` only once.")
                else:
                    await self._answer(viewer, cast(Command, message))
        finally:
            self._dispatch.disconnect(viewer)

    def _read(self, frame: bytes | str) -> ClientMessage | None:
        """The message in a frame, or None if it has been refused."""
        limits, admitted = self._guard.limits, self._guard.admits_message(self._link)
        if not admitted and not self._guard.tolerates_excess(self._link):
            raise Refusal("rate_limited", "Far too many messages. This connection is closed.")
        try:
            message = decode_client(frame, limits.max_frame_bytes, limits.max_nesting)
        except BadMessage as bad:
            self._refuse(bad.command_id, bad.code, bad.message)
            return None
        if not admitted:
            self._refuse(getattr(message, "id", None), "rate_limited", "Too fast. Wait a moment.")
            return None
        return message

    async def _answer(self, viewer: Viewer, command: Command) -> None:
        started = time.perf_counter()
        try:
            await self._dispatch.perform(viewer, command, self._address)
        except Refusal as refusal:
            self._refuse(command.id, refusal.code, refusal.message)
        except StoreUnavailable as failure:
            self._node.store_failed(failure)
            self._refuse(command.id, "unavailable", "The game cannot be saved just now. Hold on.")
        except Exception:
            log.exception("A command failed.", extra={"command": type(command).__name__})
            self._refuse(command.id, "unavailable", "Something went wrong on the server.")
        else:
            self._send(encode_fields({"type": "ack", "id": command.id}))
            self._node.metrics.commands.observe(time.perf_counter() - started)

    def _refuse(self, command_id: str | None, code: str, message: str) -> None:
        self._node.metrics.refusals.labels(code).inc()
        about = {} if command_id is None else {"id": command_id}
        self._send(encode_fields({"type": "error", **about, "code": code, "message": message}))
