"""A child process that runs functions one at a time, off the event loop.

It is a fresh interpreter, never a fork, and talks in pickles over its standard streams. It exits
when its input closes, which the system sees to however the parent ends.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar, cast

from euchre_server.bots.worker_loop import HEADER, frame

_Result = TypeVar("_Result")
_START = "from euchre_server.bots.worker_loop import main; main()"


class WorkerDied(Exception):
    """It could not start, crashed, or took too long. The next job starts another."""


class Worker:
    def __init__(self, niceness: int = 10) -> None:
        self._niceness = niceness
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._job: asyncio.Task[bytes] | None = None
        self._closed = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._closed = True
        if self._job is not None:
            self._job.cancel()
            await asyncio.wait([self._job])
        await self._stop()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def run(
        self, function: Callable[..., _Result], *args: Any, patience: float | None = None
    ) -> _Result:
        """Calls a top-level function in the worker, and returns or raises what it does.

        A job that is cancelled while it waits for its turn is never sent. One that runs for more
        than `patience` seconds takes the process down with it.
        """
        request = frame(pickle.dumps((function, args)))
        await self._turn.acquire()
        # The reply must be read even if the caller gives up, or the next caller would get it.
        self._job = asyncio.create_task(self._exchange(request, patience))
        self._job.add_done_callback(self._end_turn)
        result, error = pickle.loads(await asyncio.shield(self._job))
        if error is not None:
            raise error
        return cast(_Result, result)

    def _end_turn(self, job: asyncio.Task[bytes]) -> None:
        if not job.cancelled():
            job.exception()  # Marks it as seen: the caller may be gone.
        self._turn.release()

    async def _exchange(self, request: bytes, patience: float | None) -> bytes:
        if self._closed:
            raise WorkerDied("The worker was shut down.")
        try:
            async with asyncio.timeout(patience):
                process = self._process = self._process or await self._spawn()
                assert process.stdin and process.stdout
                if process.stdin.is_closing():
                    raise BrokenPipeError
                process.stdin.write(request)
                (length,) = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
                return await process.stdout.readexactly(length)
        except (OSError, EOFError) as error:  # TimeoutError is an OSError.
            await self._stop()
            raise WorkerDied(f"The worker did not answer: {error!r}") from error

    async def _spawn(self) -> Process:
        environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _START, str(self._niceness)),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | environment,
            start_new_session=True,  # Ctrl-C is for the parent, which then shuts this down.
        )

    async def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
