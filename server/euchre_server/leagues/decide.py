"""(league, an organiser's command) -> events, or a Refusal."""

from dataclasses import replace
from typing import assert_never

from euchre_protocol import league_commands as c
from euchre_protocol.league import Ranking
from euchre_sentences import Sentence
from euchre_server.leagues import corrections, counting, organisers, persons
from euchre_server.leagues import events as e
from euchre_server.leagues.league import League, Organisers, PastNight, Season
from euchre_server.leagues.limits import MAX_SEASONS
from euchre_server.venue.names import require_name
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal


def found(founder: Guest, name: str) -> list[e.Event]:
    return [
        e.Named(require_name(name)),
        e.OrganisersChanged(organisers.joined(Organisers(), founder.player, founder.name)),
        e.SeasonSet(0, Season(str(Sentence("default-name-season")), Ranking())),
        e.Checkpointed(renewing=True),
    ]


def forget(league: League, player: str) -> list[e.Event]:
    role, person = league.people.find(player), league.person_of(player)
    events = [] if person is None else persons.forget(league, person)
    return [*events, *organisers.without(league, role)]


def forget_room(league: League, room: str) -> list[e.Event]:
    """Erases the names that the league has only from this room. Every score stays."""
    nights = {n for n, night in league.nights.items() if night.key.startswith(f"{room} ")}
    announced = (key for key, night in league.unfinished.items() if night.room == room)
    return [*(e.NightAnnounced(key, None) for key in announced), *persons.unlearn(league, nights)]


def decide(league: League, sender: int, command: c.LeagueChange, now: int) -> list[e.Event]:
    if sender not in league.people.members:
        raise organisers.not_organiser()
    match command:
        case c.RenameLeague():
            return [e.Named(require_name(command.name))]
        case c.ConfigureSeason():
            season = season_of(league, command.season)
            name = season.name if command.name is None else require_name(command.name)
            return [e.SeasonSet(command.season, Season(name, command.ranking or season.ranking))]
        case c.CloseSeason():
            return _close_season(league, command.season, require_name(command.name))
        case c.DeleteSeason():
            return _delete_season(league, command.season)
        case c.LeaveOut():
            night = replace(_night_of(league, command.night), left_out=command.left_out)
            return [e.NightSet(command.night, night)]
        case c.CorrectScore():
            night = corrections.correct(league, _night_of(league, command.night), command)
            return [e.NightSet(command.night, night)]
        case c.ImportNight():
            return counting.import_night(league, command)
        case c.RenamePerson():
            return persons.rename(league, command.person, command.name)
        case c.ForgetPerson():
            return persons.forget(league, command.person)
        case c.MergePeople():
            return persons.merge(league, command.person, command.into)
        case c.SplitPerson():
            return persons.split(league, command)
        case c.InviteOrganiser():
            return organisers.invite(league, command.secret, now)
        case c.RemoveOrganiser():
            return organisers.remove(league, command.organiser)
        case _:
            assert_never(command)


def season_of(league: League, number: int) -> Season:
    if number not in league.seasons:
        raise Refusal("no_such_season", Sentence("refusal-season-gone"))
    return league.seasons[number]


def _night_of(league: League, number: int) -> PastNight:
    if number not in league.nights:
        raise Refusal("no_such_night", Sentence("refusal-league-night-gone"))
    return league.nights[number]


def _close_season(league: League, number: int, next_name: str) -> list[e.Event]:
    if number != league.current_season:
        raise Refusal("no_such_season", Sentence("refusal-season-closed"))
    if len(league.seasons) == MAX_SEASONS:
        raise Refusal("league_full", Sentence("refusal-league-most-seasons", most=MAX_SEASONS))
    return [e.SeasonSet(league.next_number, Season(next_name, league.seasons[number].ranking))]


def _delete_season(league: League, number: int) -> list[e.Event]:
    """Deletes a season, so the one before is current again. The only season is just emptied."""
    season = season_of(league, number)
    others = [night for night in league.nights.values() if night.season != number]
    events = [e.SeasonDeleted(number), persons.keep_only_those_in(league, others)]
    return events if len(league.seasons) > 1 else [*events, e.SeasonSet(number, season)]
