"""A night in a league reports when it opens, begins and ends, and after each later correction.

A report leaves as any result does: it stays in the state, with a deadline, until it is delivered.
"""

from collections.abc import Iterator
from dataclasses import replace

from euchre_server.nights.night import Night
from euchre_server.nights.phoneless import player_of
from euchre_server.nights.report import Finisher, Report, ReportDelivered, Reported, Setup, Stage
from euchre_server.nights.standings import standings
from euchre_server.venue.deadline import Deadline

DUTY = "deliver_report"


def opening(league: str | None, organiser: str, now: int) -> list[Reported]:
    return [] if league is None else [Reported(Report(league, organiser, now, revision=now))]


def news(night: Night, now: int) -> list[Reported]:
    """What the league has not been told of this state."""
    last = night.report
    stage: Stage = "under_way" if night.is_under_way else "lobby"
    if night.phase == "finished":
        stage = "finished"
    if last is None or stage == last.stage != "finished":
        return []
    # From the clock, so that revisions still grow if the room is restored from a backup.
    report = replace(last, stage=stage, revision=max(now, last.revision + 1))
    if stage == "lobby":
        # Only an organiser may open a night in the league, and the host may now be anyone.
        if night.people.host != night.people.find(last.organiser):
            return [Reported(None)]
        return [Reported(replace(report, night=last.night + 1, began=now, finishers=()))]
    if last.stage == "lobby":
        setup = Setup(night.plan, night.lobby.rules, night.lobby.settings)
        report = replace(report, began=now, setup=setup)
    if stage == "finished":
        report = replace(report, finishers=tuple(_finishers(night)))
    is_same = stage == last.stage and _figures(report) == _figures(last)
    return [] if is_same else [Reported(report)]


def evolve(night: Night, event: Reported | ReportDelivered) -> Night:
    match event:
        case Reported(report):
            unsent = (*night.unsent, report) if report else night.unsent
            return night._replace(report=report, unsent=unsent)
        case ReportDelivered(revision):
            return night._replace(unsent=tuple(r for r in night.unsent if r.revision != revision))


def deadlines(night: Night) -> list[Deadline]:
    return [Deadline(report.revision, DUTY, report.revision) for report in night.unsent]


def meet(deadline: Deadline) -> ReportDelivered:
    """Hosting delivers a result before it acts on any state that holds it."""
    return ReportDelivered(deadline.at)


def _finishers(night: Night) -> Iterator[Finisher]:
    """Bots are left out, and so is anyone who never played."""
    for row in standings(night.ledger, night.people, night.deals):
        member, rank = row["member"], row["rank"]
        if member is not None and rank is not None and row["deals"]:
            name, points, conceded = row["name"], row["points"], row["conceded"]
            yield Finisher(member, _player(night, member), name, rank, points, conceded)


def _player(night: Night, person: int) -> str | None:
    """Someone who changed phones is known by the first, as on earlier nights."""
    later = [member for member, first in night.people.aliases.items() if first == person]
    return next(filter(None, (player_of(night, n) for n in (person, *later))), None)


def _figures(report: Report) -> set[tuple[int, ...]]:
    return {(each.member, each.rank, each.points, each.conceded) for each in report.finishers}
