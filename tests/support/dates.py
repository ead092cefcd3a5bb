"""A server that believes in another date."""

import time

_SCRIPT = """
import time

real_time_ns = time.time_ns
time.time_ns = lambda: real_time_ns() + {shift}
time.time = lambda: time.time_ns() / 1e9
{more}
from euchre_server.cli import main

main()
"""
# A node reads Redis's clock from its leases, and rooms follow that clock.
_REDIS_TOO = """
from euchre_server.store.redis_store import RedisStore

async def renew_lease(*arguments, real=RedisStore.renew_lease):
    return {{node: end + {shift} // 10**6 for node, end in (await real(*arguments)).items()}}

RedisStore.renew_lease = renew_lease
"""


def starting_at(moment, redis_too=False):
    """Returns a `script` for a `Server` whose clock runs on from `moment`, through restarts."""
    shift = round((moment.timestamp() - time.time()) * 1e9)
    return _SCRIPT.format(shift=shift, more=_REDIS_TOO.format(shift=shift) if redis_too else "")
