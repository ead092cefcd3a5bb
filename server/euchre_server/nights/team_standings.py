"""Ranks fixed pairs: by points or by wins, and then by how far they went in the playoff."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from euchre_protocol.night import NightStanding, TeamTieBreak
from euchre_server.nights.games import pairings_of
from euchre_server.nights.night import Night
from euchre_server.nights.standings import key_of, shared_ranks, standings
from euchre_server.nights.teams import Team, teams_of

# What a team is ranked by, most important first. The lowest sorts first, and is the best.
Merit = tuple[float, ...]
# Names the parts of a merit that break ties.
_TIE_BREAKS: dict[str, tuple[TeamTieBreak | None, ...]] = {
    "points": (None, None, "conceded", "loners", "euchres"),
    "wins": (None, "points", "head_to_head"),
}


class Record(NamedTuple):
    """Adds up a team's games before the playoff."""

    games: int
    wins: int
    points: int
    conceded: int
    deals: int
    byes: int


class RankedTeam(NamedTuple):
    team: Team
    record: Record
    rank: int | None  # None for two bots.
    tie_break: TeamTieBreak | None = None


def ranked_teams(night: Night) -> list[RankedTeam]:
    ranked = qualifying_order(night)
    return _after_playoff(night, ranked) if night.bracket else ranked


def qualifying_order(night: Night) -> list[RankedTeam]:
    """Ranks the teams. Of those that share a rank, the one that conceded least is listed first."""
    records = {team: _record(night, team) for team in teams_of(night)}
    merits = _by_wins(records) if night.plan.rank_by == "wins" else _by_points(night, records)
    order = sorted(records, key=lambda t: (merits[t], records[t].conceded, t.all_pairs[-1].place))
    ranks = shared_ranks(merits[team] for team in order if team.persons)
    names = _TIE_BREAKS[night.plan.rank_by]
    tie_breaks = {
        ahead: next(name for name, a, b in zip(names, ahead, behind, strict=False) if a != b)
        for ahead, behind in pairwise(ranks)
    }
    return [
        RankedTeam(team, records[team], ranks[merits[team]], tie_breaks.get(merits[team]))
        if team.persons
        else RankedTeam(team, records[team], None)
        for team in order
    ]


def people_ranked(night: Night, teams: Sequence[RankedTeam]) -> list[NightStanding]:
    """Returns the people's standings. They follow the teams' once points no longer decide."""
    rows = standings(night.ledger, night.people, night.deals)
    if night.plan.rank_by == "points" and not night.bracket:
        return rows
    by_person = team_ranks(teams)
    position = {person: n for n, each in enumerate(teams) for person in each.team.persons}

    def merit(row: NightStanding) -> Merit:
        return (by_person.get(row["member"], len(teams) + 1),)

    rows.sort(key=lambda row: (merit(row), position.get(row["member"] or 0, 0)))
    ranks = shared_ranks(merit(row) for row in rows if row["rank"])
    for row in rows:
        row["rank"], row["tie_break"] = row["rank"] and ranks[merit(row)], None
    return rows


def ranks_alike(night: Night, since: Night) -> bool:
    """Says whether the rankings stand. They are slow to work out, and most changes leave them."""

    def results(of: Night) -> object:
        people, tables = of.people, [(table.status, table.sheet) for table in of.tables]
        rest = of._replace(lobby=since.lobby, tables=(), watching={}, unsent=())
        return rest, tables, of.lobby.rules, people.aliases, people.renamed_bots

    members, before = night.people.members, since.people.members
    is_renamed = any(members[m].name != before[m].name for m in members.keys() & before.keys())
    return not is_renamed and results(night) == results(since)


def team_ranks(teams: Sequence[RankedTeam]) -> dict[int | None, int]:
    """Maps each person to the rank of the team that they played for most."""
    rounds = Counter(
        (person, each.rank)
        for each in teams
        for pair in each.team.all_pairs
        for person in pair.persons
    )
    return {person: rank for (person, rank), _ in reversed(rounds.most_common()) if rank}


def per_round(night: Night, points: int, record: Record) -> float:
    return points * night.deals / max(record.deals, night.deals)


def _record(night: Night, team: Team) -> Record:
    scored = [(game, game.score, side) for game, side in team.outings if game.score]
    persons, person = team.persons, night.people.person
    rested = {bye.round for bye in night.byes if person(bye.member) in persons}
    rested -= {game.round for game, _ in team.outings}
    return Record(
        games=sum(game.is_over for game, _, _ in scored),
        wins=sum(game.is_over and game.leader == side for game, _, side in scored),
        points=sum(score[side] for _, score, side in scored),
        conceded=sum(score[1 - side] for _, score, side in scored),
        deals=sum(game.deals for game, _, _ in scored),
        byes=len(rested - {night.round} if night.is_under_way else rested),
    )


def _by_points(night: Night, records: dict[Team, Record]) -> dict[Team, Merit]:
    """Ranks teams as `standings` ranks people."""
    half = max([1, *(record.deals for record in records.values())]) / 2

    def merit(team: Team, record: Record) -> Merit:
        accounts = [a for person in team.persons if (a := night.ledger.get(key_of(person)))]
        return (
            record.deals < half,
            -per_round(night, record.points, record),
            per_round(night, record.conceded, record),
            -sum(account.loners for account in accounts),
            -max((account.euchres for account in accounts), default=0),
        )

    return {team: merit(team, record) for team, record in records.items()}


def _by_wins(records: dict[Team, Record]) -> dict[Team, Merit]:
    """Ranks by wins, then points, then games together. A bye counts at the team's own average."""

    def merit(team: Team) -> Merit:
        games, wins, points, _, _, byes = records[team]
        return tuple(-n * (games + byes) / games if games else -n for n in (wins, points))

    return {
        team: (*level, position)
        for level, teams in groupby(sorted(records, key=merit), merit)
        for position, tied in enumerate(_head_to_head([*teams]))
        for team in tied
    }


def _head_to_head(teams: list[Team]) -> Iterator[list[Team]]:
    """Parts level teams by their wins less losses among themselves, over and over."""
    sides = {(game.round, game.table, side) for team in teams for game, side in team.outings}

    def losses_less_wins(team: Team) -> int:
        return sum(
            -1 if game.leader == side else 1
            for game, side in team.outings
            if (game.round, game.table, 1 - side) in sides
            if game.is_over and game.leader is not None
        )

    groups = [[*tied] for _, tied in groupby(sorted(teams, key=losses_less_wins), losses_less_wins)]
    for tied in groups:
        yield from _head_to_head(tied) if len(groups) > 1 else [tied]


def _after_playoff(night: Night, ranked: list[RankedTeam]) -> list[RankedTeam]:
    """Puts first those still in, by seed. Teams that went out in the same round share a rank."""
    assert night.bracket is not None
    seeds = night.bracket.seeds
    out_in = {
        team: pairing.round
        for pairing in pairings_of(night)
        for team in pairing.teams
        if pairing.is_decided and team not in (None, pairing.winner)
    }

    def merit(each: RankedTeam) -> Merit:
        place = each.team.entered_at
        if place is None or place not in seeds:
            return 2, each.rank or len(ranked) + 1
        return (1, -out_in[place]) if place in out_in else (0, seeds.index(place))

    order = sorted(ranked, key=merit)
    ranks = shared_ranks(merit(each) for each in order if each.rank)
    return [
        each._replace(
            rank=each.rank and ranks[merit(each)],
            tie_break=None if each.team.entered_at in seeds else each.tie_break,
        )
        for each in order
    ]
