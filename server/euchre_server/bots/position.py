"""What a bot is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from euchre_sentences import Sentence, paragraph
from euchre_server.engine import Action, Board, Game, Observation, observe
from euchre_server.engine.cards import Hand
from euchre_server.engine.scoring import Score, ends_game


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

    @property
    def side(self) -> int:
        return self.board.rules.shape.side_of(self.seat)

    @property
    def partners(self) -> tuple[int, ...]:
        return self.board.rules.shape.partners_of(self.seat)

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        return self.observation.legal

    def wins_game(self, points: int, side: int | None = None) -> bool:
        """Whether a side, by default this seat's, reaches its target by scoring this much now."""
        rules, others = self.board.rules, list(self.score)
        ours = others.pop(self.side if side is None else side) + points
        return rules.deals is None and ours > max(others) and ends_game(rules, (ours, *others), 0)


def position_in(game: Game) -> Position:
    return Position(observe(game.deal, game.deal.to_act), game.score, game.deals_played)


def margin(points: Score, side: int) -> float:
    """Returns this side's points, less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


class Choice(NamedTuple):
    action: Action
    sentences: list[Sentence]  # The reason for it.

    @property
    def reason(self) -> str:
        """The reason in English."""
        return paragraph(self.sentences)


Bot = Callable[[Position, Random], Action]
