"""A game: one deal after another, until the score ends it."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from euchre_server.engine import scoring
from euchre_server.engine.actions import Action
from euchre_server.engine.board import Contract
from euchre_server.engine.cards import Card
from euchre_server.engine.deal import Deal
from euchre_server.engine.rules import Rules
from euchre_server.engine.scoring import Outcome, Score


class DealResult(NamedTuple):
    dealer: int
    contract: Contract | None
    outcome: Outcome
    tricks: Score
    points: Score
    score: Score  # Of the game, after this deal.


class Game(NamedTuple):
    deal: Deal
    score: Score
    deals_played: int = 0  # Deals that nobody called do not count.

    @staticmethod
    def opening(deal: Deal) -> "Game":
        return Game(deal, scoring.no_score(deal.board.rules))

    @property
    def rules(self) -> Rules:
        return self.deal.board.rules

    @property
    def is_over(self) -> bool:
        board = self.deal.board
        return not board.steps and scoring.ends_game(board.rules, self.score, self.deals_played)

    @property
    def winner(self) -> int | None:
        """The winning side: None until the game is over, and in a tie."""
        if not self.is_over or self.score.count(max(self.score)) > 1:
            return None
        return self.score.index(max(self.score))

    @property
    def result(self) -> DealResult | None:
        """The result of the current deal, or None while it is being played."""
        board = self.deal.board
        if board.to_act is not None:
            return None
        return DealResult(
            board.dealer,
            board.contract,
            scoring.outcome(board),
            board.tricks_by_side,
            self.deal.points,
            self.score,
        )

    def apply(self, action: Action) -> "Game":
        deal = self.deal.apply(action)
        if deal.board.steps or deal.board.contract is None:
            return Game(deal, self.score, self.deals_played)
        return Game(deal, tuple(map(add, self.score, deal.points)), self.deals_played + 1)

    def next_deal(self, pack: Sequence[Card]) -> "Game":
        result = self.result
        if result is None or self.is_over:
            raise ValueError("Only a finished deal in an unfinished game is followed by another.")
        dealer = result.dealer
        if result.outcome is not Outcome.REDEAL:
            dealer = self.rules.shape.left_of(dealer)
        return self._replace(deal=Deal.from_pack(dealer, pack, self.rules))
