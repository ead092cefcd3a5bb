"""A position as the structs and arrays that compiled code takes."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.cards import NUMBER, mask_of
from euchre_server.bots.kernel.compiler import Integers, Structs, compiled, layout
from euchre_server.bots.kernel.state import DealState
from euchre_server.bots.kernel.translation import moves_in, needs, put_away_in, rule_fields
from euchre_server.bots.position import Position
from euchre_server.engine import Observation, Rules
from euchre_server.engine.scoring import Score

DEAL_STATE = layout(DealState)
OPENING, NOW = 0, 1


class Knowledge(NamedTuple):
    """A position in the kernel's terms. No hand but that of the seat to act is filled in."""

    states: Structs  # Two: at the OPENING of the deal, and NOW.
    moves: Integers  # The actions between those two states.
    movers: Integers  # The seat that made each move.
    phases: Integers  # The phase in which each move was made.
    hand_sizes: tuple[int, ...]


def encode(position: Position) -> Knowledge:
    return knowledge_of(position.observation, position.score)


def knowledge_of(seen: Observation, score: Score) -> Knowledge:
    board, moves = seen.board, moves_in(seen)
    states, history = np.empty(2, DEAL_STATE), np.empty((3, len(moves)), np.int64)
    history[0] = moves
    _follow(
        empty_state(board.rules, needs(board.rules, score)),
        board.dealer,
        NUMBER[board.turned_up],
        mask_of(seen.hand),
        put_away_in(seen),
        history,
        states,
    )
    return Knowledge(states, history[0], history[1], history[2], seen.hand_sizes)


@compiled
def _follow(
    empty: Structs,
    dealer: int,
    upcard: int,
    hand: int,
    put_away: int,
    history: Integers,
    states: Structs,
) -> None:
    states[OPENING] = empty[0]
    referee.begin(states[OPENING], dealer, upcard)
    states[NOW] = states[OPENING]
    state = states[NOW]
    for move in range(history.shape[1]):
        history[1, move], history[2, move] = state.seat, state.phase
        referee.apply(state, history[0, move])
    for seat in range(4):
        state.hands[seat] = hand if seat == state.seat else 0
    state.put_away[state.seat] = put_away


@lru_cache(maxsize=1024)
def empty_state(rules: Rules, needs: Score) -> Structs:
    """One state that holds only the rules and the score. It is shared, so copy it."""
    state = np.zeros(1, DEAL_STATE)
    for name, value in (rule_fields(rules) | {"needs": needs}).items():
        state[name] = value
    return state
