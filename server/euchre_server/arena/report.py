"""A whole match, and the figures that come of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from euchre_server.arena.match import duplicate_deals, duplicate_games
from euchre_server.arena.teams import Team
from euchre_server.engine import DealResult, Outcome, Rules
from euchre_server.engine.seats import team_of


@dataclass(frozen=True)
class TeamReport:
    games_won: int
    call_rate: float  # Of the hands played.
    euchre_rate: float  # Of its own calls.
    loner_rate: float  # Of its own calls.
    ms_per_seat_per_deal: float  # By the team's clock.


@dataclass(frozen=True)
class Report:
    deals: int
    points_per_hand: float  # A's less B's.
    ci95: float | None  # Half the interval's width. One deal gives none.
    games: int
    a: TeamReport
    b: TeamReport


def run_match(
    a: Team,
    b: Team,
    rules: Rules,
    *,
    seed: int,
    deals: int,
    games: int,
    on_progress: Callable[[], object] = lambda: None,
) -> Report:
    """`on_progress` is called after each duplicate deal, and then after each game."""
    margins = []
    calls_by_a: list[DealResult] = []
    calls_by_b: list[DealResult] = []
    for plays in duplicate_deals(a, b, rules, seed, deals):
        # The two plays of a deal are not independent, so together they are one sample.
        margins.append(fmean(r.points[side] - r.points[1 - side] for side, r in enumerate(plays)))
        for side, result in enumerate(plays):
            if result.contract is not None:
                by_a = team_of(result.contract.maker) == side
                (calls_by_a if by_a else calls_by_b).append(result)
        on_progress()
    seconds_of_a, seconds_of_b = a.seconds, b.seconds

    wins: Counter[Team | None] = Counter()
    for winner in duplicate_games(a, b, rules, seed, games):
        wins[winner] += 1
        on_progress()
    return Report(
        deals=deals,
        points_per_hand=fmean(margins),
        ci95=1.96 * stdev(margins) / sqrt(deals) if deals > 1 else None,
        games=games,
        a=_team_report(calls_by_a, 2 * deals, wins[a], seconds_of_a),
        b=_team_report(calls_by_b, 2 * deals, wins[b], seconds_of_b),
    )


def _team_report(calls: Sequence[DealResult], hands: int, wins: int, seconds: float) -> TeamReport:
    euchres = sum(call.outcome is Outcome.EUCHRE for call in calls)
    loners = sum(call.contract is not None and call.contract.alone for call in calls)
    return TeamReport(
        games_won=wins,
        call_rate=len(calls) / hands,
        euchre_rate=euchres / max(len(calls), 1),
        loner_rate=loners / max(len(calls), 1),
        ms_per_seat_per_deal=1000 * seconds / (2 * hands),
    )
