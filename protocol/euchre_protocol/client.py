"""A small async client: it keeps the view current, and turns each command into one await."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

import msgpack
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed, WebSocketException

from euchre_protocol import codec
from euchre_protocol.commands import Hello
from euchre_protocol.deflation import Inflater
from euchre_protocol.edits import edited
from euchre_protocol.open_tables import OpenTable, Tables
from euchre_protocol.replies import (
    Ack,
    Advice,
    Dismissed,
    Error,
    Patch,
    Position,
    ServerMessage,
    Snapshot,
    Welcome,
)
from euchre_protocol.view import Fields
from euchre_protocol.vocabulary import PROTOCOL

# What `connect` and the client raise when the server cannot be reached, or has gone.
UNREACHABLE = (OSError, WebSocketException)


class Refused(Exception):
    def __init__(self, error: Error) -> None:
        super().__init__(f"{error.code}: {error.message}")
        self.code = error.code
        self.message = error.message


@asynccontextmanager
async def connect(
    url: str,
    *,
    name: str | None = None,
    token: str | None = None,
    passphrase: str | None = None,
    program: bool = False,
    **options: Any,
) -> AsyncIterator["Client"]:
    """Connects to a `ws://HOST/ws` address. Pass an earlier `token` to be the same player.

    `passphrase` is the server's, if it has one. With `program`, the table is told that no person
    plays this seat.
    Other options, such as `ssl`, go to the `websockets` library.
    """
    async with open_socket(url, compression=None, close_timeout=1, **options) as socket:
        hello = Hello(
            protocol=PROTOCOL,
            name=name,
            token=token,
            passphrase=passphrase,
            program=program,
            edits=True,
        )
        welcome = await _greet(socket, hello)
        client = Client(socket, welcome.token)
        try:
            yield client
        finally:
            await client.close()


async def _greet(socket: ClientConnection, hello: Hello) -> Welcome:
    with suppress(ConnectionClosed):  # A server that hangs up at once has still said why.
        await socket.send(codec.encode(hello))
    with suppress(ConnectionClosed):
        while True:
            match codec.decode_server(await socket.recv(decode=False)):
                case Welcome() as welcome:
                    return welcome
                case Error() as error:
                    raise Refused(error)
    raise ConnectionError("The connection closed.")


class Client:
    """Waiting methods raise ConnectionError once the connection is gone."""

    def __init__(self, socket: ClientConnection, token: str) -> None:
        self.token = token
        self.room: str | None = None
        self.member: int | None = None
        self.version = 0
        self.view: Fields = {}  # As on the wire: see euchre_protocol.view.View.
        self.on_message: Callable[[ServerMessage], object] | None = None
        self._socket = socket
        self._answers: dict[str, Ack | Error | None] = {}
        self._replies: dict[str, ServerMessage | None] = {}  # To questions, by their ids.
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def request(self, kind: str, /, *, id: str | None = None, **fields: Any) -> None:
        """Sends any command and waits for its `ack`. Raises Refused on an `error`."""
        command_id = secrets.token_urlsafe(9) if id is None else id
        self._answers[command_id] = None
        try:
            await self._send({"type": kind, "id": command_id, **fields})
            await self.until(lambda _: self._answers[command_id] is not None)
        finally:
            answer = self._answers.pop(command_id)
        if isinstance(answer, Error):
            raise Refused(answer)

    async def create(self, **fields: Any) -> str:
        await self.request("create", **fields)
        return cast(str, self.room)

    async def join(self, room: str) -> None:
        await self.request("join", room=room)

    async def sit(self, seat: int) -> None:
        await self.request("sit", seat=seat)

    async def start(self) -> None:
        await self.request("start")

    async def act(self, action: str) -> None:
        await self.request("act", turn=self.view["turn"], action=action)

    async def hint(self) -> Advice:
        return cast(Advice, await self._ask("hint"))

    async def position(self) -> Position:
        return cast(Position, await self._ask("position"))

    async def list_tables(self) -> list[OpenTable]:
        return cast(Tables, await self._ask("list_tables")).tables

    async def until(self, condition: Callable[[Fields], object]) -> Fields:
        """Waits until the condition holds of the view, and returns that view."""
        while not condition(self.view):
            if self._reader.done():
                raise ConnectionError("The connection closed.") from self._reader.exception()
            self._changed.clear()
            await self._changed.wait()
        return self.view

    async def turns(self) -> AsyncIterator[Fields]:
        """Yields the view whenever it is this player's move, until the game or the stay ends."""
        while True:
            view = await self.until(
                lambda v: v["legal"] or v["status"] == "finished" or not self.room
            )
            if not (self.room and view["legal"]):
                return
            yield view

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    def abort(self) -> None:
        """Drops the connection without a closing handshake, which a silent server would stall."""
        self._socket.transport.abort()

    async def _ask(self, kind: str) -> ServerMessage | None:
        question = secrets.token_urlsafe(9)
        self._replies[question] = None
        try:
            await self.request(kind, id=question)
            await self.until(lambda _: self._replies[question])
            return self._replies[question]
        finally:
            del self._replies[question]

    async def _send(self, fields: Fields) -> None:
        with suppress(ConnectionClosed):  # Whoever waits for the answer is told.
            await self._socket.send(codec.encode_fields(fields))

    async def _read(self) -> None:
        unpack = Inflater().unpack
        try:
            with suppress(ConnectionClosed):
                while True:
                    frame = await self._socket.recv(decode=False)
                    if message := codec.decode_server(frame, unpack):
                        await self._receive(message, frame)
        finally:
            self._changed.set()

    async def _receive(self, message: ServerMessage, frame: bytes) -> None:
        match message:
            case Snapshot():
                self.room, self.member = message.room, message.member
                self.version = message.version
                # With any fields that are newer than this client, since an edit may change them.
                self.view = msgpack.unpackb(frame)["view"]
            case Patch() if message.since == self.version:
                self.version = message.version
                self.view = edited(self.view, message.edits) | message.changes
            case Patch():
                await self._send({"type": "join", "id": "resynchronise", "room": self.room})
            case Dismissed():
                self.room = None
            case Advice() | Position() | Tables() if message.id in self._replies:
                self._replies[message.id] = message
            case Ack(id=str(command_id)) | Error(id=str(command_id)) if command_id in self._answers:
                self._answers[command_id] = message
            case Error(id=None):  # Its frame was unreadable, and answers come in order.
                if waiting := [key for key, answer in self._answers.items() if answer is None]:
                    self._answers[waiting[0]] = message
        if self.on_message is not None:
            self.on_message(message)
        self._changed.set()
