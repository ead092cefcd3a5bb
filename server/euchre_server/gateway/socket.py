"""A WebSocket that never makes the server wait for its reader."""

import asyncio
import struct
from functools import lru_cache

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

_OPEN = State.OPEN
_BINARY = 0x82  # The first byte of an unfragmented binary frame (RFC 6455, section 5.2).


class Socket(ServerConnection):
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
