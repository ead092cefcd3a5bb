"""Coming into a room and going out of it."""

import hashlib

from euchre_server.rooms import events as e
from euchre_server.rooms import host, naming
from euchre_server.rooms.people import MoveOffer, People
from euchre_server.rooms.room import Room
from euchre_server.venue.context import Context
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal, unsupported_game

MOVE_OFFER_LIFE = 10 * 60 * 1000
NAMED_SPECTATORS = 100  # Any more are the crowd.
MAX_SCREENS = 8


def arrive(room: Room, guest: Guest, move: str | None, context: Context) -> list[e.Event]:
    people = room.people
    number = people.find(guest.player)
    if number is not None and people.members[number].link == guest.link and move is None:
        return []
    if guest.player in people.banned or guest.screen_of in people.banned:
        raise Refusal("removed", "The host removed you from this room.")
    if not guest.link.can_follow(room.rules):
        raise unsupported_game()
    if guest.screen_of is not None:
        return _connect_screen(room, guest, number, move)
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
    name = naming.distinct_name(people, number, name) if name else people.members[number].name
    events += naming.make_way_for(room, name)
    events.append(e.Arrived(number, guest.player, name, guest.link))
    events += host.on_arrival(people, number)
    if room.status == "playing" and not people.is_attended:
        events.append(e.ClockRestarted())
    return events


def space_for(room: Room) -> int:
    """How many more spectators the log will name.

    A room that is closed to newcomers names everyone, so that it knows them when they come back.
    """
    if not room.settings.newcomers:
        return NAMED_SPECTATORS
    return max(0, NAMED_SPECTATORS - len(room.people.spectators))


def leave(room: Room, sender: int) -> list[e.Event]:
    events: list[e.Event] = [e.Left(sender, "left")]
    rest = room.people.without(sender)
    if sender == room.people.host and (heir := host.next_host(rest)) is not None:
        events.append(host.pass_on(rest, heir))
    return events


def remove(room: Room, number: int) -> list[e.Event]:
    """Their chat goes with them, and so does any television in their browser.

    Someone who has left can still be removed, or leaving would be a way to make a line stay.
    """
    people = room.people
    if number == people.host:
        raise Refusal("cannot_remove_host", "To go, leave the room. Someone else will host.")
    player: str | None
    removal: e.Event
    if number in people.members:
        player, removal = people.members[number].player, e.Left(number, "removed")
    else:
        player = next((player for player, n in room.departed.items() if n == number), None)
        if player is None or player in people.banned:
            raise Refusal("no_such_member", "That person is no longer in this room.")
        removal = e.Banned(player)
    screens = (n for n, screen in people.screens.items() if screen.screen_of == player)
    return [e.ChatErased(number), removal, *(e.Left(n, "removed") for n in screens)]


def require_person(people: People, number: int) -> None:
    """Before someone is given a seat, a place or the host's role."""
    if number not in people.members:
        raise Refusal("no_such_member", "That person is no longer in this room.")
    if number in people.screens:
        raise only_a_screen()


def only_a_screen() -> Refusal:
    return Refusal("only_a_screen", "A big screen only shows the room. Use a phone to take part.")


def clear_gallery(room: Room) -> list[e.Event]:
    """Sends out those without a seat, if the room is closed to spectators."""
    if room.settings.spectators:
        return []
    people = room.people
    gallery = (n for n in people.members if not people.has_place(n) and n not in people.screens)
    events: list[e.Event] = [e.Left(number, "closed") for number in gallery]
    return [*events, e.CrowdDismissed()] if people.crowd else events


def offer_move(sender: int, secret: str, now: int) -> list[e.Event]:
    return [e.MoveOffered(sender, MoveOffer(_digest(secret), now + MOVE_OFFER_LIFE))]


def _connect_screen(
    room: Room, guest: Guest, number: int | None, move: str | None
) -> list[e.Event]:
    """Even a closed room lets a television in. `outside` says what it is then shown."""
    people, uninvited = room.people, not room.settings.newcomers
    if move is not None or people.next_member == 0:
        raise only_a_screen()
    if sum(1 for n, screen in people.screens.items() if screen.link and n != number) >= MAX_SCREENS:
        raise Refusal("room_full", "This room has all the big screens it can hold. Close one.")
    number = people.next_member if number is None else number
    name = naming.distinct_name(people, number, "Big screen")
    return [e.Arrived(number, guest.player, name, guest.link, guest.screen_of, uninvited)]


def _admit_spectator(room: Room, number: int | None, context: Context) -> None:
    people = room.people
    if number is None and not room.settings.newcomers and people.host is not None:
        raise Refusal("room_closed", "The host has closed this room to newcomers.")
    if not room.settings.spectators and None not in people.next_seats:
        raise Refusal(
            "room_closed", "People have all the seats, and this room is closed to spectators."
        )
    can_sit = room.status != "playing" and None in people.seats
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
