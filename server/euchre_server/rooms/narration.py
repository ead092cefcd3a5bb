"""Tells the table what happened. Stored events hold secrets, so none is ever sent as it is."""

from collections.abc import Iterator

from euchre_protocol.events import TableEvent
from euchre_server.engine import Action
from euchre_server.rooms import events as e
from euchre_server.rooms.people import People
from euchre_server.rooms.room import Room
from euchre_server.rooms.views import result_view, trick_view


def narrate(before: Room, event: e.Event, after: Room) -> Iterator[TableEvent]:
    match event:
        case e.Acted(action):
            yield from _move(before, Action.parse(action), after)
        case e.Started() | e.Dealt():
            assert after.match is not None
            yield {"type": "dealt", "dealer": after.match.game.deal.board.dealer}
        case e.Reacted(member, reaction):
            name = after.people.members[member].name
            yield {"type": "reacted", "member": member, "name": name, "reaction": reaction}
        case _ if text := _news(before, event):
            yield {"type": "notice", "text": text}
    if before.people is not after.people and before.status == "playing":
        for text in _seat_changes(before.people, after.people):
            yield {"type": "notice", "text": text}


def _move(before: Room, action: Action, after: Room) -> Iterator[TableEvent]:
    seat = before.to_act
    assert seat is not None and after.match is not None
    game = after.match.game
    board = game.deal.board
    yield {"type": "acted", "seat": seat, "action": str(action.public)}
    if board.tricks and not board.trick:
        yield {"type": "trick_won", "trick": trick_view(board.tricks[-1])}

    if result := game.result:
        yield {"type": "deal_ended", "result": result_view(result)}
        if game.is_over:
            yield {"type": "game_ended", "winner": game.winner}


def _news(room: Room, event: e.Event) -> str | None:
    people = room.people
    match event:
        case e.Left(member, "removed"):
            return f"The host removed {people.members[member].name}."
        case e.Left(member) if member in people.players:
            return f"{people.members[member].name} left the table."
        case e.Covered(member):
            return f"A bot plays for {people.members[member].name}, who is away."
        case e.Arrived(member, player, name) if member in people.players:
            if player != people.members[member].player:
                return f"{name} moved to another device."
            return f"{name} is back." if people.members[member].covered else None
        case e.HostChanged(member) if people.next_member > 1:
            return f"{people.members[member].name} is now the host."
        case e.TimedOut() if room.to_act is not None:
            return f"Time ran out, so a bot moved for {people.names[room.to_act]}."
        case e.Abandoned() if room.status == "playing":
            return "The host ended the game."
    return None


def _seat_changes(before: People, after: People) -> Iterator[str]:
    for seat, (sitter, planned) in enumerate(zip(after.seats, after.next_seats, strict=True)):
        predecessor = before.names[seat]
        if sitter != before.seats[seat]:
            yield f"{after.names[seat]} now plays in {predecessor}'s seat."
        elif planned is not None and planned not in (sitter, before.next_seats[seat]):
            yield f"{after.members[planned].name} takes {predecessor}'s seat at the next deal."
