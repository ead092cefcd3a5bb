"""When the cycle collector runs. Left to itself, it walks every room's newest state for nothing."""

import asyncio
import gc
from collections.abc import Callable


async def collect_when_emptier(rooms_in_use: Callable[[], int]) -> None:
    """Moves leave no cycles behind, but closed sockets and forgotten rooms do."""
    gc.freeze()
    gc.set_threshold(50_000, 1, 1)
    peak = 0
    while True:
        await asyncio.sleep(1)
        rooms = rooms_in_use()
        if rooms < peak / 4:
            gc.collect()
            peak = 0
        peak = max(peak, rooms)
