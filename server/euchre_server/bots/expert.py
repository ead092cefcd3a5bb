"""`expert`: the net's opinion, corrected by search.

The net has blind spots, and a few hundred play-outs are noisy. Each is trusted in proportion to its
precision, and the search goes on only while it could change the move.
"""

from random import Random

import numpy as np
from numpy.random import Generator

from euchre_server.bots import strong
from euchre_server.bots.kernel.bits import members_of
from euchre_server.bots.kernel.cards import ACTIONS
from euchre_server.bots.kernel.compiler import Doubles
from euchre_server.bots.kernel.encoding import NOW, Knowledge, decode_action, encode
from euchre_server.bots.kernel.net import THOUGHT, evaluate
from euchre_server.bots.kernel.options import options
from euchre_server.bots.position import Position
from euchre_server.bots.search import gaps, generator, try_actions
from euchre_server.engine import Action, Phase

_BATCHES = (48, 64, 96, 128)  # Worlds.
_NET_ERROR = 0.12  # The standard error of a gap between two of the net's values, in points.
_DOUBT = 1.2  # An action stays in the race while this many standard errors would put it ahead,
_WORTH_FINDING = 0.025  # by at least this many points.
_TYPICAL_SWING = 1.5  # Points, between two actions in a world where the choice matters.


def choose(position: Position, random: Random) -> Action:
    if len(position.legal) == 1 or position.board.phase is Phase.BLIND_CALL:
        return strong.choose(position, random)
    known = encode(position)
    return decode_action(_race(known, generator(random)), position, known)


def _race(known: Knowledge, random: Generator) -> int:
    table, thought = known.tables[NOW], np.empty(1, THOUGHT)[0]
    actions = np.array(members_of(options(table)))
    evaluate(table, options(table), strong.trained_policy(), thought)
    opinions = np.zeros(ACTIONS)
    opinions[actions] = thought["values"][actions]
    payoffs, weights = np.empty((0, len(actions))), np.empty(0)
    leads, errors = opinions[actions], np.full(len(actions), _NET_ERROR)
    for worlds in _BATCHES:
        racing = (leads + _DOUBT * errors > leads.max() + _WORTH_FINDING) | (leads == leads.max())
        actions, payoffs, leads = actions[racing], payoffs[:, racing], leads[racing]
        if len(actions) == 1:
            break
        trials = try_actions(known, actions.tolist(), worlds, random)
        if not len(trials.weights):
            break
        payoffs, weights = np.vstack([payoffs, trials.payoffs]), np.append(weights, trials.weights)
        leads, errors = _combine(opinions[actions], payoffs, weights, int(leads.argmax()))
    return int(actions[leads.argmax()])


def _combine(
    opinions: Doubles, payoffs: Doubles, weights: Doubles, leader: int
) -> tuple[Doubles, Doubles]:
    """Each action's lead over the leader by the net and the search together, and its error."""
    found, error = gaps(payoffs, weights, leader)
    # Worlds that all agree prove little while they are few, so allow for one that differs.
    variance = error**2 + (_TYPICAL_SWING / len(weights)) ** 2
    trust = _NET_ERROR**2 / (_NET_ERROR**2 + variance)
    errors = np.sqrt(trust * variance)
    errors[leader] = errors.max()
    return trust * found + (1 - trust) * (opinions - opinions[leader]), errors
