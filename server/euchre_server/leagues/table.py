"""A season's table, added up from its nights. It is never stored, so it cannot go stale."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from euchre_protocol.league import LeagueNight, LeagueStanding, Ranking, Runner
from euchre_server.leagues.league import League, PastNight
from euchre_server.nights.standings import shared_ranks

RUNNERS = 5
_WINNERS_NAMED = 4


class Score(NamedTuple):
    """Holds one person's score on one night."""

    rank: int
    points: int
    conceded: int
    bye_points: int


class Table(NamedTuple):
    nights: list[LeagueNight]
    standings: list[LeagueStanding]
    race: list[Runner]


def scores_on(league: League, night: PastNight) -> dict[int, Score]:
    """Returns each person's score. Someone with two handles gets the sum, and the better rank."""
    scores, handles = dict[int, Score](), league.handles
    for handle, _, rank, points, conceded, bye_points in night.sheet:
        person = handles[handle].person
        if (other := scores.get(person)) is not None:
            rank = min(rank, other.rank)
            points, conceded = points + other.points, conceded + other.conceded
            bye_points += other.bye_points
        scores[person] = Score(rank, points, conceded, bye_points)
    return scores


def table_of(league: League, season: int) -> Table:
    ranking = league.seasons[season].ranking
    nights: list[LeagueNight] = []
    points = defaultdict[int, dict[int, int]](dict)  # By person, then by night.
    conceded, wins, bye_points = Counter[int](), Counter[int](), Counter[int]()
    for number, night in league.nights_of(season).items():
        scores = scores_on(league, night)
        winners = [person for person, score in scores.items() if score.rank == 1]
        nights.append(
            {
                "night": number,
                "at": night.at,
                "source": night.source,
                "players": len(scores),
                "winners": winners[:_WINNERS_NAMED],
                "more_winners": len(winners[_WINNERS_NAMED:]),
                "left_out": night.left_out,
            }
        )
        if not night.left_out:
            for person, score in scores.items():
                points[person][number] = score.points
                conceded[person] += score.conceded
                bye_points[person] += score.bye_points
                wins[person] += score.rank == 1
    standings: list[LeagueStanding] = [
        {
            "rank": None,
            "person": person,
            "name": league.persons[person].name,
            "score": _score([*own.values()], ranking),
            "nights": len(own),
            "points": sum(own.values()),
            "bye_points": bye_points[person],
            "conceded": conceded[person],
            "wins": wins[person],
        }
        for person, own in points.items()
    ]
    _rank(standings, ranking)
    leaders = [row["person"] for row in standings[:RUNNERS]]
    return Table(nights, standings, [runner(league, season, p, points[p]) for p in leaders])


def runner(league: League, season: int, person: int, points: dict[int, int]) -> Runner:
    """Returns a person's running score after each night, given their points by night."""
    ranking, so_far = league.seasons[season].ranking, list[int]()
    scores: list[float | None] = []
    for number, night in league.nights_of(season).items():
        if not night.left_out:
            so_far += [points[number]] if number in points else []
            scores.append(_shown(_score(so_far, ranking)) if so_far else None)
    return {"person": person, "scores": scores}


def _score(points: Sequence[int], ranking: Ranking) -> float:
    match ranking.by:
        case "total":
            return sum(points)
        case "average":
            return sum(points) / len(points)
        case "best":
            return sum(heapq.nlargest(ranking.nights, points))


def _rank(standings: list[LeagueStanding], ranking: Ranking) -> None:
    """Sorts and ranks the rows. Ties share a rank, since imported nights lack points conceded."""
    least = ranking.nights if ranking.by == "average" else 1
    standings.sort(key=lambda row: (row["nights"] < least, -row["score"], row["name"].casefold()))
    ranks = shared_ranks(row["score"] for row in standings)
    for row in standings:
        if row["nights"] >= least:
            row["rank"] = ranks[row["score"]]
        row["score"] = _shown(row["score"])


def _shown(score: float) -> float:
    return round(score, 2)
