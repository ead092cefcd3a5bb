"""A child process that runs functions one at a time, off the event loop.

It is never a fork of the server, whose sockets it would hold open. It talks in pickles, and ends
when the server does, however that comes about.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol, Self, TypeVar, cast

import psutil

from euchre_server.bots.workers.worker_loop import HEADER, frame

_Result = TypeVar("_Result")
# Ctrl-C is for the server, which then ends its workers. A session of their own would also keep it
# from them, but Linux may share the CPU equally among sessions, whatever their niceness.
_START = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "from euchre_server.bots.workers.worker_loop import main; main()"
)
_CHECK_SECONDS = 1.0  # How often a busy worker is checked for having been stopped by a signal.


class WorkerDied(Exception):
    """It could not start, crashed, was stopped, or took too long. The next job starts another."""


class OutOfTime(WorkerDied):
    """The job ran past its time limit, so its process was ended."""


class Child(Protocol):
    """Has the parts of asyncio's `Process` that a worker needs."""

    @property
    def pid(self) -> int: ...
    @property
    def stdin(self) -> asyncio.StreamWriter | None: ...
    @property
    def stdout(self) -> asyncio.StreamReader | None: ...
    def kill(self) -> None: ...
    async def communicate(self) -> object: ...


class Worker:
    def __init__(
        self,
        niceness: int = 10,
        *,
        start: Callable[[int], Awaitable[Child]] | None = None,
        inherits: Sequence[int] = (),
    ) -> None:
        """Without `start`, the process is a new interpreter with the descriptors in `inherits`."""
        self._niceness = niceness
        self._start = start or self._spawn
        self._inherits = inherits
        self._process: Child | None = None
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
        await self.stop()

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
        request = frame(pickle.dumps((function, args, patience)))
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
            process = self._process = self._process or await self._start(self._niceness)
            async with asyncio.timeout(patience):
                assert process.stdin and process.stdout
                if process.stdin.is_closing():
                    raise BrokenPipeError
                process.stdin.write(request)
                (length,) = HEADER.unpack(await _read(process.stdout, HEADER.size, process.pid))
                return await _read(process.stdout, length, process.pid)
        except (OSError, EOFError, psutil.Error) as error:  # TimeoutError is an OSError.
            await self.stop()
            failure = OutOfTime if isinstance(error, TimeoutError) else WorkerDied
            raise failure(f"The worker did not answer: {error!r}") from error

    async def _spawn(self, niceness: int) -> Child:
        environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _START, str(niceness), str(os.getpid())),
            stdin=PIPE,
            stdout=PIPE,
            pass_fds=self._inherits,
            env=os.environ | environment,
        )

    async def stop(self) -> None:
        """Ends the process. The next job starts another."""
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _read(stream: asyncio.StreamReader, size: int, pid: int) -> bytes:
    """Reads a reply, and checks that a silent worker is only slow, and has not been stopped."""
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(_CHECK_SECONDS):
                return await stream.readexactly(size)
        if psutil.Process(pid).status() == psutil.STATUS_STOPPED:
            raise ChildProcessError("It was stopped by a signal.")
