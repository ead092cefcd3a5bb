"""What a bot is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from euchre_server.engine import Action, Board, Observation
from euchre_server.engine.cards import Hand
from euchre_server.engine.scoring import Score, ends_game
from euchre_server.engine.seats import team_of


@dataclass(frozen=True)
class Position:
    """What one seat knows when it is to act."""

    observation: Observation
    score: Score
    deals_played: int = 0

    @property
    def board(self) -> Board:
        return self.observation.board

    @property
    def hand(self) -> Hand:
        return self.observation.hand

    @property
    def seat(self) -> int:
        return self.board.steps[0].seat

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        return self.observation.legal

    def wins_game(self, points: int) -> bool:
        """Whether this seat's team reaches its target by scoring this much now."""
        rules = self.board.rules
        ours, theirs = self.score[team_of(self.seat)], self.score[team_of(self.seat + 1)]
        ours += points
        return rules.deals is None and ours > theirs and ends_game(rules, (ours, theirs), 0)


class Choice(NamedTuple):
    action: Action
    reason: str  # One short sentence for a player.


Bot = Callable[[Position, Random], Action]
