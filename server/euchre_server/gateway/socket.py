"""A WebSocket that hands over messages as they arrive, and never waits for its reader."""

import asyncio
import struct
from collections.abc import Callable
from functools import lru_cache

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame, Opcode
from websockets.protocol import Event, State

_OPEN, _TEXT = State.OPEN, Opcode.TEXT
_BINARY = 0x82  # The first byte of an unfragmented binary frame (RFC 6455, section 5.2).
_MAX_WAITING = 4


class Socket(ServerConnection):
    """Messages go to `inbox` and not to `recv()`, which would wake a task for every one."""

    on_message: Callable[[], None] = staticmethod(lambda: None)
    _fragments: tuple[Opcode, bytearray] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.inbox: list[bytes | str] = []

    def process_event(self, event: Event) -> None:
        if not isinstance(event, Frame) or event.opcode not in DATA_OPCODES:
            super().process_event(event)
            return
        opcode, data = event.opcode, event.data
        if self._fragments or not event.fin:
            opcode, whole = self._fragments or (opcode, bytearray())
            whole += data
            self._fragments, data = None if event.fin else (opcode, whole), whole
            if not event.fin:
                return
        self.inbox.append(str(data, errors="replace") if opcode is _TEXT else bytes(data))
        if len(self.inbox) > _MAX_WAITING:
            self.transport.pause_reading()
        self.on_message()

    def next_message(self) -> bytes | str:
        if len(self.inbox) == _MAX_WAITING + 1:
            self.transport.resume_reading()
        return self.inbox.pop(0)

    def pause_writing(self) -> None:
        """The transport calls this once `write_limit` bytes are waiting to be sent.

        A closing handshake would queue behind them, so the connection is cut. Its player
        reconnects to a fresh snapshot. A large file on its way to a browser is left alone.
        """
        super().pause_writing()
        if self.protocol.state is not State.CONNECTING:
            self.transport.abort()


class Outbox:
    """Everything posted in one turn of the event loop is written at its end.

    A patch and its ack then share a packet, and the system calls come in one run instead of
    each evicting the game's code from the processor's caches.
    """

    def __init__(self) -> None:
        self._frames: dict[ServerConnection, list[bytes]] = {}

    def post(self, socket: ServerConnection, message: bytes) -> None:
        frames = self._frames
        if socket in frames:
            frames[socket] += (_header(len(message)), message)
            return
        if not frames:
            asyncio.get_running_loop().call_soon(self.flush)
        frames[socket] = [_header(len(message)), message]

    def flush(self) -> None:
        frames, self._frames = self._frames, {}
        for socket, waiting in frames.items():
            transport = socket.transport
            if socket.protocol.state is _OPEN and not transport.is_closing():
                transport.write(b"".join(waiting))


@lru_cache(maxsize=1024)
def _header(size: int) -> bytes:
    """With no mask and no compression, a frame's header is only its length."""
    if size < 126:
        return struct.pack("!BB", _BINARY, size)
    if size < 1 << 16:
        return struct.pack("!BBH", _BINARY, 126, size)
    return struct.pack("!BBQ", _BINARY, 127, size)
