"""The whole state of one league. These names and fields are the storage format."""

import heapq
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from euchre_protocol.league import Ranking, Source
from euchre_server.nights.report import Setup
from euchre_server.venue.names import folded


@dataclass(frozen=True)
class Person:
    name: str  # No two people's names fold to the same text.
    is_named: bool = False  # An organiser chose the name. Otherwise it follows their phone's.
    is_forgotten: bool = False

    @cached_property
    def folded_name(self) -> str:
        return folded(self.name)


@dataclass(frozen=True)
class Handle:
    """A handle is one way in which a league knows a person: as a player, or only by a name.

    Scores belong to handles, so merging two people moves no score, and can be undone.
    """

    person: int
    name: str
    player: str | None = None

    @cached_property
    def folded_name(self) -> str:
        return folded(self.name)


class Line(NamedTuple):
    """Holds one handle's score on one night."""

    handle: int
    member: int  # Their number in the night's room, by which a correction finds the handle.
    rank: int
    points: int  # Includes `bye_points`.
    conceded: int
    bye_points: int = 0


@dataclass(frozen=True, slots=True)
class Sheet:
    """Holds a night's lines as columns of numbers, such as "12 9 30".

    As text, a whole season is loaded, copied and saved in about a millisecond.
    """

    handles: str
    members: str
    ranks: str
    points: str
    conceded: str
    bye_points: str = ""  # Empty if nobody has any.

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Sheet":
        columns = [" ".join(map(str, column)) for column in zip(*lines, strict=True)]
        return cls(*columns if any(line.bye_points for line in lines) else columns[:-1])

    def __len__(self) -> int:
        return self.handles.count(" ") + 1

    def __iter__(self) -> Iterator[Line]:
        return map(Line, *(map(int, column) for column in self._columns()))

    def only(self, handles: Set[str]) -> "Sheet":
        """Returns the lines of these handles, without reading the others' numbers."""
        rows = [row for row, handle in enumerate(self.handles.split()) if handle in handles]
        return Sheet(*(" ".join(column[row] for row in rows) for column in self._columns()))

    def _columns(self) -> list[list[str]]:
        columns = (self.handles, self.members, self.ranks, self.points, self.conceded)
        return [column.split() for column in (*columns, self.bye_points) if column]


@dataclass(frozen=True, slots=True)
class Correction:
    """Holds an organiser's change to one line, so that the night's next report does not undo it."""

    member: int
    reported: tuple[int, int]  # The points scored and conceded, as the night itself gave them.
    points: int
    conceded: int
    rank: int | None


@dataclass(frozen=True, slots=True)
class PastNight:
    key: str  # Its room and its number there; or if it was imported, its season and date.
    revision: int
    season: int
    at: int
    source: Source
    sheet: Sheet
    left_out: bool = False
    counts_byes: bool = False  # Release 1.1 gave no points for sitting out.
    corrections: tuple[Correction, ...] = ()
    ranks_by_games: bool = False  # Wins or a playoff gave the ranks, so points cannot move them.
    ranks_teams: bool = False  # A pair shares a rank, and the next pair has the next.


@dataclass(frozen=True, slots=True)
class UnfinishedNight:
    room: str
    revision: int
    at: int
    begun: bool
    counts_byes: bool = False


@dataclass(frozen=True, slots=True)
class Season:
    name: str
    ranking: Ranking


@dataclass(frozen=True, slots=True)
class Organiser:
    player: str
    name: str


@dataclass(frozen=True, slots=True)
class Invitation:
    digest: str
    expires: int


@dataclass(frozen=True, slots=True)
class Organisers:
    """Holds the people who may change a league. To hosting, they are its members."""

    members: dict[int, Organiser] = field(default_factory=dict)
    next_member: int = 0
    invitations: tuple[Invitation, ...] = ()

    def find(self, player: str) -> int | None:
        return next((n for n, member in self.members.items() if member.player == player), None)


@dataclass(frozen=True)
class League:
    """Seasons, nights, persons and handles share one series of numbers."""

    name: str = ""
    people: Organisers = field(default_factory=Organisers)
    seasons: dict[int, Season] = field(default_factory=dict)
    nights: dict[int, PastNight] = field(default_factory=dict)
    unfinished: dict[str, UnfinishedNight] = field(default_factory=dict)  # By key.
    persons: dict[int, Person] = field(default_factory=dict)
    handles: dict[int, Handle] = field(default_factory=dict)
    next_number: int = 0
    setup: Setup | None = None  # The setup of the night that began last.
    renewed_at: int = 0
    changes: int = 0  # Events since the last checkpoint.

    @property
    def kind(self) -> str:
        return "league"

    @property
    def current_season(self) -> int:
        return max(self.seasons)

    @cached_property
    def cache_key(self) -> object:
        """Returns a key for this exact state. A version will not do: a restored log reuses them."""
        return object()

    @cached_property
    def players(self) -> Set[str]:
        """Returns the ids of all the league's players and organisers."""
        return self._persons_by_player.keys() | {o.player for o in self.people.members.values()}

    @cached_property
    def score_count(self) -> int:
        return sum(len(night.sheet) for night in self.nights.values())

    @cached_property
    def latest_night(self) -> PastNight | None:
        return next(reversed(_in_order(self.nights).values()), None)

    @cached_property
    def _persons_by_player(self) -> Mapping[str, int]:
        return {h.player: h.person for h in reversed(self.handles.values()) if h.player}

    def nights_of(self, season: int) -> dict[int, PastNight]:
        """Returns a season's nights, earliest first."""
        return _in_order({n: night for n, night in self.nights.items() if night.season == season})

    def night_keyed(self, key: str) -> int | None:
        return next((n for n, night in self.nights.items() if night.key == key), None)

    def person_of(self, player: str) -> int | None:
        return self._persons_by_player.get(player)

    def person_called(self, name: str) -> int | None:
        wanted = folded(name)
        return next((n for n, person in self.persons.items() if person.folded_name == wanted), None)

    def handles_of(self, person: int) -> dict[int, Handle]:
        return {n: handle for n, handle in self.handles.items() if handle.person == person}


def _in_order(nights: Mapping[int, PastNight]) -> dict[int, PastNight]:
    """Orders played nights by number, whatever the clock said, and merges imported ones by date."""
    played = sorted(n for n, night in nights.items() if night.source != "imported")
    imported = sorted(nights.keys() - played, key=lambda n: (nights[n].at, n))
    return {n: nights[n] for n in heapq.merge(imported, played, key=lambda n: nights[n].at)}
