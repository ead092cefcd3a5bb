"""The kinds of player that the search imagines, and how likely each is to make a move.

A bot is not told who is a person. So each seat may be a player as good as the net, or one with a
club player's habits, and that seat's moves in the deal shift the odds between those styles.
"""

import numpy as np

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import WORTH, lowest_equal
from euchre_server.bots.kernel.compiler import Doubles, Structs, compiled
from euchre_server.bots.kernel.habits import habit
from euchre_server.bots.kernel.net import Thought, evaluate, favourite
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.state import DISCARD, DealState, unseen

SKILLED = 0  # The other styles play by habit, and differ in their boldness.
_BOLDNESS = np.array([0, -2, 0, 2, 4])
SHARES = np.array([0.5, 0.07, 0.25, 0.12, 0.06])

# A move that the net puts this many points behind its best is taken to be 1/e as likely.
_LOOSE_BID, _LOOSE_CARD = 0.12, 0.04
# People surprise: this share of moves is taken to be random, so no world is ever ruled out.
_FLOOR_BID, _FLOOR_CARD = 0.02, 0.1


@compiled
def move_in(style: int, state: DealState, policy: Structs, thought: Thought) -> int:
    if style == SKILLED:
        return favourite(state, policy, thought)
    return habit(state, _BOLDNESS[style])


@compiled
def witness(state: DealState, move: int, odds: Doubles, policy: Structs, thought: Thought) -> float:
    """Returns how likely the seat was to make this move, and updates the `odds` of its styles."""
    choices = size(legal(state))
    if choices == 1:
        return 1.0
    is_bid = state.phase < DISCARD
    floor, chance = _FLOOR_BID if is_bid else _FLOOR_CARD, 0.0
    for style in range(len(odds)):
        if style == SKILLED:
            share = _chance_with_skill(state, move, policy, thought)
        elif is_bid or style == SKILLED + 1:  # Boldness changes only bids.
            share = _chance_by_habit(state, move, _BOLDNESS[style])
        odds[style] *= (1 - floor) * share + floor / choices
        chance += odds[style]
    for style in range(len(odds)):
        odds[style] /= chance
    return chance


@compiled
def _chance_with_skill(state: DealState, move: int, policy: Structs, thought: Thought) -> float:
    actions, loose = options(state), _LOOSE_BID if state.phase < DISCARD else _LOOSE_CARD
    if state.phase >= DISCARD:
        move = lowest_equal(move, legal(state), unseen(state) | state.trick, state.trump)
    if not has(actions, move) or size(actions) == 1:
        return 1.0 if has(actions, move) else 0.0
    best, total = thought.values[evaluate(state, actions, policy, thought)], 0.0
    while actions:
        total += np.exp((thought.values[first(actions)] - best) / loose)
        actions &= actions - 1
    return float(np.exp((thought.values[move] - best) / loose) / total)


@compiled
def _chance_by_habit(state: DealState, move: int, boldness: int) -> float:
    """Habit decides a card's rank. Side cards of that rank are taken to be equally likely."""
    usual = habit(state, boldness)
    if state.phase < DISCARD:
        return 1.0 if move == usual else 0.0
    cards, alike = legal(state), 0
    while cards:
        alike |= (WORTH[state.trump, first(cards)] == WORTH[state.trump, usual]) << first(cards)
        cards &= cards - 1
    return 1 / size(alike) if has(alike, move) else 0.0
