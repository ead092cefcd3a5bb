"""Charges a visitor for the time that their commands take on the event loop.

Some commands cost hundreds of times more than others: starting a night makes its schedule, and a
new name goes to every viewer. Timing them covers all of those, and any that are added later.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from euchre_protocol.commands import Act, Contribute
from euchre_server.hosting.audience import Audience
from euchre_server.hosting.viewer import Viewer

OF_PLAY = (Act, Contribute)  # Only counted, so that a game goes on whatever its neighbours do.

# In seconds. Neither can be timed here: frames are written later, and a bot runs in a worker.
_A_FRAME = 15e-6
A_HINT = 20e-3


@contextmanager
def charged_to(viewer: Viewer, audience: Audience | None = None) -> Iterator[None]:
    """With an `audience`, the patches that the block sends to it are charged too."""
    started, patches = time.thread_time(), audience.patches_sent if audience else 0
    try:
        yield
    finally:
        patches = audience.patches_sent - patches if audience else 0
        viewer.connection.charge(time.thread_time() - started + patches * _A_FRAME)
