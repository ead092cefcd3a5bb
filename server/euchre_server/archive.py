"""Finished games, each under a link of its own that outlives its room."""

import asyncio
import re
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import to_json

from euchre_server.formats import format_1
from euchre_server.formats.reading import FORMAT, parsed, suspecting_damage, validated
from euchre_server.store import Entry, Store
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Result, Transcript


@dataclass(frozen=True, slots=True)
class SavedReplay:
    format: Literal[2]
    transcript: Transcript


REPLAYS = TypeAdapter(SavedReplay)


class Archive:
    def __init__(self, store: Store, keep_for: int) -> None:
        self._store = store
        self._keep_for = keep_for

    async def save(self, room: str, result: Result) -> None:
        stored = REPLAYS.dump_json(SavedReplay(FORMAT, result.transcript)).decode()
        await asyncio.gather(
            self._store.claim(f"replay:{result.replay}", stored, self._keep_for),
            self._store.put(f"replays:{room}", Entry(result.replay, result.ended), self._keep_for),
        )

    async def load(self, replay: str) -> Transcript:
        replay = replay.strip().lower()
        stored = None
        if re.fullmatch(r"\w{24}", replay):
            stored = await self._store.recall(f"replay:{replay}")
            stored = stored or await self._store.recall(format_1.replay_name(replay))
        if stored is None:
            raise Refusal("game_not_found", "There is no such game. Its link may have expired.")
        with suspecting_damage():
            upgraded = format_1.upgraded_replay(parsed(stored))
        return validated(REPLAYS, to_json(upgraded)).transcript

    async def replays_of(self, room: str, start: int = 0, count: int = 100) -> list[str]:
        """The ids of a room's games, earliest first."""
        return [entry.name for entry in await self._store.range(f"replays:{room}", start, count)]
