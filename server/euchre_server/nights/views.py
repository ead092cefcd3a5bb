"""night -> view: one table's view, with the lobby's people and the night's own fields."""

from collections.abc import Collection, Iterator
from itertools import zip_longest

from euchre_protocol.view import Fields
from euchre_sentences import Sentence
from euchre_server.nights import events as n
from euchre_server.nights.floor import floor_of
from euchre_server.nights.night import Night
from euchre_server.nights.real.views import missing_scores, news
from euchre_server.nights.report import Answered, ReportDelivered, Reported
from euchre_server.nights.rounds import of_cover, starts_at
from euchre_server.nights.team_standings import people_ranked, ranked_teams, ranks_alike
from euchre_server.nights.team_views import bracket_rounds, team_rows
from euchre_server.rooms import narration
from euchre_server.rooms.call import call_views
from euchre_server.rooms.events import Covered
from euchre_server.rooms.views import common_fields, cover_times, table_view
from euchre_server.venue.context import Policy
from euchre_server.venue.protocol import SceneView, Told


def common_view(night: Night, since: Night | None, policy: Policy) -> Fields:
    """Returns the fields that are the same at every table."""
    if since is not None and night.differs_only_in_tables(since):
        return {}  # A table's score changes only with the ledger.
    fields = common_fields(night.lobby, since.lobby if since else None)
    fields["status"] = "playing" if night.is_under_way else night.phase
    fields["night"] = _night(night, policy)
    if since is None or not ranks_alike(night, since):
        fields["night"] |= _rankings(night)
    if since is None or _history(since) != _history(night):
        fields["night_games"] = floor_of(night.plan).past_games(night)
    return fields


def regroups(night: Night, since: Night) -> bool:
    if night.differs_only_in_tables(since):
        return False
    # The end of a game lets its players watch another table, and leaves a result in the lobby.
    return night._replace(ledger=since.ledger, tables=since.tables) != since


def scene_views(
    night: Night, scenes: Collection[tuple[int, int | None]], since: Night | None
) -> list[SceneView]:
    if since is not None and not regroups(night, since):
        now, before = night.tables, since.tables
        scenes = [(r, t) for r, t in scenes if t is not None and now[t] is not before[t]]
    return [_scene_view(night, table, since) for _, table in scenes]


def narrate(before: Night, event: n.Event, after: Night, start: Night) -> list[Told]:
    """Says what an event did. `start` is the night before the first event of its decision."""
    match event:
        case n.AtTable():
            table, scene = event.table, after.scene(event.table)
            return narration.narrate(before.tables[table], event.event, after.tables[table], scene)
        case n.RosterChanged() if before.is_under_way:
            return _to_everyone(*_handovers(before, after, start))
        case n.Planned() | n.RosterChanged() | n.Scheduled() | n.PhaseEntered():
            return []
        case n.Redrawn() | n.Substituted() | n.Paused() | n.Watched() | n.AbsenceMarked():
            return []
        case n.GameTied(table):
            return [(after.scene(table), narration.notice(Sentence("notice-extra-deal")))]
        case n.TeamsNamed() | n.BracketSet() | n.Exchanged() | n.PartnerAwaited():
            return []
        case Answered(objection) if objection:
            return _to_everyone(Sentence("notice-not-in-league"))
        case Reported() | ReportDelivered() | Answered():
            return []
        case Covered(member) if (where := before.table_of(member)) is not None:
            return narration.narrate(before.lobby, event, after.lobby, after.scene(where))
        case _ if isinstance(event, n.RealEvent):
            return _to_everyone(*news(before, event, after))
        case _:
            return narration.narrate(before.lobby, event, after.lobby)


def _to_everyone(*sentences: Sentence) -> list[Told]:
    return [(None, narration.notice(sentence)) for sentence in sentences]


def _history(night: Night) -> object:
    """Returns all that the list of past games depends on."""
    return night.games, night.scorecards, night.is_under_way


def _handovers(before: Night, after: Night, start: Night) -> Iterator[Sentence]:
    seated = set(before.draw.seated)
    for place, (was, now) in enumerate(zip_longest(before.roster, after.roster)):
        is_relieved = place not in seated and None not in (was, now) and now in before.roster
        if was == now or is_relieved:
            continue
        name = after.holder_of(place).name
        if place in seated or None not in (was, now):
            # `before` already has a bot in a leaver's place, so their name comes from `start`.
            earlier = start if was is None and place < len(start.roster) else before
            yield Sentence("notice-place-taken", name=name, former=earlier.holder_of(place).name)
        elif now is not None:
            yield Sentence("notice-joins-night", name=name)
        elif was not in after.roster:
            yield Sentence("notice-stops-playing", name=before.holder_of(place).name)


def _scene_view(night: Night, table: int | None, since: Night | None) -> SceneView:
    room = night.room_at(table)
    # A pause hides the clock without changing the table, so the table is then shown afresh.
    comparable = since is not None and since.paused == night.paused
    fields, private = table_view(room, since.room_at(table) if since and comparable else None)
    fields.pop("status", None)  # The night has its own status.
    if since is None or not night.differs_only_in_tables(since) or not room.people.is_settled:
        running = night.is_under_way and not night.paused
        fields["cover_at"] = cover_times(room, of_cover(night, room) if running else ())
    if night.paused:
        fields["clock_ends"] = None
    if table is None:
        fields["turn"] = night.first_turn
    if since is None:
        fields["table"] = table
    calls = call_views(night.lobby, since.lobby if since else None)
    return SceneView(night.scene(table), fields, private, calls)


def _rankings(night: Night) -> Fields:
    teams = ranked_teams(night)
    return {
        "standings": people_ranked(night, teams),
        "teams": team_rows(night, teams),
        "bracket": bracket_rounds(night),
    }


def _night(night: Night, policy: Policy) -> Fields:
    floor, timer = floor_of(night.plan), night.timer
    return {
        "phase": night.phase,
        "plan": night.plan.model_dump(),
        "round": night.round,
        "paused": night.paused,
        "starts_at": starts_at(night, policy),
        "began_at": night.began,
        "timer": {"ends_at": timer.ends, "left": timer.left} if timer else None,
        "league": night.report.league if night.report and not night.objection else None,
        "league_objection": night.objection,
        "roster": [floor.entrant(night, place) for place in range(len(night.roster))],
        "tables": floor.tables(night),
        "byes": floor.byes(night),
        "substituted": [{"member": member, "by": by} for member, by in night.substituted.items()],
        "missing_scores": missing_scores(night),
        "correct_until": night.correct_until,
        "claims": [{"member": by, "name": claim.name} for by, claim in night.claims.items()],
        "can_reopen": night.can_reopen,
    }
