"""Making a team of two people, and naming it."""

from euchre_protocol.night import MAX_PLAYERS, Plan
from euchre_sentences import Sentence
from euchre_server.nights import events as n
from euchre_server.nights.bracket import team_at
from euchre_server.nights.night import Members, Night, TeamName
from euchre_server.nights.places import first_of
from euchre_server.nights.teams import teams_of
from euchre_server.rooms.decide import require_host
from euchre_server.rooms.membership import require_person
from euchre_server.venue.names import folded
from euchre_server.venue.refusal import Refusal


def check_plan(plan: Plan) -> None:
    if plan.playoff or plan.rank_by == "wins":
        _require_pairs(plan)


def name_team(night: Night, sender: int, place: int, name: str) -> list[n.Event]:
    _require_pairs(night.plan)
    teams = teams_of(night)
    team = next((t for t in teams if t.now and t.now.place == team_at(place)), None)
    if team is None or team.now is None or not team.now.persons:
        raise Refusal("no_place", Sentence("refusal-roster-no-such-place"))
    if sender not in team.now.members:
        require_host(night.lobby, sender)
    others = [each.name for each in teams if each.name and each is not team]
    for other in others:
        if folded(other.name) == folded(name):
            raise Refusal("name_taken", Sentence("refusal-team-name-taken", name=other.name))
    members = tuple(member for member in team.shown.members if member is not None)
    names = (*others, TeamName(members, name)) if name else tuple(others)
    return [] if set(names) == set(night.team_names) else [n.TeamsNamed(names)]


def roster_with_pair(night: Night, one: int, other: int) -> Members:
    """Returns the roster with these two as partners, in places that nobody else is using."""
    _require_pairs(night.plan)
    if night.bracket:
        raise Refusal("game_in_play", Sentence("refusal-playoff-begun"))
    require_person(night.people, one)
    require_person(night.people, other)
    if one == other:
        name = night.people.members[one].name
        raise Refusal("no_players", Sentence("refusal-roster-no-partner", name=name))
    places = dict(enumerate(night.roster))
    if any({places.get(place), places.get(place ^ 1)} == {one, other} for place in places):
        return night.roster
    held = {place: member for place, member in places.items() if member not in (None, one, other)}
    taken = {team_at(place) for place in (*held, *night.draw.seated)}
    # When every place has a table, they take over from two bots.
    free = [place for place in range(0, MAX_PLAYERS, 2) if place not in taken]
    free += [p for p in range(0, 4 * len(night.tables), 2) if not held.keys() & {p, p + 1}]
    first = first_of(free)
    held |= {first: one, first + 1: other}
    return tuple(held.get(place) for place in range(max(len(night.roster), first + 2)))


def _require_pairs(plan: Plan) -> None:
    if plan.partners != "fixed":
        raise Refusal("needs_fixed_partners", Sentence("refusal-night-needs-fixed-partners"))
