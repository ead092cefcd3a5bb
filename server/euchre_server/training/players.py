"""Who plays in training, and the deals they are given.

The learner never knows its company, so it cannot rely on a partner who thinks as it does.
"""

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.bits import any_few, any_one, first, has
from euchre_server.bots.kernel.cards import PASS
from euchre_server.bots.kernel.compiler import Structs, compiled, layout
from euchre_server.bots.kernel.habits import habit
from euchre_server.bots.kernel.net import Thought, evaluate, favourite
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.state import DISCARD, NAME, OVER, DealState

LEARNER, PAST_SELF, RULE_BOT = range(3)

_SHARES = (0.38, 0.14, 0.48)  # How often each kind is drawn.
_BOLDNESS, _BOLDNESS_SPREAD = 0.7, 2.0
_PASS_PER_BOLDNESS = 0.07  # Points that a past self takes off the worth of a pass.
_SLOPPY_SHARE = 0.2
_SLIPS_IN_PLAY, _SLIPS_IN_BIDDING = 0.15, 0.03  # How often a sloppy player moves at random.


class Player:
    kind: int  # The rest does not apply to the learner.
    boldness: int
    sloppy: int


PLAYER = layout(Player)


def draw_lineups(count: int, random: Generator) -> Structs:
    """[deal, seat]. Each seat is drawn by itself, so that every learner has the same company."""
    lineups = np.zeros((count, 4), PLAYER)
    lineups["kind"] = random.choice(len(_SHARES), lineups.shape, p=_SHARES)
    lineups["boldness"] = random.normal(_BOLDNESS, _BOLDNESS_SPREAD, lineups.shape).round()
    lineups["sloppy"] = random.random(lineups.shape) < _SLOPPY_SHARE
    return lineups


@compiled
def deal(state: DealState, random: Generator) -> None:
    """Shuffles and deals onto a state that holds only the rules and the score."""
    pack = state.pack
    for seat in range(4):
        state.hands[seat] = any_few(pack, state.hand_size, random)
        pack &= ~state.hands[seat]
    upcard = any_one(pack, random)
    state.kitty = pack & ~(1 << upcard)
    referee.begin(state, int(random.random() * 4), upcard)


@compiled
def move(
    state: DealState, lineup: Structs, policies: Structs, thought: Thought, random: Generator
) -> int:
    """`policies` holds the LEARNER's and its PAST_SELF's."""
    player = lineup[state.seat]
    if player.kind == LEARNER:
        return favourite(state, policies[LEARNER], thought)
    slips = _SLIPS_IN_BIDDING if state.phase < DISCARD else _SLIPS_IN_PLAY
    if player.sloppy and random.random() < slips:
        return any_one(options(state), random)
    if player.kind == RULE_BOT:
        return habit(state, player.boldness)
    if state.phase <= NAME:
        return _bid_with_bias(state, player.boldness, policies[PAST_SELF], thought)
    return favourite(state, policies[PAST_SELF], thought)


@compiled
def _bid_with_bias(state: DealState, boldness: int, policy: Structs, thought: Thought) -> int:
    actions = options(state)
    best = evaluate(state, actions, policy, thought)
    if not has(actions, PASS):
        return best
    thought.values[PASS] -= _PASS_PER_BOLDNESS * boldness
    while actions:
        if thought.values[first(actions)] > thought.values[best]:
            best = first(actions)
        actions &= actions - 1
    return best


@compiled
def finish(
    state: DealState, lineup: Structs, policies: Structs, thought: Thought, random: Generator
) -> None:
    while state.phase != OVER:
        referee.apply(state, move(state, lineup, policies, thought, random))
