"""The finished deals of a game, face up. A deal in play is never part of a transcript."""

from dataclasses import dataclass
from typing import Any, Literal

from euchre_server.rooms.shuffle import Seed


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    dealer: int
    pack: str  # Cards between spaces, for Deal.from_pack.
    actions: str  # Between commas.
    names: tuple[str, ...]  # By seat.
    seed: Seed


@dataclass(frozen=True, slots=True)
class Transcript:
    format: Literal[1]
    rules: dict[str, Any]  # For Rules.parse.
    started: int
    score_before: tuple[int, int]  # Not 0-0 if the game outgrew its score sheet.
    deals: tuple[PlayedDeal, ...]  # One for each row of the sheet.
