"""The kinds of player that the search imagines, and how likely each is to make a move.

A bot is not told who is a person. So each seat may bid in any of several ways, and may play its
cards as well as the net or by habit. That seat's moves shift the odds between those styles.
"""

import numpy as np

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import PASS, WORTH, lowest_equal
from euchre_server.bots.kernel.compiler import Doubles, Structs, compiled
from euchre_server.bots.kernel.habits import habit
from euchre_server.bots.kernel.net import Thought, evaluate, favourite
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.state import DISCARD, DealState, unseen

# A style is twice its way of bidding, plus one if it plays its cards by habit. The first ways are
# the net's, with a bias in points against passing. The others are habits, each with a boldness.
SKILLED = 0
_BIASES, _BOLDNESS = (0.0, -0.3, 0.3), (-2, 0, 2, 4)
# Before anything is known of a seat.
SHARES = np.array(
    [
        [0.30, 0.02],
        [0.07, 0.03],
        [0.05, 0.02],
        [0.03, 0.05],
        [0.07, 0.17],
        [0.04, 0.09],
        [0.02, 0.04],
    ]
).ravel()

# A move that the net puts this many points behind its best is taken to be 1/e as likely.
_LOOSE_BID, _LOOSE_CARD = 0.12, 0.04
# People surprise: this share of moves is taken to be random, so no world is ever ruled out.
_FLOOR_BID, _FLOOR_CARD = 0.02, 0.1


@compiled
def move_in(style: int, state: DealState, policy: Structs, thought: Thought) -> int:
    if state.phase >= DISCARD:
        return habit(state, 0) if style % 2 else favourite(state, policy, thought)
    bidding = style // 2
    if bidding >= len(_BIASES):
        return habit(state, _BOLDNESS[bidding - len(_BIASES)])
    actions = options(state)
    evaluate(state, actions, policy, thought)
    return _best(actions, _BIASES[bidding], thought)


@compiled
def witness(state: DealState, move: int, odds: Doubles, policy: Structs, thought: Thought) -> float:
    """Returns how likely the seat was to make this move, and updates the `odds` of its styles."""
    choices = size(legal(state))
    if choices == 1:
        return 1.0
    actions = options(state)
    if size(actions) > 1:
        evaluate(state, actions, policy, thought)
    if state.phase < DISCARD:
        for bidding in range(len(odds) // 2):
            share = _chance_of_bid(state, move, bidding, actions, thought)
            for style in range(2 * bidding, 2 * bidding + 2):
                odds[style] *= (1 - _FLOOR_BID) * share + _FLOOR_BID / choices
    else:
        equal = lowest_equal(move, legal(state), unseen(state) | state.trick, state.trump)
        with_skill = _chance_by_net(equal, actions, 0.0, _LOOSE_CARD, thought)
        by_habit = _chance_of_card_by_habit(state, equal)
        for style in range(len(odds)):
            share = by_habit if style % 2 else with_skill
            odds[style] *= (1 - _FLOOR_CARD) * share + _FLOOR_CARD / choices
    chance = 0.0
    for style in range(len(odds)):
        chance += odds[style]
    for style in range(len(odds)):
        odds[style] /= chance
    return chance


@compiled
def _chance_of_bid(
    state: DealState, move: int, bidding: int, actions: int, thought: Thought
) -> float:
    if bidding < len(_BIASES):
        return _chance_by_net(move, actions, _BIASES[bidding], _LOOSE_BID, thought)
    return 1.0 if move == habit(state, _BOLDNESS[bidding - len(_BIASES)]) else 0.0


@compiled
def _chance_by_net(move: int, actions: int, bias: float, loose: float, thought: Thought) -> float:
    """The net has valued these actions."""
    if not has(actions, move) or size(actions) == 1:
        return 1.0 if has(actions, move) else 0.0
    best, total = _value(_best(actions, bias, thought), bias, thought), 0.0
    while actions:
        total += np.exp((_value(first(actions), bias, thought) - best) / loose)
        actions &= actions - 1
    return float(np.exp((_value(move, bias, thought) - best) / loose) / total)


@compiled
def _chance_of_card_by_habit(state: DealState, move: int) -> float:
    """Habit decides a card's rank. Side cards of that rank are taken to be equally likely."""
    usual, cards, alike = habit(state, 0), legal(state), 0
    while cards:
        alike |= (WORTH[state.trump, first(cards)] == WORTH[state.trump, usual]) << first(cards)
        cards &= cards - 1
    return 1 / size(alike) if has(alike, move) else 0.0


@compiled
def _best(actions: int, bias: float, thought: Thought) -> int:
    best = first(actions)
    while actions:
        if _value(first(actions), bias, thought) > _value(best, bias, thought):
            best = first(actions)
        actions &= actions - 1
    return best


@compiled
def _value(action: int, bias: float, thought: Thought) -> float:
    return float(thought.values[action]) - (bias if action == PASS else 0.0)
