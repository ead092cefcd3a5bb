"""Trying actions in worlds, with every seat playing from only its own cards."""

import numpy as np

from euchre_server.bots.fates import ALL_PASS, fate_of
from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.compiler import Doubles, Integers, Structs, compiled
from euchre_server.bots.kernel.encoding import DEAL_STATE
from euchre_server.bots.kernel.net import THOUGHT
from euchre_server.bots.kernel.stakes import payoff
from euchre_server.bots.kernel.state import NOBODY, OVER, DealState
from euchre_server.bots.kernel.styles import move_in


@compiled
def roll_out(
    worlds: Structs,
    styles: Integers,
    actions: Integers,
    policy: Structs,
    payoffs: Doubles,
    points: Integers,
    fates: Integers,
) -> None:
    """Fills in [world, action] how the deal ends for the team to act."""
    trials, thoughts = np.empty(1, DEAL_STATE), np.empty(1, THOUGHT)
    trial = trials[0]
    for world in range(len(worlds)):
        team = worlds[world].seat % 2
        for column, action in enumerate(actions):
            trials[0] = worlds[world]
            referee.apply(trial, action)
            while trial.phase != OVER:
                referee.apply(trial, move_in(styles[world, trial.seat], trial, policy, thoughts[0]))
            payoffs[world, column] = payoff(trial, team)
            points[world, column] = referee.points(trial, team)
            fates[world, column] = _fate(trial, team)


@compiled
def _fate(state: DealState, team: int) -> int:
    if state.maker == NOBODY:
        return ALL_PASS
    makers, tricks = state.maker % 2, state.hand_size
    return fate_of(
        makers == team, state.sitting_out != 0, state.tricks[makers], tricks // 2 + 1, tricks
    )
