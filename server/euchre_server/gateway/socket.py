"""A WebSocket that never makes the server wait for its reader."""

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.protocol import State


class Socket(ServerConnection):
    def post(self, frame: bytes) -> None:
        """Unlike `send`, this does not wait for the buffer to drain."""
        broadcast((self,), frame)

    def pause_writing(self) -> None:
        """The transport calls this once `write_limit` bytes are waiting to be sent.

        A closing handshake would queue behind them, so the connection is cut. Its player
        reconnects to a fresh snapshot. A large file on its way to a browser is left alone.
        """
        super().pause_writing()
        if self.protocol.state is not State.CONNECTING:
            self.transport.abort()
