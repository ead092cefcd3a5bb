"""The chance of winning a game from a score, between equal teams. It loads no numba."""

from functools import cache

from euchre_server.engine import Rules
from euchre_server.engine.scoring import Score

# Roughly how often the dealer's team gains each number of points. The net is trained on these;
# `python -m tests.review.measure` prints a fresh sample to compare.
_RESULTS = {4: 0.0625, 2: 0.1505, 1: 0.448, -1: 0.1625, -2: 0.1535, -4: 0.023}
_LONGEST_OVERTIME = 30  # Points beyond the target, where winning by two is called even.
_HOPELESS = 80  # A need this large is as good as any larger one.


def chance_of_winning(rules: Rules, score: Score, deals_played: int, dealing_team: int) -> float:
    """For team 0, before a deal."""
    if rules.deals is not None:
        return _chance_on_points(score[0] - score[1], rules.deals - deals_played, dealing_team == 0)
    need, their_need = (min(rules.target - points, _HOPELESS) for points in score)
    return chance_in_race(need, their_need, dealing_team == 0, 2 if rules.win_by_two else 1)


@cache
def chance_in_race(need: int, their_need: int, dealing: bool, lead_to_win: int = 1) -> float:
    """In a game to a target, for a team that is `need` points short of it."""
    if min(need, their_need) <= 0 and abs(need - their_need) >= lead_to_win:
        return float(need < their_need)
    if max(need, their_need) < -_LONGEST_OVERTIME:
        return 0.5
    return sum(
        chance
        * chance_in_race(need - max(gain, 0), their_need + min(gain, 0), not dealing, lead_to_win)
        for gain, chance in _gains(dealing)
    )


@cache
def _chance_on_points(lead: int, deals_left: int, dealing: bool) -> float:
    """In a game of so many deals, where a tie is half a win."""
    if deals_left <= 0 or abs(lead) > 4 * deals_left:
        return float(lead > 0) if lead else 0.5
    return sum(
        chance * _chance_on_points(lead + gain, deals_left - 1, not dealing)
        for gain, chance in _gains(dealing)
    )


def _gains(dealing: bool) -> list[tuple[int, float]]:
    return [(points if dealing else -points, chance) for points, chance in _RESULTS.items()]
