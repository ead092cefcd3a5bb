"""Lists each player's rooms, replays and companions in a store that lacks those lists.

Releases 1.0 and 1.1 kept none, and without them `forget` could not find a name. A node does this
once, in the background, and also puts right the kinds of 1.1's games while their replays last.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from euchre_server import archive as stored
from euchre_server.archive import Archive
from euchre_server.batches import for_each
from euchre_server.hosting.node import Node
from euchre_server.indexing.attribution import Attribution, Cast
from euchre_server.indexing.history import History, states_after
from euchre_server.profiles.companions import companions_in, is_pseudonym
from euchre_server.profiles.entered_rooms import EnteredRooms
from euchre_server.profiles.kinds import with_kinds
from euchre_server.profiles.marks import COUNTED
from euchre_server.profiles.repository import ProfileRepository
from euchre_server.profiles.saved import LatestGame, SavedProfile
from euchre_server.profiles.traces import InReplay, Traces
from euchre_server.store import CACHE, StoreDamaged, open_inventory
from euchre_server.store.inventory import Claim, Collection, Log
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Result

_DONE = f"{CACHE}indexed"
_FOR_GOOD = 100 * 365 * 24 * 3600 * 1000


@dataclass
class Indexer:
    url: str
    node: Node
    profiles: ProfileRepository
    archive: Archive
    entered: EnteredRooms
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    _is_built: bool = False

    async def build(self) -> None:
        """Returns once the lists are whole. If it fails, it can be called again."""
        async with self._turn:
            if not self._is_built:
                await self._build()
                self._is_built = True

    async def _build(self) -> None:
        with suppress(StoreDamaged):
            if await self.node.store.recall(_DONE):
                return
        survey = _Survey(self)
        await survey.run()
        if survey.rooms or survey.players:  # An empty store may yet be filled from an old backup.
            with suppress(StoreDamaged):
                await self.node.store.claim(_DONE, "yes", _FOR_GOOD)


class _Survey:
    """One pass over the store. What says that an item is done is written last."""

    def __init__(self, indexer: Indexer) -> None:
        self._url, self._node, self._profiles = indexer.url, indexer.node, indexer.profiles
        self._archive, self._entered = indexer.archive, indexer.entered
        self._traces = Traces(self._node.store, self._archive.keep_for, self._profiles.keep_for)
        self._clues = Attribution()
        self.rooms: list[str] = []
        self.players: list[str] = []
        self._unindexed: list[str] = []
        self._expires: dict[str, int] = {}  # By replay, for those that an older release saved.
        self._of_1_0 = set[str]()

    async def run(self) -> None:
        await self._list_contents()
        await _for_each_readable(self.rooms, self._read_room)
        await _for_each_readable(self._expires, self._read_replay)
        await _for_each_readable(self.players, self._read_profile)
        for replay in self._clues.casts:
            self._clues.follow_marks(replay)
            await asyncio.sleep(0)
        await _for_each_readable(self._clues.casts, self._note_replay)
        await _for_each_readable(self._of_1_0, self._archive.drop_copy_of_1_0)
        await _for_each_readable(self._unindexed, self._repair_profile)

    async def _list_contents(self) -> None:
        async with open_inventory(self._url) as inventory:
            async for item in inventory.items():
                kind, _, key = item.name.partition(":")
                match item:
                    case Log():
                        self.rooms.append(item.name)
                    case Claim() if kind == self._profiles.prefix:
                        self.players.append(key)
                    case Claim() if kind == COUNTED:
                        self._clues.marks.add(item.name)
                    case Claim() if stored.is_older_replay(item):
                        self._expires[key] = item.expires
                        self._of_1_0.update([key] if kind != stored.REPLAY else [])
                    case Collection() if kind == stored.LIST:
                        self._clues.rooms.update((entry.name, key) for entry in item.entries)
                await asyncio.sleep(0)  # Moves come first.

    async def _read_room(self, code: str) -> None:
        node, clues, history = self._node, self._clues, History()
        log = node.records.decode((await node.store.read(code, 0)).records)
        for state in states_after(log, node.machines):
            history.add(state)
        for result in node.as_room(state).undelivered:
            if isinstance(result, Result):  # It says more than the replay that 1.0 saved.
                await self._archive.save(code, result)
        for replay, members in history.replays.items():
            clues.rooms[replay] = code
            if replay in self._of_1_0:
                with suppress(Refusal):
                    await self._archive.convert_of_1_0(code, replay, members, self._expires[replay])
        for member, player in history.players:
            clues.note_member(code, member, player)
            await self._entered.add_if_missing(player, code)

    async def _read_replay(self, replay: str) -> None:
        ended = min(self._expires[replay] - self._archive.keep_for, self._profiles.clock())
        self._clues.casts[replay] = Cast.of(await self._archive.load(replay), ended)
        for player, members in self._clues.players_in(replay).items():
            for member in members:
                self._clues.note_sitter(replay, member, player)

    async def _read_profile(self, player: str) -> None:
        profile = await self._profiles.read(player)
        if profile.is_indexed:
            return
        self._unindexed.append(player)
        await self._traces.note_profile(player, {each: each for each in companions_in(profile)})
        if profile.earlier.kinds:
            self._clues.with_totals.append(player)
        for other, row in profile.earlier.meetings.items():
            self._clues.note_name(row.name, other)
        for game in profile.latest:
            with suppress(Refusal):
                await self._read_game(player, game)

    async def _read_game(self, player: str, game: LatestGame) -> None:
        """Notes the others too, whose own profiles may have this game only as totals."""
        if (played := game.played) is None:
            return
        clues = self._clues
        cast = clues.casts[game.replay] = Cast.of(await self._archive.load(game.replay), game.ended)
        for member in played.members:
            clues.note_sitter(game.replay, member, player)
        for other in played.others:
            for member, name in cast.names:
                if name == other.name and other.player and not is_pseudonym(other.player):
                    clues.note_sitter(game.replay, member, other.player)

    async def _note_replay(self, replay: str) -> None:
        ended = self._clues.casts[replay].ended
        for player, members in self._clues.players_in(replay).items():
            await self._traces.note_replay(player, InReplay(replay, ended, tuple(members)))

    async def _repair_profile(self, player: str) -> None:
        async def repaired(profile: SavedProfile) -> SavedProfile:
            return replace(await with_kinds(self._archive, profile), is_indexed=True)

        await self._profiles.change(player, repaired)


async def _for_each_readable(names: Iterable[str], work: Callable[[str], Awaitable[None]]) -> None:
    async def if_readable(name: str) -> None:
        with suppress(Refusal, StoreDamaged):
            await work(name)

    await for_each([*names], if_readable)
