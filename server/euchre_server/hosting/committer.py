"""The path of every change on this node: decide, store, show.

All the rooms that have something to do take each step together, so they share one round trip to
the store and one sync to disk.
"""

import asyncio
from typing import Protocol

from euchre_server.store import Append, Store

_ROOMS_AT_ONCE = 200  # Between batches, the event loop serves the sockets.
_LINGER = 0.004  # A round trip costs about as much as a move, so let a few more gather.


class Committing(Protocol):
    def decide(self) -> Append | None:
        """None if there is nothing to store. Then `show` is not called."""

    def show(self, stored: bool | Exception) -> None:
        """Given False if another node appended first."""


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._ready: list[Committing] = []
        self._running: asyncio.Task[None] | None = None

    def add(self, room: Committing) -> None:
        self._ready.append(room)
        if self._running is None:
            self._running = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._running is not None:
            self._running.cancel()

    async def _commit(self, rooms: list[Committing]) -> None:
        decided = {room: entry for room in rooms if (entry := room.decide())}
        stored = await self._append(list(decided.values()))
        for room, outcome in zip(decided, stored, strict=True):
            room.show(outcome)

    async def _append(self, entries: list[Append]) -> list[bool | Exception]:
        outcomes: list[bool | Exception] = []
        for append in [*map(self._store.append, entries)]:
            try:
                outcomes.append(await append)
            except Exception as failure:
                outcomes.append(failure)
        return outcomes

    async def _run(self) -> None:
        try:
            while self._ready:
                rooms, self._ready = self._ready[:_ROOMS_AT_ONCE], self._ready[_ROOMS_AT_ONCE:]
                await self._commit(rooms)
                if self._ready:
                    await asyncio.sleep(_LINGER if len(self._ready) < _ROOMS_AT_ONCE else 0)
        finally:
            self._running = None
