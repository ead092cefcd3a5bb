"""The child's side of a `Worker`."""

import ctypes
import faulthandler
import os
import pickle
import signal
import socket
import struct
import sys
import warnings
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NoReturn

from euchre_server.orphans import die_with

HEADER = struct.Struct("!I")  # The length of the pickle that follows.
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_GRACE_SECONDS = 1.0  # How long the server has to end an overdue job before the worker does.
# The pipes to the server. A fork closes its copies, or the server would not see this process end.
_pipes: list[int] = []


def frame(message: bytes) -> bytes:
    return HEADER.pack(len(message)) + message


def main() -> NoReturn:
    niceness, server = map(int, sys.argv[1:])
    die_with(server)
    _lower_priority(niceness)
    _serve(*_take_standard_streams())


def fork(channel: int, tag: bytes, nicer_by: int) -> int:
    """Starts a copy of this worker, to serve the socket that was sent to `channel` with `tag`."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The system then clears away ended copies.
    with socket.socket(fileno=os.dup(channel)) as sockets:
        while True:
            message, (connection,), _, _ = socket.recv_fds(sockets, len(tag), 1)
            if message == tag:
                break
            os.close(connection)  # It was sent for a job that was then cancelled.
    template = os.getpid()
    faulthandler.cancel_dump_traceback_later()  # The copy would wait for its thread for ever.
    # The only other thread waits on a pipe that the copy never touches.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = os.fork()
    if pid:
        os.close(connection)
        return pid
    try:
        die_with(template)
        for descriptor in (channel, *_pipes):
            os.close(descriptor)
        os.nice(nicer_by)
        _serve(os.fdopen(connection, "rb"), os.fdopen(os.dup(connection), "wb"))
    finally:
        os._exit(1)


def _serve(pipe: BinaryIO, replies: BinaryIO) -> NoReturn:
    _pipes[:] = pipe.fileno(), replies.fileno()
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    while True:
        reply = _answer(requests.get())
        try:
            replies.write(frame(reply))
            replies.flush()
        except OSError:
            os._exit(0)


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes to where no job can touch them.

    A stray print would corrupt a reply. And on Windows, loading numpy inspects standard input,
    which hangs for as long as another thread is reading from it.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(pipe: BinaryIO, requests: SimpleQueue[bytes]) -> NoReturn:
    """Reads requests on its own thread, which notices the parent's death even in a long job."""
    with suppress(OSError):
        while len(header := pipe.read(HEADER.size)) == HEADER.size:
            requests.put(pipe.read(*HEADER.unpack(header)))
    os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        function, args, patience = pickle.loads(request)
        if patience is not None:
            # For when the server is gone or frozen. This timer needs no interpreter's lock.
            faulthandler.dump_traceback_later(patience + _GRACE_SECONDS, exit=True)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        return pickle.dumps((None, error))
    finally:
        faulthandler.cancel_dump_traceback_later()


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
