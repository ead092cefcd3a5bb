"""What a finished deal is worth, and when a game is won."""

from enum import StrEnum

from euchre_server.engine.actions import REDEAL
from euchre_server.engine.board import Board, Contract
from euchre_server.engine.rules import Rules
from euchre_server.engine.seats import team_of

Score = tuple[int, int]


class Outcome(StrEnum):
    MADE = "made"
    MARCH = "march"
    EUCHRE = "euchre"
    PASSED = "passed"
    REDEAL = "redeal"


def outcome(board: Board) -> Outcome:
    """How a finished deal turned out."""
    if board.contract is None:
        return Outcome.REDEAL if board.bids[-1].action == REDEAL else Outcome.PASSED
    taken = board.tricks_by_team[team_of(board.contract.maker)]
    if taken == board.rules.hand_size:
        return Outcome.MARCH
    return Outcome.MADE if 2 * taken > board.rules.hand_size else Outcome.EUCHRE


def points(board: Board) -> Score:
    """What each team scores for the deal. Both are 0 until it is over."""
    if board.steps or board.contract is None:
        return (0, 0)
    match outcome(board):
        case Outcome.MARCH:
            makers, defenders = 4 if board.contract.alone else 2, 0
        case Outcome.MADE:
            makers, defenders = 1, 0
        case _:
            makers, defenders = 0, _euchre_points(board.rules, board.contract)
    return (makers, defenders) if team_of(board.contract.maker) == 0 else (defenders, makers)


def _euchre_points(rules: Rules, contract: Contract) -> int:
    if contract.lone_defender is not None:
        return 4
    return rules.loner_euchred_points if contract.alone else 2


def ends_game(rules: Rules, score: Score, deals_played: int) -> bool:
    if rules.deals is not None:
        return deals_played >= rules.deals
    lead_needed = 2 if rules.win_by_two else 1
    return max(score) >= rules.target and abs(score[0] - score[1]) >= lead_needed
