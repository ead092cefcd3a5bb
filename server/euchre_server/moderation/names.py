"""Takes the names that an erased room gave out of players' records, leagues and boards."""

from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from euchre_server.challenges.striking import withdraw
from euchre_server.challenges.tickets import TICKET, TICKETS, Finish
from euchre_server.formats.reading import FORMAT, Unreadable, parsed, validated
from euchre_server.formats.records import AnyRecord, RecordCodec
from euchre_server.hosting.receipts import Receipts
from euchre_server.indexing.history import states_after
from euchre_server.leagues import decide
from euchre_server.leagues import events as e
from euchre_server.profiles.repository import ProfileRepository
from euchre_server.profiles.saved import PROFILES, LatestGame, Meetings, SavedProfile
from euchre_server.store import Append, Store, open_store
from euchre_server.store.contract import now
from euchre_server.store.inventory import Claim, Inventory, Log
from euchre_server.venue.anonymity import former_player
from euchre_server.venue.protocol import StateMachine


@dataclass(frozen=True)
class Erased:
    """Holds what was erased. Release 1.1's records note no rooms, so they need the last two."""

    room: str | None
    replays: Set[str]
    players: Set[str] = frozenset()

    def taken_from(self, profile: SavedProfile, owner: str) -> SavedProfile:
        """Returns the profile without those names. No figure changes."""
        met = set(self.players if owner in self.players else ())
        for game in filter(self._has, profile.latest):
            met.update(o.player for o in (game.played.others if game.played else ()) if o.player)

        def row_left(player: str, row: Meetings) -> Meetings:
            is_erased = player in met if row.room is None else row.room == self.room
            return replace(row, name=former_player()) if is_erased and not row.is_bot else row

        rows = {player: row_left(player, row) for player, row in profile.earlier.meetings.items()}
        latest = tuple(_nameless(game) if self._has(game) else game for game in profile.latest)
        return replace(profile, earlier=replace(profile.earlier, meetings=rows), latest=latest)

    def gave_name_to(self, finish: Finish) -> bool:
        return finish.replay in self.replays and finish.name != former_player()

    def _has(self, game: LatestGame) -> bool:
        return game.replay in self.replays or (game.room is not None and game.room == self.room)


def _nameless(game: LatestGame) -> LatestGame:
    if game.played is None:
        return game
    others = (replace(o, name=former_player()) if o.player else o for o in game.played.others)
    return replace(game, played=replace(game.played, others=tuple(others)))


class NameEraser:
    def __init__(
        self, url: str, inventory: Inventory, machines: Mapping[str, StateMachine[Any]]
    ) -> None:
        self._url, self._inventory, self._machines = url, inventory, machines
        self._codec = RecordCodec(machines)

    async def erase(self, erased: Erased) -> bool:
        """Searches the whole store, since a record outlasts its rooms. Says if it found a name."""
        owners, leagues, tickets = [], [], []
        async for item in self._inventory.items():
            kind, _, owner = item.name.partition(":")
            with suppress(Unreadable):
                if isinstance(item, Claim) and kind == ProfileRepository.prefix:
                    profile = validated(PROFILES, item.value)
                    if erased.taken_from(profile, owner) != profile:
                        owners.append(owner)
                elif isinstance(item, Claim) and kind == TICKET:
                    finish = validated(TICKETS, item.value).finish
                    if finish and erased.gave_name_to(finish):
                        tickets.append((item, finish))
                elif isinstance(item, Log) and self._league_change(item, erased.room):
                    leagues.append(item.name)
        if not (owners or leagues or tickets):
            return False  # So that an older release's store is left in its format.
        async with open_store(self._url) as store:
            for owner in owners:
                await _erase_in_profile(store, owner, erased)
            for code in leagues:
                await self._erase_in_league(store, code, erased.room)
            for ticket, finish in tickets:
                await withdraw(store, ticket, finish)
        return True

    async def _erase_in_league(self, store: Store, code: str, room: str | None) -> None:
        while isinstance(log := await self._inventory.log(code), Log):
            change = self._league_change(log, room)
            if change is None or await store.append(change):
                return

    def _league_change(self, log: Log, room: str | None) -> Append | None:
        """Returns a checkpoint without the room's names, if this is a league that has any."""
        if room is None or not any(room.encode() in record for record in log.records):
            return None
        if parsed(log.records[-1]).get("kind") != "league":
            return None
        records = self._codec.decode(log.records)
        *_, league = states_after(records, self._machines)
        if not (events := decide.forget_room(league, room)):
            return None
        events.append(e.Checkpointed(renewing=False))
        at, version = now(), log.version + 1
        state = self._machines["league"].evolve(league, events, at).state
        record: AnyRecord = {
            "format": FORMAT,
            "kind": "league",
            "version": version,
            "at": at,
            "events": events,
            "checkpoint": {"state": state, "receipts": _receipts_in(records)},
        }
        life_left = max(1, log.expires - at)
        return Append(log.name, version, [self._codec.encode(record)], life_left, checkpoint=True)


async def _erase_in_profile(store: Store, owner: str, erased: Erased) -> None:
    async def changed(profile: SavedProfile) -> SavedProfile:
        return erased.taken_from(profile, owner)

    await ProfileRepository(store, keep_for=0).change(owner, changed)  # It keeps its own expiry.


def _receipts_in(records: list[AnyRecord]) -> Receipts:
    receipts = Receipts()
    for record in records:
        if "checkpoint" in record:
            receipts = Receipts(record["checkpoint"]["receipts"])
        elif "receipt" in record:
            receipts.add(record["receipt"])
    return receipts
