"""What goes wrong in a chaos run, and when."""

import asyncio
import itertools

from euchre_server.hosting.node import LEASE
from euchre_server.store import open_store
from tests.support.playing import eventually


class Faults:
    def __init__(self, redis, proxy, nodes, random, freezes):
        """`freezes` gives the seconds of each round's freeze in turn."""
        self.redis, self.proxy, self.nodes, self.random = redis, proxy, nodes, random
        self.leases_lapsed = 0
        self._freezes = itertools.cycle(freezes)

    async def run(self, rounds):
        """Each round has every fault once, in a random order."""
        kinds = [self.kill_node, self.kill_redis, self.freeze, self.lose_news, self.lose_replies]
        for _ in range(rounds):
            for fault in self.random.sample(kinds, len(kinds)):
                await asyncio.sleep(0.3 + self.random.random() / 2)
                await fault()
        await eventually(lambda: self.proxy.replies_dropped)

    async def kill_node(self):
        node = self.random.choice(self.nodes)
        node.kill()
        await asyncio.to_thread(node.start)

    async def kill_redis(self):
        self.redis.kill()
        await asyncio.sleep(self.random.random())
        await asyncio.to_thread(self.redis.start)

    async def freeze(self):
        node, seconds = self.random.choice(self.nodes), next(self._freezes)
        node.freeze()
        await asyncio.sleep(seconds)
        if seconds * 1000 > LEASE:
            await eventually(self._a_lease_has_lapsed)
            self.leases_lapsed += 1
        node.thaw()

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
        async with open_store(self.redis.url) as store:
            alive = await store.renew_lease("observer", 0)
        return len(alive - {"observer"}) < len(self.nodes)
