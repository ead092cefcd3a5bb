"""What a night tells its league. These names and fields are the storage format."""

from dataclasses import dataclass
from typing import Literal

from euchre_protocol.night import Objection, Plan
from euchre_protocol.options import Rules, Settings

Stage = Literal["lobby", "under_way", "finished"]


@dataclass(frozen=True, slots=True)
class Setup:
    plan: Plan
    rules: Rules
    settings: Settings


@dataclass(frozen=True, slots=True)
class Finisher:
    member: int
    player: str | None  # None for someone who has no phone.
    name: str
    rank: int
    points: int
    conceded: int
    bye_points: int = 0  # For the rounds that they had to sit out. Not part of `points`.
    has_claimed: bool = False  # The host listed this name, and they said that it is theirs.


@dataclass(frozen=True, slots=True)
class Report:
    """Describes a night as it stands. A report replaces any with a lower revision."""

    league: str
    organiser: str  # The player who opened or planned the night.
    began: int  # When the night began, or in the lobby when it was opened.
    night: int = 0  # Counts the nights that this room has held.
    revision: int = 0
    stage: Stage = "lobby"
    setup: Setup | None = None  # None until the night begins.
    finishers: tuple[Finisher, ...] = ()
    is_correction: bool = False  # The league has already counted this night.

    @property
    def key(self) -> str:
        return f"report {self.revision}"


@dataclass(frozen=True, slots=True)
class Reported:
    report: Report | None  # None where release 1.1 took the room out of its league.
    type: Literal["reported"] = "reported"


@dataclass(frozen=True, slots=True)
class Answered:
    """The league answered the latest report."""

    objection: Objection | None
    type: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class ReportDelivered:
    revision: int
    type: Literal["report_delivered"] = "report_delivered"
