"""The whole state of one room."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from euchre_protocol.options import Rules, Settings
from euchre_protocol.vocabulary import Status
from euchre_server.rooms.match import SheetRow, StoredMatch
from euchre_server.rooms.people import People
from euchre_server.rooms.shuffle import Seed


class Line(NamedTuple):
    number: int
    member: int
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class NextShuffle:
    secret: str = ""  # Empty until the server has chosen it.
    contributions: Mapping[int, str] = field(default_factory=dict)  # By member.

    def seed(self, people: People) -> Seed:
        given = (None if n is None else self.contributions.get(n) for n in people.next_seats)
        return Seed(self.secret, tuple(given))


@dataclass(frozen=True, slots=True)
class Room:
    people: People = field(default_factory=People)
    rules: Rules = field(default_factory=Rules)  # Of the game in play, or else of the next.
    settings: Settings = field(default_factory=Settings)
    match: StoredMatch | None = None
    turn: int = 0
    turn_started: int = 0  # Bots' delays, pauses and the turn clock all run from here.
    chat: tuple[Line, ...] = ()
    next_shuffle: NextShuffle = field(default_factory=NextShuffle)
    kind: Literal["room"] = "room"

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.game.is_over else "playing"

    @property
    def sheet(self) -> tuple[SheetRow, ...]:
        return self.match.sheet if self.match else ()

    @property
    def to_act(self) -> int | None:
        return self.match.game.deal.board.to_act if self.match else None
