"""Runs the cycle collector only when there is evidence of garbage.

A move replaces its room's state and leaves no cycles. Python's own schedule would walk all those
young states again and again, find nothing, and stop every table each time. Closed sockets and
forgotten rooms do leave cycles.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_BLOCKS_EACH = 250  # More than a socket or a room holds, on average.
_SLACK = 20_000


async def collect_when_bloated(sockets_and_rooms: Callable[[], int]) -> None:
    """Collects only when the heap is twice the size that the open sockets and rooms account for.

    On a busy node that is seldom, and on a quiet one the pass is quick.
    """
    gc.disable()
    gc.collect()
    gc.freeze()
    empty = unexplained = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        explained = _BLOCKS_EACH * sockets_and_rooms()
        if sys.getallocatedblocks() > unexplained + 2 * explained + _SLACK:
            gc.collect()
            unexplained = max(empty, sys.getallocatedblocks() - explained)
