"""A server that believes in another date."""

import sys
import time

_PROGRAM = """
import time

real_time_ns = time.time_ns
time.time_ns = lambda: real_time_ns() + {shift}
time.time = lambda: time.time_ns() / 1e9

from euchre_server.cli import main

main()
"""


def starting_at(moment):
    """A `program` for `Server`. Its clock reads `moment` now, and runs on through restarts."""
    shift = round((moment.timestamp() - time.time()) * 1e9)
    return [sys.executable, "-c", _PROGRAM.format(shift=shift)]
