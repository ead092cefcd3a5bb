"""The chance of winning from a score, between equal teams."""

from functools import lru_cache

from euchre_server.engine import Rules
from euchre_server.engine.scoring import Score, ends_game

# How deals end for the dealer's team. Measured by tests/review/measure.py.
_RESULTS = {4: 0.0625, 2: 0.1505, 1: 0.448, -1: 0.1625, -2: 0.1535, -4: 0.023}
_LONGEST_OVERTIME = 30  # Points beyond the target, where winning by two is called even.


@lru_cache(maxsize=50_000)
def chance_of_winning(rules: Rules, score: Score, deals_played: int, dealing: int) -> float:
    """For team 0, before a deal by team `dealing`."""
    if ends_game(rules, score, deals_played):
        return 0.5 if score[0] == score[1] else float(score[0] > score[1])
    if rules.deals is None and min(score) > rules.target + _LONGEST_OVERTIME:
        return 0.5
    total = 0.0
    for points, chance in _RESULTS.items():
        ours = points if dealing == 0 else -points
        after = (max(score[0], -50) + max(ours, 0), max(score[1], -50) - min(ours, 0))
        played = 0 if rules.deals is None else deals_played + 1
        total += chance * chance_of_winning(rules, after, played, 1 - dealing)
    return total
