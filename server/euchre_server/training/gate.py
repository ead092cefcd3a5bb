"""Decides whether a round of training is kept, since self-play can collapse."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from euchre_server.bots.kernel.compiler import Structs, compiled
from euchre_server.bots.kernel.encoding import DEAL_STATE, empty_state
from euchre_server.bots.kernel.net import THOUGHT
from euchre_server.bots.kernel.referee import points
from euchre_server.bots.kernel.translation import needs
from euchre_server.engine import Rules
from euchre_server.training.players import LEARNER, PAST_SELF, PLAYER, RULE_BOT, deal, finish

# A round may lose this many points a hand to the one before: weights jitter while the rate is high.
_TOLERANCE = 0.02


class Edge(NamedTuple):
    points_per_hand: float
    ci95: float

    @property
    def is_clear_loss(self) -> bool:
        return self.points_per_hand + self.ci95 < -_TOLERANCE


def over_past_self(policies: Structs, deals: int, random: Generator) -> Edge:
    return _edge(policies, PAST_SELF, deals, random)


def over_rule_bot(policies: Structs, deals: int, random: Generator) -> Edge:
    return _edge(policies, RULE_BOT, deals, random)


def _edge(policies: Structs, rival: int, deals: int, random: Generator) -> Edge:
    lineups = np.zeros((2, 4), PLAYER)
    lineups["kind"] = [[LEARNER, rival] * 2, [rival, LEARNER] * 2]
    states = empty_state(Rules(), needs(Rules(), (0, 0))).repeat(deals)
    margins = _duplicate(states, lineups, policies, random)
    return Edge(float(margins.mean()), float(1.96 * margins.std() / np.sqrt(deals)))


@compiled
def _duplicate(
    states: Structs, lineups: Structs, policies: Structs, random: Generator
) -> NDArray[np.float64]:
    margins, trial, thought = np.zeros(len(states)), np.empty(1, DEAL_STATE), np.empty(1, THOUGHT)
    for number in range(len(states)):
        deal(states[number], random)
        for team in range(2):
            trial[0] = states[number]
            finish(trial[0], lineups[team], policies, thought[0], random)
            margins[number] += points(trial[0], team) / 2
    return margins
