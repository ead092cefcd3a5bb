"""How a night gets into a league: by its own reports, or from a spreadsheet."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import reduce

from euchre_protocol.league_commands import ImportNight
from euchre_protocol.night import Objection, Plan
from euchre_sentences import Sentence
from euchre_server.leagues import corrections, limits, persons
from euchre_server.leagues import events as e
from euchre_server.leagues.evolve import evolve
from euchre_server.leagues.league import League, PastNight, Sheet, UnfinishedNight
from euchre_server.leagues.ranks import count_teams, ranked
from euchre_server.leagues.recognition import Recognition
from euchre_server.nights.report import Finisher, Report
from euchre_server.venue.names import folded
from euchre_server.venue.refusal import Refusal


def hear(league: League, room: str, report: Report) -> list[e.Event]:
    """Returns the events for a night's report, or none if the league has that revision or later."""
    key = _key(room, report)
    number = league.night_keyed(key)
    known = league.unfinished.get(key) if number is None else league.nights[number]
    if known is None and objection_to(league, room, report):
        return []
    if known is not None and report.revision <= known.revision:
        return []
    if report.stage != "finished":
        return _announce(league, key, room, report)
    events: list[e.Event] = [e.NightAnnounced(key, None)] if key in league.unfinished else []
    if not report.finishers:
        return events
    before = None if number is None else league.nights[number]
    recognition = Recognition(league, before.sheet if before else ())
    # A night that began under release 1.1 stays without byes: its room remembers only some of them.
    counts_byes = known is None or known.counts_byes
    finishers = [f if counts_byes else replace(f, bye_points=0) for f in report.finishers]
    sheet = Sheet.of(recognition.lines(finishers))
    plan = report.setup.plan if report.setup else Plan()
    night = before or PastNight(key, 0, league.current_season, report.began, plan.cards, sheet)
    night = replace(
        night,
        revision=report.revision,
        sheet=sheet,
        counts_byes=counts_byes,
        ranks_by_games=bool(plan.playoff) or plan.rank_by == "wins",
        ranks_teams=plan.partners == "fixed",
    )
    events += _set(league, number, corrections.apply_again(night), recognition)
    if before and limits.handles_in(before) - limits.handles_in(night):
        # A mistyped name may have made a person, who now has no score.
        after = reduce(lambda state, event: evolve(state, event, 0), events, league)
        events.append(persons.keep_only_those_in(after, after.nights.values()))
    return events


def import_night(league: League, command: ImportNight) -> list[e.Event]:
    season = league.current_season
    key = f"{season} {command.date}" + (f" {command.of_day}" if command.of_day > 1 else "")
    number = league.night_keyed(key)
    before = None if number is None else league.nights[number]
    kept = [*before.sheet] if before and command.continued else []
    _check_names([score.name for score in command.scores], command.date)
    finishers = [
        Finisher(
            member, None, s.name, s.rank or 0, s.points - s.bye_points, s.conceded, s.bye_points
        )
        for member, s in enumerate(command.scores, len(kept))
    ]
    recognition = Recognition(league, kept)
    lines = [*kept, *recognition.lines(finishers)]
    if not all(score.rank for score in command.scores):
        lines = ranked(lines, tie_break=lambda line: line.conceded)
    sheet, at = Sheet.of(lines), _noon_on(command.date)
    night = PastNight(key, 0, season, at, "imported", sheet, ranks_teams=count_teams(lines))
    return _set(league, number, night, recognition)


def objection_to(league: League, room: str, report: Report) -> Objection | None:
    """Says why the league will not count a night. A known night counts, whoever organises now."""
    key = _key(room, report)
    if key in league.unfinished or league.night_keyed(key) is not None:
        return None
    if report.is_correction:
        return "season_deleted"
    if league.people.find(report.organiser) is None:
        return "not_organiser"
    try:
        limits.check_room_for_a_night(league)
    except Refusal:
        return "league_full"
    return None


def _key(room: str, report: Report) -> str:
    return f"{room} {report.night}"


def _announce(league: League, key: str, room: str, report: Report) -> list[e.Event]:
    begun = report.stage == "under_way"
    events: list[e.Event] = [e.SetupUsed(report.setup)] if begun and report.setup else []
    if key not in league.unfinished and len(league.unfinished) == limits.MAX_UNFINISHED:
        events.append(e.NightAnnounced(next(iter(league.unfinished)), None))  # The oldest.
    night = UnfinishedNight(room, report.revision, report.began, begun, counts_byes=True)
    return [*events, e.NightAnnounced(key, night)]


def _set(
    league: League, number: int | None, night: PastNight, recognition: Recognition
) -> list[e.Event]:
    changes = recognition.changes
    events: list[e.Event] = [changes] if changes.persons or changes.handles else []
    return [*events, e.NightSet(league.next_number if number is None else number, night)]


def _check_names(names: Sequence[str], date: str) -> None:
    seen = set[str]()
    for name in names:
        if not name:
            raise Refusal("blank", Sentence("refusal-league-nameless-score", date=date))
        if folded(name) in seen:
            raise Refusal("name_taken", Sentence("refusal-league-two-scores", name=name, date=date))
        seen.add(folded(name))


def _noon_on(date: str) -> int:
    try:
        return int(datetime.fromisoformat(date).replace(hour=12, tzinfo=UTC).timestamp()) * 1000
    except ValueError:
        raise Refusal("malformed", Sentence("refusal-league-no-such-date", date=date)) from None
