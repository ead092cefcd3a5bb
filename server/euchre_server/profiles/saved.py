"""A profile as the store holds it. These names and fields are the storage format.

The latest games are kept whole, so that a repeat or a correction only replaces one of them.
Earlier games are kept as totals. Every part has a bound, however much the player plays.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, TypeAdapter

from euchre_protocol.profile import GameKind
from euchre_server.formats.reading import FORMAT
from euchre_server.profiles.format_2 import upgraded_profile
from euchre_server.profiles.grades import Grade, Skill
from euchre_server.venue.reckoning import Figures


@dataclass(frozen=True, slots=True)
class Other:
    """Someone else in a game."""

    player: str | None  # None for a bot, and a pseudonym for someone who has been forgotten.
    name: str
    is_partner: bool


@dataclass(frozen=True, slots=True)
class Played:
    """One game, from this player's side."""

    kind: GameKind | None  # None for a game of release 1.1, until its replay has been read.
    result: Literal["won", "lost", "tied"]
    score: tuple[int, ...]  # Their own side first.
    seat: int
    members: tuple[int, ...]
    others: tuple[Other, ...]
    figures: Figures
    grade: Grade | None = None  # None until the game is graded, and for ever if it is skipped.


@dataclass(frozen=True, slots=True)
class LatestGame:
    replay: str
    ended: int
    played: Played | None  # None if a correction took the game away from this player.
    revision: int = 0  # A correction has a higher revision than the game that it corrects.
    room: str | None = None  # For `rooms erase` to find it. Release 1.1 noted none.


@dataclass(frozen=True, slots=True)
class Meetings:
    """Counts the player's games with one person or bot, and how many of them the player won."""

    name: str  # The name that they had most recently.
    is_bot: bool
    games_with: int = 0
    wins_with: int = 0
    games_against: int = 0
    wins_against: int = 0
    room: str | None = None  # Where they had that name, as in `LatestGame`.

    @property
    def games(self) -> int:
        return self.games_with + self.games_against


@dataclass(frozen=True, slots=True)
class Totals:
    since: int | None = None
    kinds: dict[GameKind, Figures] = field(default_factory=dict)
    with_people: Figures = field(default_factory=Figures)
    streak: int = 0  # Wins in a row, or if negative, losses in a row.
    most_wins: int = 0
    most_losses: int = 0
    # By player, or for a bot by name. Whoever was met longest ago comes first.
    meetings: dict[str, Meetings] = field(default_factory=dict)
    trend: tuple[Figures, ...] = ()
    skill: Skill = field(default_factory=Skill)


@dataclass(frozen=True, slots=True)
class SavedProfile:
    expires: int
    earlier: Totals = Totals()
    latest: tuple[LatestGame, ...] = ()  # Oldest first.
    is_indexed: bool = True  # False until its replays and companions have their `Traces`.
    forgetting: str | None = None  # While the player is being forgotten: their pseudonym.
    link: str | None = None  # The digest of the secret in their "Keep my record" link.
    devices: tuple[str, ...] = ()  # As release 1.1 listed them, until `device_store` takes them.
    format: Literal[3] = FORMAT


PROFILES = TypeAdapter[SavedProfile](Annotated[SavedProfile, BeforeValidator(upgraded_profile)])
