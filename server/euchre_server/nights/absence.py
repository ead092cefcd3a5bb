"""Marks who is absent from a deal, so that a deal which a bot played throughout is nobody's.

One move of their own makes a deal theirs, whoever plays the rest.
"""

from collections.abc import Sequence
from dataclasses import replace

from euchre_server.engine import Action
from euchre_server.nights import events as n
from euchre_server.rooms import events as e
from euchre_server.rooms.match import Match
from euchre_server.rooms.room import Room


def marks_after(number: int, table: Room, events: Sequence[e.Event]) -> list[n.Event]:
    """Marks those who are away as a deal begins, since it may never come to their turn."""
    if not any(isinstance(event, e.Started | e.Dealt) for event in events):
        return []
    people = table.people
    return [
        n.AbsenceMarked(number, seat, True)
        for seat, member in enumerate(people.next_seats)
        if member is not None and people.members[member].link is None
    ]


def marks_lifted(number: int, table: Room, events: Sequence[e.Event]) -> list[n.Event]:
    """Clears the mark of anyone who is back before their first turn, which may never come."""
    match, people = table.match, table.people
    if match is None or not any(isinstance(event, e.Acted) for event in events):
        return []
    return [
        n.AbsenceMarked(number, seat, False)
        for seat, (sitter, member) in enumerate(zip(match.players, people.seats, strict=True))
        if sitter.absent and member is not None and people.members[member].link is not None
        if seat != table.to_act and not _has_moved(match, seat)
    ]


def marks_before(
    number: int, table: Room, events: Sequence[e.Event], by_bot: bool
) -> list[n.Event]:
    """Marks a person absent if a bot makes their first move, and present if they make any."""
    match, seat = table.match, table.to_act
    if match is None or seat is None:
        return []
    # Someone who gives up their seat keeps the deal, or they could walk away from a bad hand.
    if table.people.seats[seat] is None or match.players[seat].absent == by_bot:
        return []
    if not any(isinstance(event, e.Acted) for event in events):
        return []
    return [] if by_bot and _has_moved(match, seat) else [n.AbsenceMarked(number, seat, by_bot)]


def marked(table: Room, event: n.AbsenceMarked) -> Room:
    assert table.match is not None
    players = [*table.match.players]
    players[event.seat] = replace(players[event.seat], absent=event.absent)
    return table._replace(match=table.match._replace(players=tuple(players)))


def _has_moved(match: Match, seat: int) -> bool:
    dealer = match.game.deal.board.dealer
    deal = Match.opening(match.origin, dealer, match.cards, match.players).game.deal
    for action in match.actions:
        if deal.to_act == seat:
            return True
        deal = deal.apply(Action.parse(action))
    return False
