"""What the end of a deal is worth to a seat that wants to win the game, and not just score."""

from functools import lru_cache
from operator import add
from typing import NamedTuple

from euchre_server.bots.any_table.chances import chances
from euchre_server.bots.any_table.state import NOBODY, State, is_alone, tricks_of
from euchre_server.bots.fates import ALL_PASS, fate_of
from euchre_server.bots.portable import portable
from euchre_server.bots.position import margin
from euchre_server.engine import Contract, Rules
from euchre_server.engine.scoring import Score, award, ends_game, no_score

# A small worth for each trick. It never outweighs a point, but it keeps a bot trying for tricks
# once the deal's result is settled.
_PER_TRICK = 0.01


class Stake(NamedTuple):
    points: float  # The seat's side's, less the mean of the others'. None count beyond a win.
    payoff: float  # Half those points, and half the change in the chance of winning, as points.
    fate: int  # See `fates.py`.


@portable
def ending_of(state: State) -> int:
    """All that the score depends on, as one number. It is 0 if everyone passed."""
    if state.maker == NOBODY:
        return 0
    return (state.call << 4 | state.makers_tricks) << 3 | state.maker + 1


@lru_cache(maxsize=4096)
def stake(rules: Rules, score: Score, deals_played: int, seat: int, ending: int) -> Stake:
    if not ending:
        return Stake(0.0, 0.0, ALL_PASS)
    call, taken, maker = ending >> 7, ending >> 3 & 15, (ending & 7) - 1
    contract = Contract(maker, None, bool(is_alone(call)), bid=tricks_of(call) or None)
    makers, defenders = award(rules, contract, taken)
    side, making = rules.shape.side_of(seat), rules.shape.side_of(maker)
    gains = tuple(makers if each == making else defenders for each in rules.shape.sides)
    points = margin(_up_to_a_win(rules, score, gains), side)
    before = chances(rules, score, deals_played)[side]
    after = chances(rules, tuple(map(add, score, gains)), deals_played + 1)[side]
    payoff = (points + (after - before) / _chance_per_point(rules)) / 2
    payoff += _PER_TRICK * (taken if side == making else -taken)
    fate = fate_of(side == making, contract.alone, taken, contract.makers_need(rules), rules.tricks)
    return Stake(points, payoff, fate)


def _up_to_a_win(rules: Rules, score: Score, gains: Score) -> Score:
    """If the deal wins the game, no points count but those that the winner needed, and a set."""
    after = list(map(add, score, gains))
    winner = after.index(max(after))

    def wins(points: int) -> bool:
        final = (*after[:winner], score[winner] + points, *after[winner + 1 :])
        is_ahead = sorted(final)[-2] < final[winner]
        return is_ahead and final[winner] >= rules.target and ends_game(rules, final, 0)

    needed = next(filter(wins, range(1, gains[winner] + 1)), None)
    if needed is None:
        return gains
    return tuple(needed if side == winner else min(gain, 0) for side, gain in enumerate(gains))


def _chance_per_point(rules: Rules) -> float:
    """At the start of a game."""
    level = no_score(rules)
    return chances(rules, (1, *level[1:]), 0)[0] - chances(rules, level, 0)[0]
