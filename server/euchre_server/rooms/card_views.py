"""deal -> view. A card reaches a view only through `observe`, and only by being listed here.

The small parts are cached, and shared by every room that shows them, so nothing may change a view.
"""

from functools import cache, lru_cache
from typing import Any

from euchre_protocol import view as v
from euchre_server.engine import (
    Board,
    Contract,
    Deal,
    DealResult,
    Move,
    Observation,
    Phase,
    observe,
)
from euchre_server.engine.board import Play, Trick
from euchre_server.engine.ranking import sort_hand
from euchre_server.venue.transcript import Sitter

NO_DEAL: v.DealView = {
    "phase": None,
    "dealer": None,
    "to_act": None,
    "upcard": None,
    "upcard_state": None,
    "bids": [],
    "contract": None,
    "trick": [],
    "last_trick": None,
    "tricks_won": [0, 0, 0, 0],
    "hand_sizes": [0, 0, 0, 0],
}


def private_view(deal: Deal | None, seat: int) -> v.PrivateView:
    if deal is None or not deal.board.steps:
        return {"seat": seat, "hand": [], "legal": []}
    seen = observe(deal, seat)
    hand: list[Any] = sort_hand(seen.hand, seen.board.trump)
    return {"seat": seat, "hand": hand, "legal": [*map(_notation, seen.legal)]}


def deal_view(seen: Observation) -> v.DealView:
    board = seen.board
    return {
        "phase": board.phase.value,
        "dealer": board.dealer,
        "upcard": board.upcard,
        "upcard_state": "taken" if board.upcard_taken else "up" if _on_offer(board) else "down",
        "bids": [*map(_bid, board.bids)],
        "contract": _contract(board.contract),
        **tricks_taken(seen),
        **trick_in_play(seen),
    }


def tricks_taken(seen: Observation) -> v.TricksTaken:
    board = seen.board
    last_trick = trick_view(board.tricks[-1]) if board.tricks else None
    return {"last_trick": last_trick, "tricks_won": board.tricks_by_seat}


def trick_in_play(seen: Observation) -> v.TrickInPlay:
    board = seen.board
    trick = [*map(_play, board.trick)]
    return {"to_act": board.to_act, "trick": trick, "hand_sizes": [*seen.hand_sizes]}


def trick_view(trick: Trick) -> v.Trick:
    return {"plays": [*map(_play, trick.plays)], "winner": trick.winner}


def result_view(result: DealResult, players: tuple[Sitter, ...]) -> v.DealResult:
    return {
        "dealer": result.dealer,
        "contract": _contract(result.contract),
        "outcome": result.outcome.value,
        "tricks": _by_side(result.tricks),
        "points": _by_side(result.points),
        "score": _by_side(result.score),
        "players": _players(players),
    }


def _on_offer(board: Board) -> bool:
    """Whether the upcard is still face up, as it stays if the dealer sits out."""
    ordered = board.contract is not None and board.contract.trump == board.upcard.suit
    return ordered or board.phase in (Phase.ORDER, Phase.BLIND_CALL)


_notation = cache(str)
_by_side = lru_cache(maxsize=1024)(list[int])


@lru_cache(maxsize=64)
def _players(players: tuple[Sitter, ...]) -> list[v.Sitter]:
    return [{"member": sitter.member, "name": sitter.name} for sitter in players]


@cache
def _bid(bid: Move) -> v.Bid:
    return {"seat": bid.seat, "action": str(bid.action)}


@cache
def _play(play: Play) -> v.Play:
    return {"seat": play.seat, "card": play.card}


@cache
def _contract(contract: Contract | None) -> v.Contract | None:
    if contract is None:
        return None
    return {
        "maker": contract.maker,
        "trump": contract.trump.value if contract.trump else "nt",
        "alone": contract.alone,
        "lone_defender": contract.lone_defender,
        "left_bower_suit": contract.trump.same_colour.value if contract.trump else None,
        "sitting_out": list(contract.sitting_out),
    }
