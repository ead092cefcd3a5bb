"""Charges a visitor for the time that their commands take on the event loop.

Some commands cost hundreds of times more than others: starting a night makes its schedule, and a
new name goes to every viewer. Timing them covers all of those, and any that are added later.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from euchre_server.hosting.viewer import Viewer

# In seconds. Neither can be timed here: frames are written later, and a bot runs in a worker.
_A_FRAME = 15e-6
A_HINT = 3e-3


@contextmanager
def charged_to(viewer: Viewer, frames: int = 0) -> Iterator[None]:
    """`frames` is how many viewers will be sent a patch if the block succeeds."""
    started = time.thread_time()
    try:
        yield
        viewer.connection.charge(frames * _A_FRAME)
    finally:
        viewer.connection.charge(time.thread_time() - started)
