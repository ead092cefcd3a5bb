"""The host sends someone out of the room, or lets them back."""

from euchre_sentences import Sentence
from euchre_server.rooms import events as e
from euchre_server.rooms.naming import default_name
from euchre_server.rooms.people import People
from euchre_server.rooms.room import Room
from euchre_server.venue.refusal import Refusal

MOST_BANS = 128


def remove(room: Room, number: int) -> list[e.Event]:
    """Removes a member, with their chat and any screen that their browser shows.

    Someone who has left can still be removed, or leaving would be a way to make a line stay.
    """
    people = room.people
    if number == people.host:
        raise Refusal("cannot_remove_host", Sentence("refusal-removing-self"))
    if number == people.returning_host:
        name = people.members[number].name
        raise Refusal("cannot_remove_host", Sentence("refusal-removing-host", name=name))
    if len(people.banned) >= MOST_BANS:
        raise Refusal("room_full", Sentence("refusal-most-removed", most=MOST_BANS))
    player: str | None
    removal: e.Event
    if number in people.members:
        player, removal = people.members[number].player, e.Left(number, "removed")
    else:
        player = next((player for player, n in room.departed.items() if n == number), None)
        if player is None or player in people.banned:
            raise Refusal("no_such_member", Sentence("refusal-person-gone"))
        removal = e.Banned(player, number, _last_name_of(room, number))
    screens = (n for n, screen in people.screens.items() if screen.screen_of == player)
    return [removal, e.ChatErased(number), *(e.Left(n, "removed") for n in screens)]


def readmit(people: People, number: int | None) -> list[e.Event]:
    """Lets a removed member come back, even if the room has closed since."""
    return [e.Invited(player) for player, who in people.banned.items() if who.member == number]


def _last_name_of(room: Room, number: int) -> str:
    sitters = (sitter for row in room.sheet for sitter in row.deal.players)
    names = [sitter.name for sitter in sitters if sitter.member == number]
    names += (line.name for line in room.chat if line.member == number)
    return names[-1] if names else default_name(number)
