"""A WebSocket that never makes the server wait for its reader."""

import struct

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

_OPEN = State.OPEN
_BINARY = 0x82  # The first byte of an unfragmented binary frame (RFC 6455, section 5.2).


class Socket(ServerConnection):
    _held: bytes | None = None

    def post(self, message: bytes) -> None:
        """Unlike `send`, this never waits for the buffer to drain.

        It writes the frame's header itself. With no mask and no compression that is only the
        length, and the library's general way shows up in the profile of every move.
        """
        size = len(message)
        if size < 126:
            header = struct.pack("!BB", _BINARY, size)
        elif size < 1 << 16:
            header = struct.pack("!BBH", _BINARY, 126, size)
        else:
            header = struct.pack("!BBQ", _BINARY, 127, size)
        if self._held is None:
            self._write(header + message)
        else:
            self._held += header + message

    def hold(self) -> None:
        """Until `flush`. A move's patch and its ack then share a packet and a system call."""
        self._held = b""

    def flush(self) -> None:
        held, self._held = self._held, None
        if held:
            self._write(held)

    def _write(self, frames: bytes) -> None:
        if self.protocol.state is _OPEN and not self.transport.is_closing():
            self.transport.write(frames)

    def pause_writing(self) -> None:
        """The transport calls this once `write_limit` bytes are waiting to be sent.

        A closing handshake would queue behind them, so the connection is cut. Its player
        reconnects to a fresh snapshot. A large file on its way to a browser is left alone.
        """
        super().pause_writing()
        if self.protocol.state is not State.CONNECTING:
            self.transport.abort()
