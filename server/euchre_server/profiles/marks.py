"""Marks the games that must not be added to a player's profile again.

A mark's name is hashed, so that it says nothing of a player who has been forgotten.
"""

import hashlib

from euchre_server.store import Store

COUNTED = "counted"


class Marks:
    def __init__(self, store: Store, keep_for: int) -> None:
        self._store, self._keep_for = store, keep_for

    async def note_counted(self, player: str, replay: str) -> None:
        """Marks a game before it is added to the totals, which do not list their games."""
        await self._store.claim(counted_mark(player, replay), COUNTED, self._keep_for)

    async def note_forgotten(self, player: str, replay: str, pseudonym: str) -> None:
        await self._store.claim(_name("forgotten", player, replay), pseudonym, self._keep_for)

    async def pseudonym(self, player: str, replay: str) -> str | None:
        """Returns the player's pseudonym in this game, if they have been forgotten since."""
        return await self._store.recall(_name("forgotten", player, replay))

    async def is_marked(self, player: str, replay: str) -> bool:
        counted = await self._store.recall(counted_mark(player, replay))
        return bool(counted or await self.pseudonym(player, replay))


def counted_mark(player: str, replay: str) -> str:
    return _name(COUNTED, player, replay)


def _name(kind: str, player: str, replay: str) -> str:
    return f"{kind}:" + hashlib.sha256(f"{player}:{replay}".encode()).hexdigest()[:32]
