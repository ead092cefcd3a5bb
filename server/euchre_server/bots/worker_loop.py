"""The child's side of a `Worker`."""

import os
import pickle
import signal
import struct
import sys
from queue import SimpleQueue
from threading import Thread
from typing import NoReturn

HEADER = struct.Struct("!I")  # The length of the pickle that follows.
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def frame(message: bytes) -> bytes:
    return HEADER.pack(len(message)) + message


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority(int(sys.argv[1]))
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not corrupt a reply.
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        reply = _answer(requests.get())
        try:
            replies.write(frame(reply))
            replies.flush()
        except OSError:
            os._exit(0)


def _listen(requests: SimpleQueue[bytes]) -> NoReturn:
    """On a thread of its own, so that the parent's death is noticed in the middle of a long job."""
    while len(header := sys.stdin.buffer.read(HEADER.size)) == HEADER.size:
        requests.put(sys.stdin.buffer.read(*HEADER.unpack(header)))
    os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        function, args = pickle.loads(request)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        return pickle.dumps((None, error))


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
