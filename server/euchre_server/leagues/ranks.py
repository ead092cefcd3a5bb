"""Ranks one night's lines by their points."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from math import ceil

from euchre_server.leagues.league import Line


def ranked(
    lines: Sequence[Line], tie_break: Callable[[Line], int], as_teams: bool = False
) -> list[Line]:
    """Returns the lines, best first. Of equal points, the lower `tie_break` is the better."""

    def key(line: Line) -> tuple[int, int]:
        return -line.points, tie_break(line)

    best_first, rank = list[Line](), 1
    for _, group in groupby(sorted(lines, key=key), key):
        level = [line._replace(rank=rank) for line in group]
        best_first += level
        rank += ceil(len(level) / 2) if as_teams else len(level)
    return best_first


def count_teams(lines: Sequence[Line]) -> bool:
    """Says whether the ranks run as those of pairs do, 1 1 2 2, and not 1 1 3 3."""
    ranks = sorted(line.rank for line in lines)
    return any(rank <= ranks.index(rank) for rank in ranks)


def follow_points(lines: Sequence[Line]) -> bool:
    """Says whether the ranks agree with the points. After a playoff, for one, they may not."""
    in_order = sorted(lines, key=lambda line: (line.rank, line.points))
    return all(better.points >= worse.points for better, worse in pairwise(in_order))
