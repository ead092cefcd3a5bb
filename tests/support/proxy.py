"""Stands between nodes and their Redis, and loses messages on request."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager, closing, suppress

import hiredis

from euchre_server.store.redis_scripts import APPEND


def _resp(reply):
    match reply:
        case list():
            return b"*%d\r\n" % len(reply) + b"".join(map(_resp, reply))
        case bytes():
            return b"$%d\r\n%b\r\n" % (len(reply), reply)
        case int():
            return b":%d\r\n" % reply
        case None:
            return b"$-1\r\n"
        case _:
            return b"-%b\r\n" % str(reply).encode()


async def _parsed(reader):
    parser = hiredis.Reader()
    while data := await reader.read(65536):
        parser.feed(data)
        while (message := parser.gets()) is not False:
            yield message


class FaultyProxy:
    def __init__(self, redis_port):
        self.dropping_announcements = False
        self.announcements_dropped = self.replies_dropped = 0
        self.redis_port = redis_port
        self._replies_to_drop = 0
        self._relays = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await asyncio.gather(*self._relays)

    @asynccontextmanager
    async def serving(self, server):
        """Starts a server from a thread, since it needs this event loop to reach its store."""
        await asyncio.to_thread(server.start)
        try:
            yield server
        finally:
            server.__exit__()

    def drop_reply_to_next_move(self):
        self._replies_to_drop += 1

    async def _relay(self, from_node, to_node):
        self._relays.add(asyncio.current_task())
        with suppress(OSError), closing(to_node):
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self.redis_port)
            unanswered = deque()
            requests = asyncio.create_task(self._requests(from_node, to_redis, unanswered))
            try:
                await self._replies(from_redis, to_node, unanswered)
            finally:
                requests.cancel()
                to_redis.close()

    async def _requests(self, from_node, to_redis, unanswered):
        with suppress(OSError):
            async for command in _parsed(from_node):
                unanswered.append(command)
                to_redis.write(_resp(command))
        with suppress(OSError):
            to_redis.write_eof()

    async def _replies(self, from_redis, to_node, unanswered):
        async for reply in _parsed(from_redis):
            if not unanswered and self.dropping_announcements:
                self.announcements_dropped += 1
                continue
            command = unanswered.popleft() if unanswered else []
            stored = command[:2] == [b"EVAL", APPEND] and isinstance(reply, list) and 1 in reply
            if stored and self._replies_to_drop and any(b'"acted"' in part for part in command):
                self._replies_to_drop -= 1
                self.replies_dropped += 1
                return
            if not to_node.is_closing():
                to_node.write(_resp(reply))
