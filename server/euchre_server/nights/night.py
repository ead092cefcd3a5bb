"""The whole state of one game night. These names and fields are the storage format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from euchre_protocol.night import NightPhase, Plan
from euchre_server.nights.standings import Holder, Ledger
from euchre_server.rooms.people import BOT_NAMES
from euchre_server.rooms.room import Room
from euchre_server.schedule import Round

_BOT_NAMES = (*BOT_NAMES, "Mabel", "Otis", "Pearl", "Gus", "Edna", "Cliff", "Opal", "Vern")


@dataclass(frozen=True, slots=True)
class PastGame:
    round: int
    table: int
    names: tuple[str, ...]
    score: tuple[int, int]
    replay: str


@dataclass(frozen=True, slots=True)
class Night:
    lobby: Room
    plan: Plan
    phase: NightPhase = "lobby"
    since: int = 0  # When the phase began, or was last resumed.
    paused: bool = False
    schedule: tuple[Round, ...] = ()  # In places on the roster.
    round: int = 0  # From 1.
    tables: tuple[Room, ...] = ()
    first_turn: int = 0  # Of the next tables, so that a late move cannot land on one.
    dealt_in: Mapping[int, tuple[Holder, ...]] = field(default_factory=dict)  # By table, by seat.
    last_holders: Mapping[int, int] = field(default_factory=dict)  # By place: a member, not a bot.
    departed: Mapping[str, int] = field(default_factory=dict)  # By player: the member they were.
    watching: Mapping[int, int | None] = field(default_factory=dict)  # By member, this round.
    ledger: Ledger = field(default_factory=dict)
    games: tuple[PastGame, ...] = ()
    kind: Literal["night"] = "night"

    @property
    def roster(self) -> tuple[int | None, ...]:
        return self.lobby.people.roster

    @property
    def is_under_way(self) -> bool:
        return self.phase in ("seating", "playing")

    @property
    def seating(self) -> Round:
        return self.schedule[self.round - 1] if self.tables else Round((), ())

    def holder_of(self, place: int) -> Holder:
        member = self.roster[place]
        name = bot_name(place) if member is None else self.lobby.people.members[member].name
        return Holder(place, member, name)

    def may_watch(self, member: int | None) -> bool:
        return self.lobby.settings.spectators or self.lobby.people.has_place(member)

    def table_of(self, member: int) -> int | None:
        """Where they play in this round."""
        for number, table in enumerate(self.tables):
            if member in table.people.next_seats:
                return number
        return None

    def table_in_view(self, member: int) -> int | None:
        own = self.table_of(member)
        if own is not None and self.tables[own].status != "finished":
            return own
        return self.watching.get(member, own)


def bot_name(place: int) -> str:
    return _BOT_NAMES[place % len(_BOT_NAMES)]
