"""Corrects the net's opinion by search, in a race between the actions that could be the best.

The net has blind spots, and a few hundred play-outs are noisy. Each is trusted in proportion to its
precision, and the search goes on only while it could change the move.
"""

from random import Random

import numpy as np

from euchre_server.bots.compiling.compiler import Doubles
from euchre_server.bots.game.state import State
from euchre_server.bots.habits.trick import ally_is_winning
from euchre_server.bots.net.opinions import NO_OPTION, opinions
from euchre_server.bots.position import Position
from euchre_server.bots.search.playouts import Search
from euchre_server.bots.search.stakes import stakes_in
from euchre_server.bots.trials import gaps

# Worlds in each batch, if 20 cards are dealt. With more cards a world costs more, and there are
# fewer. Early in a deal the net knows nearly all that a search could find.
_EARLY_BATCHES, _BATCHES, _CARDS = (64, 96, 128), (96, 192, 256, 320), 20
# By game, and fifths of the deal played: the standard error of a gap between two of the net's
# values, in points. It grows because the net draws less from the cards played than the search does.
_NET_ERRORS = {"euchre": (0.03, 0.12, 0.22, 0.22, 0.22), "bid": (0.11, 0.15, 0.25, 0.25, 0.25)}
# An action is searched further while `_DOUBT` standard errors would put it ahead of the best one
# by `_WORTH_FINDING` points.
_DOUBT, _WORTH_FINDING = 1.5, 0.01
_TYPICAL_SWING = 1.5  # Points, between two actions in a world where the choice matters.
# In points. Where little is at stake it plays as a club player would, and all the more so on a
# partner's trick, which it takes only for a gain that the search can tell from noise.
_HABITS_START, _ON_A_PARTNERS_TRICK = 0.005, 0.03


def best_action(position: Position, state: State, random: Random) -> int:
    values, usual = opinions(state, position.board.rules)
    actions, starts = np.flatnonzero(values > NO_OPTION), np.zeros(len(values))
    starts[usual] = _ON_A_PARTNERS_TRICK if state.led and ally_is_winning(state) else _HABITS_START
    values += starts
    stage = 5 * state.tricks_played // state.tricks
    net_error = _NET_ERRORS[position.board.rules.game][stage]
    search, payoffs = None, np.empty((0, len(actions)))
    leads, errors = values[actions], np.full(len(actions), net_error)
    for worlds in _BATCHES if stage else _EARLY_BATCHES:
        racing = (leads + _DOUBT * errors > leads.max() + _WORTH_FINDING) | (leads == leads.max())
        actions, payoffs, leads = actions[racing], payoffs[:, racing], leads[racing]
        if len(actions) == 1:
            break
        search = search or Search(position, state, random)
        endings = search.endings(actions.tolist(), worlds * _CARDS // (state.seats * state.tricks))
        if not len(endings):
            break
        found = stakes_in(position).payoffs[position.side][endings]
        payoffs = np.vstack([payoffs, found + starts[actions]])
        leads, errors = _combine(values[actions], net_error, payoffs, int(leads.argmax()))
    return int(actions[leads.argmax()])


def _combine(
    values: Doubles, net_error: float, payoffs: Doubles, leader: int
) -> tuple[Doubles, Doubles]:
    """Blends the net and the search into each action's lead over the leader, and its error."""
    found, error = gaps(payoffs, leader)
    # Worlds that all agree prove little while they are few, so allow for one that differs.
    variance = error**2 + (_TYPICAL_SWING / len(payoffs)) ** 2
    trust = net_error**2 / (net_error**2 + variance)
    errors = np.sqrt(trust * variance)
    errors[leader] = errors.max()
    return trust * found + (1 - trust) * (values - values[leader]), errors
