"""Moves a night through its playoff: the seeding, each round's tables, and walkovers."""

from collections.abc import Callable
from dataclasses import replace

from euchre_protocol.night import MAX_PLAYERS
from euchre_sentences import Sentence
from euchre_server.nights import events as n
from euchre_server.nights.bracket import Bracket, Pairing, team_at
from euchre_server.nights.evolve import evolve_all
from euchre_server.nights.games import pairings_of
from euchre_server.nights.night import Draw, Members, Night
from euchre_server.nights.places import first_of
from euchre_server.nights.team_standings import qualifying_order
from euchre_server.venue.refusal import Refusal

Seat = Callable[[Night, Draw], list[n.Event]]  # Begins the next round, as each floor does it.


def next_round(night: Night, seat: Seat, now: int) -> list[n.Event]:
    """Begins the playoff's next round that has a game to play, or else finishes the night."""
    if night.bracket is None:
        seeds = seeds_for(night, night.roster) if night.plan.playoff else ()
        if len(seeds) < 2:
            return [n.PhaseEntered("finished")]
        events: list[n.Event] = [n.BracketSet(Bracket(night.roster, night.round + 1, seeds))]
    elif night.round == night.bracket.last_round:
        return [n.PhaseEntered("finished")]
    else:
        tables = (_table_for(night, pairing) for pairing in pairings_of(night, night.round + 1))
        draw = Draw(tuple(filter(None, tables)), ())
        events = seat(night, draw)
        events += walkovers(evolve_all(night, events, now))
        if draw.tables:
            return events
    return [*events, *next_round(evolve_all(night, events, now), seat, now)]


def seeds_for(night: Night, roster: Members) -> tuple[int, ...]:
    """Returns the best teams of those that can play. Two bots are never seeded."""
    places = (each.team.entered_at for each in qualifying_order(night))
    able = [place for place in places if place is not None and _can_play(night, roster, place)]
    return tuple(able[: night.plan.playoff])


def is_round_decided(night: Night) -> bool:
    return all(pairing.is_decided for pairing in pairings_of(night, night.round))


def check_round_can_end(night: Night) -> None:
    """Refuses to end a playoff round while one of its games has no leader."""
    for pairing in pairings_of(night, night.round):
        if (game := pairing.game) and not pairing.is_decided and game.leader is None:
            if game.score is None:
                sentence = Sentence("refusal-playoff-no-score", table=game.table + 1)
                raise Refusal("score_missing", sentence)
            raise tie_refusal(game.table)


def tie_refusal(table: int) -> Refusal:
    return Refusal("tie_in_playoff", Sentence("refusal-playoff-tie", table=table + 1))


def walkovers(night: Night) -> list[n.Event]:
    """Records who withdrew before their game was decided. They may return while it has a table."""
    bracket = night.bracket
    if bracket is None or not night.is_under_way:
        return []
    forfeits = [forfeit for forfeit in bracket.forfeits if forfeit[0] != night.round]
    for pairing in pairings_of(night, night.round):
        out = [team for team in pairing.teams if team is not None]
        if lacks_only_a_table(night, pairing):
            out = [team for team in out if team != pairing.winner]
        elif pairing.game and pairing.is_decided and not pairing.is_walkover:
            out = []
        else:
            out = [team for team in out if not _can_play(night, night.roster, team)]
        forfeits += ((night.round, team) for team in out)
    if set(forfeits) == set(bracket.forfeits):
        return []
    return [n.BracketSet(replace(bracket, forfeits=tuple(forfeits)))]


def lacks_only_a_table(night: Night, pairing: Pairing) -> bool:
    """Says whether a team that was gone when the round was seated has come back."""
    return pairing.game is None and _table_for(night, pairing) is not None


def place_for(night: Night, member: int) -> int:
    """Picks a free place: their own, else beside a seed who has no partner, else in no team."""
    assert night.bracket is not None
    roster, entered = dict(enumerate(night.roster)), night.bracket.roster
    free = [place for place in range(MAX_PLAYERS) if roster.get(place) is None]
    own = [place for place in free if entered[place : place + 1] == (member,)]
    seeded = [place for place in free if team_at(place) in night.bracket.seeds]
    beside = [place for place in seeded if roster.get(place ^ 1) is not None]
    in_play = [place for place in beside if _is_still_in(night, team_at(place))]
    unused = [place for place in free if team_at(place) >= len(entered)]
    return first_of(own + in_play + unused)


def _is_still_in(night: Night, team: int) -> bool:
    """Says whether the team would have more to play, if it had two people."""
    *_, last = (pairing for pairing in pairings_of(night) if team in pairing.teams)
    return not last.is_decided or (last.is_walkover and last.round == night.round)


def _table_for(night: Night, pairing: Pairing) -> tuple[int, ...] | None:
    if pairing.game:  # It was kept through a correction.
        return pairing.game.places
    one, other = pairing.teams
    if one is None or other is None:
        return None
    are_here = all(_can_play(night, night.roster, team) for team in (one, other))
    return (one, other, one + 1, other + 1) if are_here else None


def _can_play(night: Night, roster: Members, team: int) -> bool:
    """Real cards need both partners. Online, a bot can be one of them."""
    people = sum(member is not None for member in roster[team : team + 2])
    return people >= (2 if night.plan.cards == "real" else 1)
