"""A night in a league reports when it opens, begins and ends, and after each later correction.

A report leaves as any result does: it stays in the state, with a deadline, until it is delivered.
If the league then objects to the night, the night says so to everyone in it.
"""

from collections.abc import Iterator
from dataclasses import replace

from euchre_protocol.night import Objection
from euchre_server.nights.byes import deals_sat_out
from euchre_server.nights.night import Night
from euchre_server.nights.phoneless import player_of
from euchre_server.nights.report import (
    Answered,
    Finisher,
    Report,
    ReportDelivered,
    Reported,
    Setup,
)
from euchre_server.nights.team_standings import people_ranked, ranked_teams, ranks_alike, team_ranks
from euchre_server.venue.deadline import Deadline

DELIVER_REPORT = "deliver_report"


def opening(league: str | None, organiser: str, now: int) -> list[Reported]:
    return [] if league is None else [Reported(Report(league, organiser, now, revision=now))]


def news(night: Night, since: Night, now: int) -> list[Reported]:
    """Returns a new report, if the league has not been told of this state."""
    if (last := night.report) is None:
        return []
    if night.phase == last.stage == "finished" and ranks_alike(night, since):
        return []
    report = _as_it_stands(night, last, now)
    if (report.stage, report.organiser) == (last.stage, last.organiser) and (
        _figures(report) == _figures(last)
    ):
        return []
    # The clock is only a floor, so that revisions still grow if the room is restored from a backup.
    earlier = (last, night.set_aside and night.set_aside.report)
    revision = max(now, *(each.revision + 1 for each in earlier if each))
    return [Reported(replace(report, revision=revision))]


def answer(night: Night, report: Report, objection: Objection | None) -> list[Answered]:
    """Returns no event if the answer changes nothing, or if a later report has been made."""
    is_latest = night.report is not None and night.report.revision == report.revision
    return [Answered(objection)] if is_latest and objection != night.objection else []


def evolve(night: Night, event: Reported | ReportDelivered | Answered) -> Night:
    match event:
        case Reported(report):
            unsent = (*night.unsent, report) if report else night.unsent
            return night._replace(report=report, unsent=unsent)
        case ReportDelivered(revision):
            return night._replace(unsent=tuple(r for r in night.unsent if r.revision != revision))
        case Answered(objection):
            return night._replace(objection=objection)


def deadlines(night: Night) -> list[Deadline]:
    return [Deadline(report.revision, DELIVER_REPORT, report.key) for report in night.unsent]


def meet(deadline: Deadline) -> ReportDelivered:
    """Records a report as delivered. Hosting has sent it before any deadline is met."""
    return ReportDelivered(deadline.at)


def _as_it_stands(night: Night, last: Report, now: int) -> Report:
    if night.phase == "lobby":
        if last.stage != "lobby":
            return Report(last.league, _host(night) or last.organiser, now, last.night + 1)
        # The league has refused the night, but may take it from a new host.
        return replace(last, organiser=_host(night) or last.organiser) if night.objection else last
    report = last
    if last.stage == "lobby":
        setup = Setup(night.plan, night.lobby.rules, night.lobby.settings)
        report = replace(last, stage="under_way", began=now, setup=setup)
    if night.phase != "finished":
        return report
    was_counted = bool(last.finishers) and not night.unsent and not night.objection
    return replace(
        report,
        stage="finished",
        finishers=tuple(_finishers(night)),
        is_correction=last.is_correction or was_counted,
    )


def _host(night: Night) -> str | None:
    host = night.people.host
    return None if host is None else player_of(night, host)


def _finishers(night: Night) -> Iterator[Finisher]:
    """Yields the ranked people, which leaves out bots, programs and anyone who never played.

    A fixed pair has its team's final rank, and the points that it made before any playoff.
    """
    sat_out, teams = deals_sat_out(night), ranked_teams(night)
    as_teams, rows, programs = team_ranks(teams), people_ranked(night, teams), _programs(night)
    # Each of these ranks is given up, and everyone behind it moves up by one.
    of_programs = [row["rank"] for row in rows if row["member"] in programs]
    of_program_teams = [each.rank for each in teams if each.team.persons <= programs]
    claimants = {*map(night.people.person, night.claims)}
    for row in rows:
        member, rank = row["member"], row["rank"]
        if member is not None and member not in programs and rank is not None and row["deals"]:
            name, points, conceded = row["name"], row["points"], row["conceded"]
            # A bye scores their own average, rounded to the nearest point.
            exact = points * sat_out[member] / max(row["deals"], night.deals)
            if night.plays_to_target:
                exact = row["per_round"] * sat_out[member]
            bye_points = int(exact + 0.5)
            given_up = of_programs
            if member in as_teams and not row["under_half"]:
                rank, given_up = as_teams[member], of_program_teams
            rank -= sum(other is not None and other < rank for other in given_up)
            player, has_claimed = _player(night, member), member in claimants
            yield Finisher(member, player, name, rank, points, conceded, bye_points, has_claimed)


def _programs(night: Night) -> set[int]:
    """Returns the persons that are programs. With real cards, a program only keeps the score."""
    return {*map(night.people.person, night.programs)} if night.plan.cards == "virtual" else set()


def _player(night: Night, person: int) -> str | None:
    """Returns a person's player id. If they changed phones it is the first, as on other nights."""
    later = [member for member, first in night.people.aliases.items() if first == person]
    return next(filter(None, (player_of(night, n) for n in (person, *later))), None)


def _figures(report: Report) -> set[tuple[object, ...]]:
    """Returns what a correction can change. A league follows a phone's name by itself."""
    return {
        (f.member, f.player or f.name, f.rank, f.points, f.conceded, f.bye_points)
        for f in report.finishers
    }
