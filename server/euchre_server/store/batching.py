"""Group commit: requests that arrive while one batch is on its way share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

Request = TypeVar("Request")

# A round trip costs about as much as a move. When requests overlap, let a few more gather.
_LINGER = 0.004


class Batcher(Generic[Request]):
    def __init__(self, run: Callable[[list[Request]], Awaitable[Sequence[Any]]]) -> None:
        """`run` answers each request in order, with an exception for any that failed alone."""
        self._run = run
        self._loop = asyncio.get_running_loop()
        self._requests: list[Request] = []
        self._replies: list[asyncio.Future[Any]] = []
        self._flushing: asyncio.Task[None] | None = None

    def submit(self, request: Request) -> asyncio.Future[Any]:
        reply = self._loop.create_future()
        self._requests.append(request)
        self._replies.append(reply)
        if self._flushing is None:
            self._flushing = self._loop.create_task(self._flush())
        return reply

    async def finish(self) -> None:
        if self._flushing is not None:
            await self._flushing

    async def _flush(self) -> None:
        while self._requests:
            requests, self._requests = self._requests, []
            replies, self._replies = self._replies, []
            try:
                results = await self._run(requests)
            except Exception as failure:
                results = [failure] * len(requests)
            for reply, result in zip(replies, results, strict=True):
                if reply.cancelled():
                    continue
                if isinstance(result, Exception):
                    reply.set_exception(result)
                else:
                    reply.set_result(result)
            if self._requests:
                await asyncio.sleep(_LINGER)
        self._flushing = None
