"""Lets screens in. A closed room refuses one, and gives it a code with which the host admits it.

A screen that waits is not in the room, so any number of them see nothing and crowd nobody out.
"""

import hashlib

from euchre_sentences import Sentence
from euchre_server.rooms import events as e
from euchre_server.rooms import naming
from euchre_server.rooms.people import People
from euchre_server.rooms.room import Room
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal

MAX_SCREENS = 8


def connect(room: Room, guest: Guest) -> list[e.Event]:
    people = room.people
    if people.next_member == 0:
        raise only_a_screen()
    number = people.find(guest.player)
    others = [n for n, screen in people.screens.items() if screen.link and n != number]
    invitations = invitations_for(people, guest)
    is_admitted = (
        bool(invitations)
        or people.is_a_host(guest.screen_of)
        or (number is not None and people.members[number].admitted)
    )
    is_full = len(others) >= MAX_SCREENS
    if not is_admitted and (is_full or room.is_closed or guest.player in people.banned):
        raise Refusal(
            "screen_not_admitted",
            Sentence("refusal-screen-not-admitted", code=spaced_code_of(guest.player)),
        )
    events: list[e.Event] = [e.InvitationUsed(key) for key in invitations]
    if is_full:
        events.append(e.Left(min(others, key=lambda n: people.members[n].admitted), "closed"))
    number = people.next_member if number is None else number
    name = naming.distinct_name(people, number, str(Sentence("default-name-screen")))
    arrival = e.Arrived(number, guest.player, name, guest.link, guest.screen_of, guest.is_resuming)
    return [*events, arrival, *([e.ScreenAdmitted(number)] if is_admitted else [])]


def on_closing(before: Room, after: Room) -> list[e.Event]:
    """Keeps connected screens when newcomers are shut out. With spectators off, only a host's."""
    people, was, now = before.people, before.settings, after.settings
    if was.spectators and not now.spectators:
        owners = ((number, screen.screen_of) for number, screen in people.screens.items())
        return [
            e.ScreenAdmitted(number) if people.is_a_host(owner) else e.Left(number, "closed")
            for number, owner in owners
        ]
    if after.is_closed and not before.is_closed:
        return [e.ScreenAdmitted(n) for n, screen in people.screens.items() if screen.link]
    return []


def invitations_for(people: People, guest: Guest) -> list[str]:
    return [key for key in (code_of(guest.player), guest.player) if key in people.invited]


def spaced_code_of(player: str) -> str:
    code = code_of(player)
    return f"{code[:3]} {code[3:]}"


def code_of(player: str) -> str:
    """Returns the six digits with which the host lets in a screen, or a returning player."""
    return f"{int(hashlib.sha256(player.encode()).hexdigest(), 16) % 10**6:06}"


def only_a_screen() -> Refusal:
    return Refusal("only_a_screen", Sentence("refusal-only-a-screen"))
