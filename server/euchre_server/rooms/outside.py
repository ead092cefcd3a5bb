"""Those whom a closed room lets in without showing them the game.

They are a friend who has come to take a bot's seat, until the next deal, and a television. Anyone
with the link can claim to be either, so they get names and scores, and no cards, chat or replays.
"""

from euchre_protocol.view import Fields
from euchre_server.rooms.room import Room

OUTSIDE = "outside"  # Their scene.
WITHHELD: Fields = {"outside": True, "chat": []}


def is_screen_outside(room: Room, number: int) -> bool:
    """A television in the browser of a player, or of the host, is known to be no stranger's."""
    people, settings = room.people, room.settings
    screen = people.screens.get(number)
    if screen is None or screen.screen_of is None:
        return False
    if settings.spectators and (settings.newcomers or not screen.uninvited):
        return False
    owner = people.find(screen.screen_of)
    return owner is None or not (owner in people.players or owner == people.host)


def is_outside(room: Room, number: int) -> bool:
    people = room.people
    if number in people.screens:
        return is_screen_outside(room, number)
    is_private = room.status == "playing" and not room.settings.spectators
    return is_private and number not in people.seated and number != people.host
