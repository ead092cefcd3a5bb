"""For each player, the codes of the tables, nights and attempts that they have entered.

A code stays listed after the player leaves, since the room may still hold their name. Whoever
reads the list asks each room whether it still exists, and what the player is there.
Past the latest thousand, a room moves to a second list, which only `forget` reads.
"""

import asyncio
from weakref import WeakValueDictionary

from euchre_server.batches import all_entries
from euchre_server.store import Entry, Store, StoreDamaged, StoreUnavailable

MOST_ROOMS = 1000
_RETRY_SECONDS = 1
_PAST_ANY_VERSION = 2**53


class EnteredRooms:
    def __init__(self, store: Store, keep_for: int) -> None:
        self._store, self._keep_for = store, keep_for
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def add(self, player: str, code: str, device: str | None = None) -> None:
        """Puts the room first. When the list is full, sets aside the room entered longest ago.

        The entry names the player's device that last entered. Without one, it keeps the name.
        """
        store, name = self._store, _name(player)
        async with self._turn(player):
            if device is None:
                device = next((entry.value for entry in await store.around(name, code, 0)), "")
            newest = await store.range(name, 0, 1)
            if newest and (newest[0].name, newest[0].value) == (code, device):
                return
            entry = Entry(code, newest[0].score - 1 if newest else 0, device)
            await store.put(name, entry, self._keep_for)
            if newest and -newest[0].score >= MOST_ROOMS - 1:
                for oldest in await store.range(name, MOST_ROOMS, MOST_ROOMS):
                    await self._set_aside(player, oldest.name, -entry.score)
                    await store.remove(name, oldest.name)

    async def add_if_missing(self, player: str, code: str) -> None:
        if not await self._store.around(_name(player), code, 0):
            await self.add(player, code)

    async def add_eventually(self, player: str, code: str, device: str | None) -> None:
        """Adds the room in the background, and waits out an outage of the store."""
        while True:
            try:
                return await self.add(player, code, device)
            except StoreDamaged:  # Trying again cannot help.
                return None
            except StoreUnavailable:
                await asyncio.sleep(_RETRY_SECONDS)

    async def entries(self, player: str) -> list[Entry]:
        """Returns the latest first, including any that this node is still adding."""
        async with self._turn(player):
            return await self._store.range(_name(player), 0, MOST_ROOMS)

    async def codes(self, player: str) -> list[str]:
        return [entry.name for entry in await self.entries(player)]

    async def all_codes(self, player: str) -> list[str]:
        latest = await self.codes(player)
        return latest + [entry.name for entry in await all_entries(self._store, _aside(player))]

    async def remove(self, player: str, code: str) -> None:
        await self._store.remove(_name(player), code)
        await self._store.remove(_aside(player), code)

    async def _set_aside(self, player: str, code: str, order: int) -> None:
        """Lists a room, and looks at the next two in turn, so that expired ones do not pile up."""
        store, name = self._store, _aside(player)
        for each in (*(entry.name for entry in await store.range(name, 0, 2)), code):
            if (await store.read(each, _PAST_ANY_VERSION)).version:
                await store.put(name, Entry(each, order), self._keep_for)
            else:
                await store.remove(name, each)

    def _turn(self, player: str) -> asyncio.Lock:
        return self._turns.setdefault(player, asyncio.Lock())


def _name(player: str) -> str:
    return f"rooms:{player}"


def _aside(player: str) -> str:
    return f"earlier-rooms:{player}"
