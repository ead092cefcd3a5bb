"""Who holds each place in the schedule. People come and go; the places never change."""

from random import Random

from euchre_protocol.night import MAX_PLAYERS
from euchre_server.nights import events as n
from euchre_server.nights.night import Night
from euchre_server.venue.refusal import Refusal


def enrol(night: Night, member: int) -> list[n.Event]:
    roster = night.roster
    if member in roster:
        return []
    if night.phase == "lobby" and len(roster) < MAX_PLAYERS:
        return [n.RosterChanged((*roster, member))]
    if night.is_under_way and None in roster:
        return _changed(night, {_free_place_for(night, member): member})
    _check_not_over(night)
    raise Refusal("no_place", "Every place is taken. You can watch, and step in if someone leaves.")


def withdraw(night: Night, member: int) -> list[n.Event]:
    return _changed(night, {night.roster.index(member): None}) if member in night.roster else []


def substitute(night: Night, place: int, member: int | None) -> list[n.Event]:
    _check_not_over(night)
    roster = night.roster
    if place >= len(roster):
        raise Refusal("no_place", "There is no such place on the roster.")
    if member is not None and member not in night.lobby.people.members:
        raise Refusal("no_such_member", "That person is no longer in this room.")
    if member is None or member not in roster:
        return _changed(night, {place: member})
    if night.phase != "lobby":
        raise Refusal("already_seated", "That person already has a place.")
    return _changed(night, {roster.index(member): roster[place], place: member})


def draw(night: Night, random: Random) -> list[n.Event]:
    return [n.RosterChanged(tuple(random.sample(night.roster, len(night.roster))))]


def _free_place_for(night: Night, member: int) -> int:
    """Their own, if they had one. Another person's comes last, since they may be back for it."""
    last = night.last_holders
    free = (place for place, holder in enumerate(night.roster) if holder is None)
    return min(free, key=lambda place: (last.get(place) != member, place in last))


def _check_not_over(night: Night) -> None:
    if night.phase == "finished":
        raise Refusal("no_place", "This night is over. The host can start another.")


def _changed(night: Night, places: dict[int, int | None]) -> list[n.Event]:
    return [n.RosterChanged(tuple(places.get(i, held) for i, held in enumerate(night.roster)))]
