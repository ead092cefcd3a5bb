"""Ports that stay free between being chosen and being used, while other test processes run.

A port from `bind(0)` would not: the system may hand it to another process, or to an outgoing
connection, before the server starts or while it is down.
"""

import atexit
import itertools
import socket
from functools import cache

BLOCK_SIZE = 200
BLOCKS = range(20_000, 32_000, BLOCK_SIZE)  # Below the ports that any system hands out itself.


def free_port():
    for port in itertools.islice(_own_ports(), BLOCK_SIZE):
        if probe := _listen(port):
            probe.close()
            return port
    raise OSError("Every port of this process's block is in use.")


@cache
def _own_ports():
    """A process claims a block by listening on its first port until it exits."""
    for first in BLOCKS:
        if claim := _listen(first):
            atexit.register(claim.close)
            return itertools.cycle(range(first + 1, first + BLOCK_SIZE))
    raise OSError("Every block of ports is claimed.")


def _listen(port):
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        return None
