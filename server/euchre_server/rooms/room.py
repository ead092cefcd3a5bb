"""The whole state of one room."""

from dataclasses import dataclass, field
from typing import NamedTuple

from euchre_protocol.options import Rules, Settings
from euchre_protocol.vocabulary import Status
from euchre_server.rooms.match import StoredMatch
from euchre_server.rooms.people import People


class Line(NamedTuple):
    number: int
    member: int
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Room:
    people: People = field(default_factory=People)
    rules: Rules = field(default_factory=Rules)  # Of the game in play, or else of the next.
    settings: Settings = field(default_factory=Settings)
    match: StoredMatch | None = None
    turn: int = 0
    turn_started: int = 0  # Bots' delays, pauses and the turn clock all run from here.
    chat: tuple[Line, ...] = ()

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.game.is_over else "playing"

    @property
    def to_act(self) -> int | None:
        return self.match.game.deal.to_act if self.match else None
