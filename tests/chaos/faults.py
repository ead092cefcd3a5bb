"""What goes wrong in a chaos run, and when."""

import asyncio
import itertools
from collections import Counter
from contextlib import suppress

from euchre_server.hosting.node import LEASE
from euchre_server.store import StoreUnavailable, open_store
from tests.support.playing import eventually

HOUR = 3600 * 1000


class Faults:
    def __init__(self, redises, proxy, nodes, clocks, random, freezes):
        """`freezes` gives the seconds of each freeze in turn. A cluster has no proxy.

        The first of the clocks is Redis's, and the others are the nodes'.
        """
        self.redises, self.proxy, self.nodes, self.random = redises, proxy, nodes, random
        self._clocks = clocks
        self.done = Counter()
        self.leases_lapsed = 0
        self._node_freezes, self._redis_freezes = itertools.cycle(freezes), itertools.cycle(freezes)

    async def run(self, rounds, is_enough, calm):
        """Each round has every fault once, in a random order, each after up to `calm` seconds."""
        kinds = [self.kill_node, self.kill_redis, self.freeze_node, self.freeze_redis]
        kinds += [self.set_clocks]
        kinds += [self.lose_news, self.lose_replies] if self.proxy else []
        while self.done.total() < rounds * len(kinds) or not is_enough():
            for fault in self.random.sample(kinds, len(kinds)):
                await asyncio.sleep(self.random.uniform(0.4, 1) * calm)
                await fault()
                self.done[fault.__name__] += 1
        if self.proxy:
            await eventually(lambda: self.proxy.replies_dropped)

    async def kill_node(self):
        node = self.random.choice(self.nodes)
        node.kill()
        await eventually(lambda: asyncio.to_thread(_restarts, node))

    async def kill_redis(self):
        redis = self.random.choice(self.redises)
        redis.kill()
        await asyncio.sleep(self.random.random())
        await asyncio.to_thread(redis.start)
        await eventually(self._living_nodes)

    async def freeze_node(self):
        node, seconds = self.random.choice(self.nodes), next(self._node_freezes)
        node.freeze()
        await asyncio.sleep(seconds)
        if seconds * 1000 > LEASE:
            await eventually(self._a_lease_has_lapsed)
            self.leases_lapsed += 1
        node.thaw()

    async def freeze_redis(self):
        """When it thaws, it carries out the appends that the nodes have given up on."""
        redis = self.random.choice(self.redises)
        redis.freeze()
        await asyncio.sleep(next(self._redis_freezes))
        redis.thaw()

    async def set_clocks(self):
        """Puts Redis's clock and one node's each up to an hour out, either way."""
        for clock in (self._clocks[0], self.random.choice(self._clocks[1:])):
            clock.set(self.random.randrange(-HOUR, HOUR))

    async def lose_news(self):
        before = self.proxy.announcements_dropped
        self.proxy.dropping_announcements = True
        await asyncio.sleep(1)
        await eventually(lambda: self.proxy.announcements_dropped > before)
        self.proxy.dropping_announcements = False

    async def lose_replies(self):
        for _ in range(3):
            self.proxy.drop_reply_to_next_move()

    async def _a_lease_has_lapsed(self):
        return 0 < len(await self._living_nodes()) < len(self.nodes)

    async def _living_nodes(self):
        """No node, while the store is down: a cluster takes some seconds to come back."""
        with suppress(StoreUnavailable):
            async with open_store(self.redises[0].url) as store:
                return (await store.renew_lease("observer", 0)).keys() - {"observer"}
        return set()


def _restarts(node):
    """On busy cores Redis may answer too late, and a node then rightly refuses to start."""
    try:
        node.start()
    except AssertionError:
        assert "Timeout reading" in node.output.splitlines()[-1], node.output
        return False
    return True
