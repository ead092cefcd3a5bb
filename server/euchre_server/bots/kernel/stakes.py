"""What a deal's result is worth to a team that wants to win the game, and not just score."""

import numpy as np

from euchre_server.bots.chances import chance_in_race
from euchre_server.bots.kernel.compiler import compiled
from euchre_server.bots.kernel.referee import points
from euchre_server.bots.kernel.state import FAR, DealState

# A small worth for each trick. It never outweighs a point, but it keeps a bot trying for tricks
# once the deal's result is settled.
_PER_TRICK = 0.01


def _chance_after(need: int, their_need: int, dealing: bool, scored: int) -> float:
    return chance_in_race(need - max(scored, 0), their_need + min(scored, 0), not dealing)


def _stakes(need: int, their_need: int, dealing: bool) -> list[float]:
    """For -4 to 4 points: the change in the chance of winning, scaled to the size of points."""
    if need == their_need == FAR or 0 in (need, their_need):
        return list(range(-4, 5))
    after = {scored: _chance_after(need, their_need, dealing, scored) for scored in range(-4, 5)}
    per_point = sum(after[n] - after[-n] for n in (1, 2, 4)) / sum(2 * n for n in (1, 2, 4))
    return [(chance - after[0]) / per_point for chance in after.values()]


_NEEDS = range(FAR + 1)
_STAKES = np.array([[[_stakes(a, b, d) for d in (False, True)] for b in _NEEDS] for a in _NEEDS])


@compiled
def payoff(state: DealState, team: int) -> float:
    """Of a deal that is over."""
    dealing = 1 if state.dealer % 2 == team else 0
    stake = _STAKES[state.needs[team], state.needs[1 - team], dealing, points(state, team) + 4]
    return float(stake) + _PER_TRICK * (state.tricks[team] - state.tricks[1 - team])
