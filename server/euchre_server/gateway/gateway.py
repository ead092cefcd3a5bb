"""One port for the page, the socket and the health check."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from urllib.parse import unquote

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from euchre_server.gateway.dispatch import Dispatch
from euchre_server.gateway.session import Session
from euchre_server.gateway.site import Site, plain_text
from euchre_server.gateway.socket import Outbox, Socket
from euchre_server.rooms.people import Link

log = logging.getLogger(__name__)


class Gateway:
    def __init__(self, dispatch: Dispatch, site: Site) -> None:
        self.dispatch = dispatch
        self.port = 0  # Known once listening, which matters when 0 was asked for.
        self.draining = False
        self._site = site
        self._outbox = Outbox()
        self._opened = self._closed = 0

    def open_sockets(self) -> int:
        return self._opened - self._closed

    def sockets_and_rooms(self) -> int:
        return self.open_sockets() + len(self.dispatch.hall.tables)

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[None]:
        limits = self.dispatch.guard.limits
        server = await serve(
            self._serve_socket,
            host,
            port,
            process_request=self._route,
            create_connection=Socket,
            compression=None,  # It would triple the memory of a connection.
            # Up to here a frame gets an `error`; beyond, it is not even read.
            max_size=4 * limits.max_frame_bytes,
            max_queue=4,
            write_limit=limits.max_buffered_bytes,
            open_timeout=20,  # Downloads count against this too.
            ping_interval=20,
            ping_timeout=10,
            close_timeout=2,
            server_header=None,
            backlog=2048,
        )
        self.port = server.sockets[0].getsockname()[1]
        gauge = asyncio.create_task(self.dispatch.guard.load.watch())
        try:
            yield
        finally:
            gauge.cancel()
            self._outbox.flush()
            server.close(code=CloseCode.SERVICE_RESTART)
            # Browsers keep spare connections open, which would hold this for `open_timeout`.
            await asyncio.wait([asyncio.create_task(server.wait_closed())], timeout=3)

    def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        path = unquote(request.path.partition("?")[0])
        if request.method not in ("GET", "HEAD"):
            response = plain_text(request, HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        if path == "/healthz":
            if self.draining:
                return plain_text(request, HTTPStatus.SERVICE_UNAVAILABLE, "Shutting down.")
            if self.dispatch.hall.node.available:
                return plain_text(request, HTTPStatus.OK, "ok")
            return plain_text(request, HTTPStatus.SERVICE_UNAVAILABLE, "The store is unavailable.")
        host = ",".join(request.headers.get_all("Host"))
        if not re.fullmatch(r"[\w.:\[\]-]+", host, re.ASCII):
            return plain_text(request, HTTPStatus.BAD_REQUEST, "Send one valid Host header.")
        if path != "/ws":
            return self._site.respond(request, path, self.dispatch.public_url or f"http://{host}")
        # Programs send no Origin. A browser always does, and it must be our own page.
        ours = {f"http://{host}", f"https://{host}", self.dispatch.public_url}
        if not ours.issuperset(request.headers.get_all("Origin")):
            return plain_text(request, HTTPStatus.FORBIDDEN, "This socket is for its own page.")
        return None

    async def _serve_socket(self, connection: ServerConnection) -> None:
        request, response, node = connection.request, connection.response, self.dispatch.hall.node
        assert request is not None and response is not None
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        address = self.dispatch.guard.address_of(connection.remote_address[0], forwarded_for)
        # The connection would otherwise keep a few kilobytes of headers for its whole life.
        request.headers.clear()
        response.headers.clear()
        self._opened += 1
        link = Link(node.name, self._opened)
        try:
            await Session(connection, address, link, self._outbox, self.dispatch).run()
        except ConnectionClosed:
            pass
        except Exception:
            log.exception("A connection failed.")
        finally:
            self._closed += 1
