"""A whole match, and the figures that come of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean, stdev

from euchre_server.arena.match import duplicate_deals, duplicate_games
from euchre_server.arena.teams import Team
from euchre_server.bots.position import margin
from euchre_server.engine import DealResult, Outcome, Rules


@dataclass(frozen=True)
class TeamReport:
    games_won: int
    call_rate: float  # Of the hands that each of its sides played. A winning bid is a call.
    euchre_rate: float  # Of its own calls: those euchred or set.
    loner_rate: float  # Of its own calls. A moon is a loner.
    ms_per_seat_per_deal: float  # By the team's clock, as is the next.
    ms_per_choice: float


@dataclass(frozen=True)
class Report:
    deals: int
    points_per_hand: float  # A's, less the mean of B's sides'.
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
        # The plays of a deal are not independent, so together they are one sample.
        margins.append(fmean(margin(result.points, side) for side, result in enumerate(plays)))
        for side, result in enumerate(plays):
            if result.contract is not None:
                by_a = rules.shape.side_of(result.contract.maker) == side
                (calls_by_a if by_a else calls_by_b).append(result)
        on_progress()
    sides = len(rules.shape.sides)
    of_a = _team_report(a, calls_by_a, deals * sides, rules)
    of_b = _team_report(b, calls_by_b, deals * sides * (sides - 1), rules)

    wins: Counter[Team | None] = Counter()
    for winner in duplicate_games(a, b, rules, seed, games):
        wins[winner] += 1
        on_progress()
    return Report(
        deals=deals,
        points_per_hand=fmean(margins),
        ci95=1.96 * stdev(margins) / sqrt(deals) if deals > 1 else None,
        games=games,
        a=replace(of_a, games_won=wins[a]),
        b=replace(of_b, games_won=wins[b]),
    )


def _team_report(team: Team, calls: Sequence[DealResult], hands: int, rules: Rules) -> TeamReport:
    """Before any whole games are played."""
    euchres = sum(call.outcome in (Outcome.EUCHRE, Outcome.SET) for call in calls)
    loners = sum(call.contract is not None and call.contract.alone for call in calls)
    return TeamReport(
        games_won=0,
        call_rate=len(calls) / hands,
        euchre_rate=euchres / max(len(calls), 1),
        loner_rate=loners / max(len(calls), 1),
        ms_per_seat_per_deal=1000 * team.seconds / (hands * len(rules.shape.seats_of(0))),
        ms_per_choice=1000 * team.seconds / max(team.choices, 1),
    )
