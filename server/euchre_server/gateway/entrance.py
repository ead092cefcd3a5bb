"""Counts each connection from the moment it is accepted, and reads its request within a budget.

Left to itself, websockets would hold a megabyte of headers for each connection, and would refuse
a cookie of more than 8 KB.
"""

import asyncio
import re
from collections.abc import Sequence
from typing import Any

from euchre_server.gateway.cookie import only_our_cookies
from euchre_server.gateway.guard import Guard
from euchre_server.gateway.socket import Socket

MAX_REQUEST_BYTES = 32 * 1024
MAX_UNFINISHED_BYTES = 32 * 1024 * 1024  # For all the requests that are still arriving.
CONNECTION_BYTES = 10 * 1024  # About what a connection costs before it has sent anything.
SPARE_CONNECTIONS = 8  # Accepted beyond an address's limit, only to be told what is wrong.

_END_OF_HEADERS = re.compile(rb"\n\r?\n")
_COOKIE = re.compile(rb"^cookie:.*\n", re.IGNORECASE | re.MULTILINE)
_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Content-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"This request is too large. Clear this site's cookies, and try again.\n"
)


class CountedSocket(Socket):
    __slots__ = ("_entrance", "address", "is_over_limit")

    def __init__(self, *args: Any, entrance: "Entrance", **options: Any) -> None:
        super().__init__(*args, **options)
        self._entrance = entrance
        self.address: str | None = None  # Behind a proxy, unknown until the request is read.
        self.is_over_limit = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._entrance.accept(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._entrance.release(self)
        super().connection_lost(exc)


class Entrance:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._unfinished: dict[CountedSocket, int] = {}  # The bytes that each holds, oldest first.
        self._unfinished_bytes = 0

    def accept(self, socket: CountedSocket) -> None:
        peer = socket.remote_address  # None if the visitor has already hung up.
        # A proxy carries everyone's connections, so each is counted only after its headers arrive.
        if peer and (self._guard.is_proxy(peer[0]) or self.count(socket, ())):
            socket.transport.set_protocol(_RequestReader(socket, self))
            self.hold(socket, CONNECTION_BYTES)
        else:
            socket.transport.abort()

    def count(self, socket: CountedSocket, forwarded_for: Sequence[str]) -> bool:
        """Counts a socket against its address, once. Returns False if it must be dropped unread."""
        if socket.address is not None:
            return True
        # It may have been released, and would then count for ever.
        if socket.transport.is_closing():
            return False
        address = self._guard.address_of(socket.remote_address[0], forwarded_for)
        left = self._guard.connections_left(address)
        if left <= -SPARE_CONNECTIONS:
            return False
        if left <= 0:
            socket.is_over_limit = True
        socket.address = address
        self._guard.connection_opened(address)
        return True

    def release(self, socket: CountedSocket) -> None:
        self.stop_holding(socket)
        if socket.address is not None:
            self._guard.connection_closed(socket.address)

    def hold(self, socket: CountedSocket, size: int) -> None:
        """Counts a request's bytes.

        Over budget, it drops the oldest, since real ones arrive quickly.
        """
        self._unfinished[socket] = self._unfinished.get(socket, 0) + size
        self._unfinished_bytes += size
        while self._unfinished_bytes > MAX_UNFINISHED_BYTES:
            oldest = next(iter(self._unfinished))
            self.stop_holding(oldest)
            oldest.transport.abort()

    def stop_holding(self, socket: CountedSocket) -> None:
        self._unfinished_bytes -= self._unfinished.pop(socket, 0)


class _RequestReader(asyncio.Protocol):
    """Stands in for a socket until its request is whole, and then hands it over.

    It drops the cookies of other sites in the same domain, which a browser sends too.
    """

    def __init__(self, socket: CountedSocket, entrance: Entrance) -> None:
        self._socket = socket
        self._entrance = entrance
        self._received = bytearray()

    def data_received(self, data: bytes) -> None:
        socket, received, before = self._socket, self._received, len(self._received)
        received += data
        if not received[:1].isalpha():  # Not HTTP. A browser that tried TLS falls back at once.
            socket.transport.abort()
        elif end := _END_OF_HEADERS.search(received, max(0, before - 2), MAX_REQUEST_BYTES):
            self._entrance.stop_holding(socket)
            socket.transport.set_protocol(socket)
            head = _COOKIE.sub(only_our_cookies, received[: end.end()])
            socket.data_received(head + received[end.end() :])
        elif len(received) >= MAX_REQUEST_BYTES:
            socket.transport.write(_TOO_LARGE)
            socket.transport.close()
        else:
            self._entrance.hold(socket, len(data))
            return
        received.clear()

    def connection_lost(self, exc: Exception | None) -> None:
        self._received.clear()
        self._socket.connection_lost(exc)
