"""The kinds of player that the search imagines at the table, and how likely each is to make a move.

Nobody says who is a person and who a bot, so every seat may be either a player as good as the net,
or one with a club player's habits. Its moves in the deal shift the odds.
"""

import numpy as np

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import WORTH, lowest_equal
from euchre_server.bots.kernel.compiler import Doubles, Records, compiled
from euchre_server.bots.kernel.habits import habit
from euchre_server.bots.kernel.net import Thought, evaluate, favourite
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.table import DISCARD, Table, unseen

SKILLED = 0  # The other styles play by habit, and differ in their boldness.
_BOLDNESS = np.array([0, -2, 0, 2, 4])
SHARES = np.array([0.5, 0.07, 0.25, 0.12, 0.06])

# A move that the net puts this many points behind its best is taken to be 1/e as likely.
_LOOSE_BID, _LOOSE_CARD = 0.12, 0.04
# People surprise: this share of moves is taken to be random, so no world is ever ruled out.
_FLOOR_BID, _FLOOR_CARD = 0.02, 0.1


@compiled
def move_in(style: int, table: Table, policy: Records, thought: Thought) -> int:
    if style == SKILLED:
        return favourite(table, policy, thought)
    return habit(table, _BOLDNESS[style])


@compiled
def witness(table: Table, move: int, odds: Doubles, policy: Records, thought: Thought) -> float:
    """The chance of the move, given the odds of its player's styles. It also updates those."""
    choices = size(legal(table))
    if choices == 1:
        return 1.0
    is_bid = table.phase < DISCARD
    floor, chance = _FLOOR_BID if is_bid else _FLOOR_CARD, 0.0
    for style in range(len(odds)):
        if style == SKILLED:
            share = _chance_with_skill(table, move, policy, thought)
        elif is_bid or style == SKILLED + 1:  # Boldness changes only bids.
            share = _chance_by_habit(table, move, _BOLDNESS[style])
        odds[style] *= (1 - floor) * share + floor / choices
        chance += odds[style]
    for style in range(len(odds)):
        odds[style] /= chance
    return chance


@compiled
def _chance_with_skill(table: Table, move: int, policy: Records, thought: Thought) -> float:
    actions, loose = options(table), _LOOSE_BID if table.phase < DISCARD else _LOOSE_CARD
    if table.phase >= DISCARD:
        move = lowest_equal(move, legal(table), unseen(table) | table.trick, table.trump)
    if not has(actions, move) or size(actions) == 1:
        return 1.0 if has(actions, move) else 0.0
    best, total = thought.values[evaluate(table, actions, policy, thought)], 0.0
    while actions:
        total += np.exp((thought.values[first(actions)] - best) / loose)
        actions &= actions - 1
    return float(np.exp((thought.values[move] - best) / loose) / total)


@compiled
def _chance_by_habit(table: Table, move: int, boldness: int) -> float:
    """Habit picks a rank; which side suit it comes from is anyone's guess."""
    usual = habit(table, boldness)
    if table.phase < DISCARD:
        return 1.0 if move == usual else 0.0
    cards, alike = legal(table), 0
    while cards:
        alike |= (WORTH[table.trump, first(cards)] == WORTH[table.trump, usual]) << first(cards)
        cards &= cards - 1
    return 1 / size(alike) if has(alike, move) else 0.0
