"""Learning from a deal: at each of the learner's turns, play out what else it might have done.

The alternatives are played on the true cards, by players who see only their own. Averaged over many
deals, that is each action's worth given what the seat knew, which is what the net learns to say.
"""

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.bits import any_one, first, size
from euchre_server.bots.kernel.cards import ACTIONS
from euchre_server.bots.kernel.compiler import Structs, compiled
from euchre_server.bots.kernel.encoding import DEAL_STATE
from euchre_server.bots.kernel.net import THOUGHT, Thought, evaluate, net_for
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.stakes import payoff
from euchre_server.bots.kernel.state import DISCARD, OVER, DealState
from euchre_server.training.gradient import accumulate
from euchre_server.training.players import LEARNER, deal, finish, move

_MOST_TURNS = 48
# An action that the net puts this many points behind its best is tried 1/e as often, so the effort
# goes to close decisions. None is ever written off.
_CLOSE_BID, _CLOSE_CARD = 0.4, 0.12
_LEAST_CHANCE = 0.04
_EXPLORATION = 0.06  # How often the deal itself goes on with one of the alternatives.


@compiled
def practise(
    states: Structs, lineups: Structs, policies: Structs, gradients: Structs, random: Generator
) -> None:
    """Deals onto each state, plays it out, and adds what there is to learn to `gradients`."""
    turns, thoughts = np.empty(_MOST_TURNS, DEAL_STATE), np.empty(_MOST_TURNS + 1, THOUGHT)
    contenders = np.empty(_MOST_TURNS, np.int64)
    best, taken = np.empty_like(contenders), np.empty_like(contenders)
    trial, payoffs = np.empty(1, DEAL_STATE), np.empty(ACTIONS, np.float32)
    learner, spare = policies[LEARNER], thoughts[_MOST_TURNS]

    for number in range(len(states)):
        state, lineup, count = states[number], lineups[number], 0
        deal(state, random)
        while state.phase != OVER:
            actions = options(state) if lineup[state.seat].kind == LEARNER else 0
            if size(actions) < 2:
                referee.apply(state, move(state, lineup, policies, spare, random))
                continue
            turns[count] = state
            best[count] = evaluate(state, actions, learner, thoughts[count])
            contenders[count] = _contenders(state, actions, best[count], thoughts[count], random)
            exploring = random.random() < _EXPLORATION
            taken[count] = any_one(contenders[count], random) if exploring else best[count]
            referee.apply(state, taken[count])
            count += 1

        # Going backwards, the action that was taken needs no play-out: its result is known.
        result = payoff(state, 0)
        for turn in range(count - 1, -1, -1):
            sign, left = 1 - 2 * (turns[turn].seat % 2), contenders[turn] & ~(1 << taken[turn])
            if not left:
                continue
            payoffs[taken[turn]] = sign * result
            while left:
                trial[0] = turns[turn]
                referee.apply(trial[0], first(left))
                finish(trial[0], lineup, policies, spare, random)
                payoffs[first(left)] = sign * payoff(trial[0], 0)
                left &= left - 1
            result = sign * payoffs[best[turn]]
            net = net_for(turns[turn])
            accumulate(
                learner[net], thoughts[turn], contenders[turn], payoffs, gradients[net], spare
            )


@compiled
def _contenders(
    state: DealState, actions: int, best: int, thought: Thought, random: Generator
) -> int:
    close = _CLOSE_BID if state.phase < DISCARD else _CLOSE_CARD
    chosen = 0
    while actions:
        action = first(actions)
        actions &= actions - 1
        behind = thought.values[best] - thought.values[action]
        if action == best or random.random() < max(np.exp(-behind / close), _LEAST_CHANCE):
            chosen |= 1 << action
    return chosen
