"""Finds connections whose other end has vanished.

websockets would give each connection a task that pings it. A page pings by itself, so one sweep
that pings only the silent costs far less.
"""

import asyncio
from typing import cast

from websockets.asyncio.server import Server

from euchre_server.gateway.socket import Socket

SWEEP_SECONDS = 5
_PING_AFTER, _DROP_AFTER = 4, 6  # Sweeps without a byte from the client.


async def drop_the_silent(server: Server) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        for socket in cast(set[Socket], server.connections):
            socket.silent_sweeps += 1
            socket.strays = 0
            if socket.silent_sweeps == _PING_AFTER:
                socket.protocol.send_ping(b"")
                socket.send_data()
            elif socket.silent_sweeps == _DROP_AFTER:
                socket.transport.abort()
