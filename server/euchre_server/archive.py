"""Finished games, each under a link of its own that outlives its room."""

import asyncio
import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import to_json

from euchre_sentences import Sentence
from euchre_server.batches import all_entries
from euchre_server.formats import format_1, format_2
from euchre_server.formats.reading import FORMAT, Damaged, parsed, suspecting_damage, validated
from euchre_server.store import Entry, Inventory, Store, StoreDamaged
from euchre_server.store.contract import now
from euchre_server.store.inventory import Claim
from euchre_server.venue.anonymity import Names, former_player, renamed_transcript
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Embargo, Result, Sitter, Transcript


@dataclass(frozen=True, slots=True)
class SavedReplay:
    format: Literal[3]
    transcript: Transcript


REPLAYS = TypeAdapter(SavedReplay)
REPLAY, LIST = "replay", "replays"  # These start the names of a replay, and of a room's list.
_BAR_ERASED_FOR = 24 * 3600 * 1000

log = logging.getLogger(__name__)


class Archive:
    def __init__(self, store: Store, keep_for: int) -> None:
        self._store = store
        self.keep_for = keep_for

    async def save(self, room: str, result: Result) -> None:
        stored = _encoded(result.transcript)
        try:
            await asyncio.gather(
                self._store.claim(_name(result.replay), stored, self.keep_for),
                self._store.put(_list(room), Entry(result.replay, result.ended), self.keep_for),
            )
        except StoreDamaged:  # Trying again cannot help, and would hold up the room for ever.
            log.error("A replay could not be saved.", extra={"room": room})

    async def load(self, replay: str) -> Transcript:
        replay = replay.strip().lower()
        stored = None
        if re.fullmatch(r"\w{24}", replay):
            try:
                stored = await self._store.recall(_name(replay))
                stored = stored or await self._store.recall(format_1.replay_name(replay))
            except StoreDamaged:
                raise Damaged from None
        if stored is None:
            raise Refusal("game_not_found", Sentence("refusal-game-not-found"))
        return _decoded(stored)

    async def replays_of(self, room: str) -> list[tuple[str, int]]:
        """Returns the id of each of a room's games, and when it ended."""
        return [(entry.name, entry.score) for entry in await all_entries(self._store, _list(room))]

    async def convert_of_1_0(
        self, room: str, replay: str, members: Mapping[str, int], expires: int
    ) -> None:
        """Saves a replay of release 1.0, which has only names, with the members who had them."""
        old = await self.load(replay)
        deals = tuple(
            replace(deal, players=tuple(Sitter(members.get(s.name), s.name) for s in deal.players))
            for deal in old.deals
        )
        life_left = max(1, expires - now())
        await self._store.claim(_name(replay), _encoded(replace(old, deals=deals)), life_left)
        await self._store.put(_list(room), Entry(replay, old.started), self.keep_for)

    async def drop_copy_of_1_0(self, replay: str) -> None:
        """Deletes what release 1.0 saved, if the replay has since been saved with its members."""
        store, name = self._store, format_1.replay_name(replay)
        if await store.recall(_name(replay)):
            await store.swap(name, await store.recall(name), None, 1)

    async def anonymise(self, replay: str, members: Iterable[int], age: int) -> None:
        """Takes these members' names off a replay, which then expires when it would have."""
        names: Names = dict.fromkeys(members, former_player())
        life_left = max(1, min(self.keep_for, self.keep_for - age))
        while stored := await self._store.recall(_name(replay)):
            renamed = _encoded(renamed_transcript(_decoded(stored), names))
            if await self._store.swap(_name(replay), stored, renamed, life_left):
                return

    async def clear(self, embargo: Embargo, player: str, now: int) -> None:
        """Lets a player see every game that is under this embargo."""
        if now < embargo.until:
            await self._store.claim(_clearance(embargo, player), "yes", embargo.until - now)

    async def check(self, embargo: Embargo | None, player: str, now: int) -> None:
        """Refuses a player who may not see these cards yet. Call it before showing any game."""
        if embargo is None or now >= embargo.until:
            return
        if await self._store.recall(_clearance(embargo, player)) is None:
            raise Refusal("finish_first", Sentence("refusal-challenge-finish-to-see"))


def is_older_replay(claim: Claim) -> bool:
    is_of_1_1 = claim.name.startswith(_name("")) and claim.value.startswith('{"format":2,')
    return is_of_1_1 or claim.name.startswith(format_1.replay_name(""))


async def listed_replays(inventory: Inventory, room: str) -> set[str]:
    return {entry.name for entry in await inventory.entries(_list(room))}


async def has_replay(inventory: Inventory, replay: str) -> bool:
    return any([await inventory.recall(name(replay)) for name in (_name, format_1.replay_name)])


async def erase_list(inventory: Inventory, room: str) -> None:
    await inventory.erase_collection(_list(room))


async def erase_replays(inventory: Inventory, replays: Iterable[str]) -> None:
    """Erases replays, and bars their names for a while, since a node may be about to save one."""
    for replay in replays:
        await inventory.erase_claim(_name(replay), _BAR_ERASED_FOR)
        await inventory.erase_claim(format_1.replay_name(replay))


def _encoded(transcript: Transcript) -> str:
    return REPLAYS.dump_json(SavedReplay(FORMAT, transcript)).decode()


def _decoded(stored: str) -> Transcript:
    with suspecting_damage():
        upgraded = format_2.upgraded_replay(format_1.upgraded_replay(parsed(stored)))
    return validated(REPLAYS, to_json(upgraded)).transcript


def _name(replay: str) -> str:
    return f"{REPLAY}:{replay}"


def _list(room: str) -> str:
    return f"{LIST}:{room}"


def _clearance(embargo: Embargo, player: str) -> str:
    return f"cleared:{embargo.name}:{player}"
