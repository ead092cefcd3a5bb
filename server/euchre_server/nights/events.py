"""A game night's own facts. A plain room event in its log applies to the lobby.

These names and fields are the storage format.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from euchre_protocol.night import Plan
from euchre_server.nights.night import Draw
from euchre_server.rooms.events import Event as RoomEvent


@dataclass(frozen=True, slots=True)
class Planned:
    """Sets the plan of a night in its lobby. A finished night goes back there, to start anew."""

    plan: Plan
    type: Literal["planned"] = "planned"


@dataclass(frozen=True, slots=True)
class RosterChanged:
    roster: tuple[int | None, ...]
    type: Literal["roster_changed"] = "roster_changed"


@dataclass(frozen=True, slots=True)
class Scheduled:
    schedule: tuple[Draw, ...]
    type: Literal["scheduled"] = "scheduled"


@dataclass(frozen=True, slots=True)
class Redrawn:
    """Replaces the next round, or adds a table to the one being seated. Drops any later ones."""

    round: int
    draw: Draw
    type: Literal["redrawn"] = "redrawn"


@dataclass(frozen=True, slots=True)
class Substituted:
    """The host gave this member's place away. It is kept so that they can be told on return."""

    member: int
    by: str
    type: Literal["substituted"] = "substituted"


@dataclass(frozen=True, slots=True)
class PhaseEntered:
    """Seating and finishing both close the round before, if there was one."""

    phase: Literal["seating", "playing", "finished"]
    type: Literal["phase_entered"] = "phase_entered"


@dataclass(frozen=True, slots=True)
class AtTable:
    table: int
    event: RoomEvent
    type: Literal["at_table"] = "at_table"


@dataclass(frozen=True, slots=True)
class Paused:
    paused: bool
    type: Literal["paused"] = "paused"


@dataclass(frozen=True, slots=True)
class Watched:
    member: int
    table: int | None
    type: Literal["watched"] = "watched"


Event = Annotated[
    RoomEvent
    | Planned
    | RosterChanged
    | Scheduled
    | Redrawn
    | Substituted
    | PhaseEntered
    | AtTable
    | Paused
    | Watched,
    Field(discriminator="type"),
]
