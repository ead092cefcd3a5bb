"""Judges an action by the board and the actor's own hand, and by nothing else."""

from collections.abc import Mapping
from typing import Protocol

from euchre_server.engine import auction, bidding, preparation, tricks
from euchre_server.engine.actions import Action, Move
from euchre_server.engine.board import Board, Phase
from euchre_server.engine.cards import Hand
from euchre_server.engine.errors import IllegalAction


class _Stage(Protocol):
    """A module that governs some phases of the deal."""

    def legal(self, board: Board, hand: Hand) -> tuple[Action, ...]: ...

    def objection(self, board: Board, hand: Hand, action: Action) -> IllegalAction | None:
        """The rule that an illegal action breaks, if it is of a kind that this phase takes."""

    def advance(self, board: Board, seat: int, action: Action) -> Board: ...


_PHASES: Mapping[Phase, tuple[_Stage, str]] = {
    Phase.ORDER: (auction, "Order up the upcard, or pass."),
    Phase.CALL: (auction, "The upcard was turned down, and it is time to name trump."),
    Phase.BLIND_CALL: (auction, "The joker is up. Name a suit before you see your hand."),
    Phase.BID: (bidding, "Bid a number of tricks, or pass."),
    Phase.DISCARD: (preparation, "Discard one card first."),
    Phase.DECLARE: (preparation, "Say whether you go alone."),
    Phase.GIVE: (preparation, "Give your partner one card first."),
    Phase.DEFEND: (preparation, "Say whether you defend alone."),
    Phase.PLAY: (tricks, "Play a card."),
}


def legal_actions(board: Board, hand: Hand) -> tuple[Action, ...]:
    """What the seat to act may do, given that it holds `hand`."""
    return _PHASES[board.steps[0].phase][0].legal(board, hand) if board.steps else ()


def check(board: Board, hand: Hand, action: Action) -> None:
    """Raises IllegalAction for exactly the actions that `legal_actions` leaves out."""
    if action in legal_actions(board, hand):
        return
    if board.phase is Phase.OVER:
        raise IllegalAction("deal_over", "This deal is over. Wait for the next one.")
    stage, what_to_do = _PHASES[board.phase]
    # A dealer who must call blind could otherwise find their cards by trying each one.
    if board.phase is not Phase.BLIND_CALL and (missing := set(action.cards) - set(hand)):
        raise IllegalAction("card_not_held", f"You do not hold the {min(missing).spoken}.")
    wrong_phase = IllegalAction("wrong_phase", f"You cannot do that now. {what_to_do}")
    raise stage.objection(board, hand, action) or wrong_phase


def advance(board: Board, action: Action) -> Board:
    """The board after an action that was checked. It needs none of the face-down cards."""
    phase, seat = board.steps[0]
    stage = _PHASES[phase][0]
    if stage is not tricks:
        board = board._replace(bids=(*board.bids, Move(seat, action.public)))
    return stage.advance(board, seat, action)
