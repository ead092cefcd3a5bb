"""Coming into a room and going out of it, and who hosts."""

import hashlib
import itertools

from euchre_protocol.vocabulary import MAX_NAME_LENGTH
from euchre_server.rooms import events as e
from euchre_server.rooms.people import MoveOffer, People
from euchre_server.rooms.room import Room
from euchre_server.venue.context import Context
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal

MOVE_OFFER_LIFE = 10 * 60 * 1000
NAMED_SPECTATORS = 100  # Any more are the crowd.


def arrive(room: Room, guest: Guest, move: str | None, context: Context) -> list[e.Event]:
    people = room.people
    number = people.find(guest.player)
    if number is not None and people.members[number].link == guest.link and move is None:
        return []
    if guest.player in people.banned:
        raise Refusal("removed", "The host removed you from this room.")
    events: list[e.Event] = []
    name = guest.name
    mover = _mover(people, move, context.now) if move else None
    if mover is not None and mover != number:
        events += _give_up_own_place(people, number)
        events.append(e.MoveOffered(mover, None))
        number, name = mover, ""
    elif mover is None and move and not people.has_place(number):
        raise Refusal("move_expired", "That link has been used, or is too old. Make a new one.")
    elif not people.has_place(number):
        _admit_spectator(room, number, context)

    if number is None:
        number = room.departed.get(guest.player)
        if number is None and people.host is not None and not space_for(room):
            return [e.JoinedCrowd(guest.link.node)]
        number = people.next_member if number is None else number
        name = name or f"Player {number + 1}"
    name = distinct_name(people, number, name) if name else people.members[number].name
    events.append(e.Arrived(number, guest.player, name, guest.link))
    if people.host is None:
        events.append(e.HostChanged(number, caretaker=people.next_member > 0))
    if room.status == "playing" and not people.nodes:
        events.append(e.ClockRestarted())
    return events


def space_for(room: Room) -> int:
    """How many more spectators the log will name.

    A room that is closed to newcomers names everyone, so that it knows them when they come back.
    """
    if not room.settings.newcomers:
        return NAMED_SPECTATORS
    return max(0, NAMED_SPECTATORS - len(room.people.spectators))


def distinct_name(people: People, number: int, name: str) -> str:
    """A second Bob is "Bob (2)", so that notices, chat and standings tell the two apart."""
    taken = {member.name.casefold() for n, member in people.members.items() if n != number}
    suffixes = itertools.chain([""], (f" ({count})" for count in itertools.count(2)))
    names = (name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(name for name in names if name.casefold() not in taken)


def leave(room: Room, sender: int) -> list[e.Event]:
    events: list[e.Event] = [e.Left(sender, "left")]
    if sender == room.people.host and (heir := next_host(room.people.without(sender))) is not None:
        events.append(pass_hosting(room.people, heir))
    return events


def remove(room: Room, number: int) -> list[e.Event]:
    if number not in room.people.members:
        raise Refusal("no_such_member", "That person is no longer in this room.")
    if number == room.people.host:
        raise Refusal("cannot_remove_host", "To go, leave the room. Someone else will host.")
    return [e.Left(number, "removed")]


def clear_gallery(room: Room) -> list[e.Event]:
    """Sends out those without a seat, if the room is closed to spectators."""
    if room.settings.spectators:
        return []
    people = room.people
    events: list[e.Event] = [e.Left(n, "closed") for n in people.members if not people.has_place(n)]
    return [*events, e.CrowdDismissed()] if people.crowd else events


def offer_move(sender: int, secret: str, now: int) -> list[e.Event]:
    return [e.MoveOffered(sender, MoveOffer(_digest(secret), now + MOVE_OFFER_LIFE))]


def next_host(people: People) -> int | None:
    """Someone connected before someone away, a player before a spectator, then the earliest."""
    return min(
        (n for n, member in people.members.items() if member.link or n in people.participants),
        key=lambda n: (people.members[n].link is None, n not in people.participants, n),
        default=None,
    )


def pass_hosting(people: People, heir: int) -> e.Event:
    return e.HostChanged(heir, caretaker=heir not in people.participants)


def _admit_spectator(room: Room, number: int | None, context: Context) -> None:
    people = room.people
    if number is None and not room.settings.newcomers and people.host is not None:
        raise Refusal("room_closed", "The host has closed this room to newcomers.")
    can_sit = room.status != "playing" and None in people.seats
    if not room.settings.spectators and not can_sit:
        raise Refusal(
            "room_closed", "There is no free seat, and this room is closed to spectators."
        )
    watching = len(people.spectators) - (number in people.spectators) + sum(people.crowd.values())
    if people.host is not None and watching >= context.policy.max_spectators + can_sit:
        raise Refusal("room_full", "This room has all the spectators it can hold. Try again later.")


def _mover(people: People, secret: str, now: int) -> int | None:
    digest = _digest(secret)
    offers = ((number, member.offer) for number, member in people.members.items())
    return next((n for n, o in offers if o and o.digest == digest and now < o.expires), None)


def _give_up_own_place(people: People, number: int | None) -> list[e.Event]:
    """A device that takes over a place must not keep one of its own, or it would see two hands."""
    if people.has_place(number):
        raise Refusal("already_seated", "This device already has its own place in this room.")
    return [] if number is None else [e.Left(number, "left")]


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
