"""A server whose clock is wrong: it believes in another date, or someone sets it while it runs."""

import time

_SCRIPT = """
import os, time

real_time_ns = time.time_ns
time.time_ns = lambda: real_time_ns() + {error} * 1_000_000
time.time = lambda: time.time_ns() / 1e9
{more}
from euchre_server.cli import main

main()
"""
# A node reads Redis's clock from its leases, and rooms follow that clock.
_REDIS_TOO = """
from euchre_server.store.redis_store import RedisStore

async def renew_lease(*arguments, real=RedisStore.renew_lease):
    ends, error = await real(*arguments), {error}
    return {{node: end + error for node, end in ends.items()}}

RedisStore.renew_lease = renew_lease
"""


class Clock:
    """Its error, in milliseconds, is the target of a link, which can be replaced in one step."""

    def __init__(self, link, error=0):
        self._link = link
        self.set(error)

    def set(self, error):
        new = self._link.with_name("new")
        new.symlink_to(str(error))
        new.replace(self._link)

    def __str__(self):
        """Returns the Python that reads the error."""
        return f"int(os.readlink({str(self._link)!r}))"


def script_with(error, redis_error=None, more=""):
    """Returns a `script` for a `Server`. Each error is in milliseconds, or is a `Clock`."""
    if redis_error is not None:
        more += _REDIS_TOO.format(error=redis_error)
    return _SCRIPT.format(error=error, more=more)


def starting_at(moment, redis_too=False):
    """Returns a `script` for a `Server` whose clock runs on from `moment`, through restarts."""
    error = round((moment.timestamp() - time.time()) * 1000)
    return script_with(error, error if redis_too else None)
