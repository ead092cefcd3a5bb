"""(room, event) -> room. Whatever a room collects is trimmed here, so its size has a bound."""

from dataclasses import replace
from typing import assert_never

from euchre_server.engine import Deal, Game, Rules
from euchre_server.engine.cards import parse_cards
from euchre_server.engine.seats import team_of
from euchre_server.rooms import events as e
from euchre_server.rooms.match import Match
from euchre_server.rooms.people import Member, People, rearranged
from euchre_server.rooms.room import Line, NextShuffle, Room

CHAT_LINES = 30
ABSENT_SPECTATORS = 32  # Remembered, so that a reload gets back into a closed room.
BANS = 64
SHORT_GAP = 30 * 1000
NEW_EVENING = 6 * 3600 * 1000


def evolve(room: Room, event: e.Event, at: int) -> Room:
    people = room.people
    match event:
        case e.Acted(action):
            return _acted(room, action, at)
        case e.Dealt(pack, seed):
            assert room.match is not None
            match = room.match.next_deal(pack, seed)
            return replace(room, match=match, people=_seats_taken(people), turn_started=at)
        case e.Started(key, dealer, pack, seed):
            if at - room.turn_started > NEW_EVENING:
                people = _tally_cleared(people)
            deal = Deal.from_pack(dealer, parse_cards(pack), Rules.parse(room.rules.model_dump()))
            match = Match(Game(deal), key, at, pack, seed)
            return replace(room, match=match, people=people, turn_started=at)
        case e.Sealed(secret):
            return replace(room, next_shuffle=NextShuffle(secret))
        case e.Contributed(member, contribution):
            shuffle = room.next_shuffle
            given = {n: c for n, c in shuffle.contributions.items() if n in people.next_seats}
            given[member] = contribution
            return replace(room, next_shuffle=NextShuffle(shuffle.secret, given))
        case e.Abandoned():
            return replace(room, match=None, people=_seats_taken(people))
        case e.ClockRestarted():
            return replace(room, turn_started=at)
        case e.Configured(rules, settings):
            return replace(room, rules=rules, settings=settings)
        case e.Said(member, text):
            number = room.chat[-1].number + 1 if room.chat else 1
            line = Line(number, member, people.members[member].name, text)
            return replace(room, chat=(*room.chat, line)[-CHAT_LINES:])
        case e.Reacted() | e.TimedOut():
            return room
        case e.Arrived():
            people = _arrived(people, event, at)
        case e.Disconnected(member):
            people = _forget_absent_spectators(people.updated(member, link=None, since=at))
        case e.Left(member, reason):
            if reason == "removed":
                banned = (*people.banned, people.members[member].player)[-BANS:]
                people = replace(people, banned=banned)
            people = people.without(member)
        case e.Renamed(member, name):
            people = people.updated(member, name=name)
        case e.MoveOffered(member, offer):
            people = people.updated(member, offer=offer)
        case e.HostChanged(member, caretaker):
            people = replace(people, host=member, caretaker=caretaker)
        case e.Reseated(seats, next_seats):
            people = replace(people, seats=seats, next_seats=next_seats)
        case e.Covered(member):
            people = people.updated(member, covered=True)
        case _:
            assert_never(event)
    return replace(room, people=people)


def _acted(room: Room, action: str, at: int) -> Room:
    assert room.match is not None
    match, people = room.match.apply(action, room.people.names), room.people
    if match.sheet is not room.match.sheet and match.game.is_over:
        people = _seats_taken(_tallied(people, match.game.winner))
    # Spelt out, because this runs for every move and `replace` takes three times as long.
    turn = room.turn + 1
    return Room(people, room.rules, room.settings, match, turn, at, room.chat, room.next_shuffle)


def _arrived(people: People, event: e.Arrived, at: int) -> People:
    known = people.members.get(event.member)
    if known is None:
        member = Member(event.player, event.name, event.link, since=at, present_since=at)
        members = {**people.members, event.member: member}
        # A night gives someone who left their old number again.
        next_member = max(people.next_member, event.member + 1)
        return replace(people, members=members, next_member=next_member)
    barely_gone = known.link is not None or at - known.since < SHORT_GAP
    return _seat_reclaimed(people, event.member).updated(
        event.member,
        player=event.player,
        name=event.name,
        link=event.link,
        since=at,
        present_since=known.present_since if barely_gone else at,
        covered=False,
    )


def _seat_reclaimed(people: People, owner: int) -> People:
    """Someone who returns before their seat has passed to another person keeps it."""
    seat = people.seat_of(owner)
    if seat is None or owner in people.next_seats:
        return people
    not_playing = [place for place in range(4) if people.next_seats[place] not in people.seated]
    place = seat if seat in not_playing else not_playing[0]
    return replace(people, next_seats=rearranged(people.next_seats, {place: owner}))


def _forget_absent_spectators(people: People) -> People:
    absent = [n for n, m in people.members.items() if m.link is None and not people.has_place(n)]
    if len(absent) <= ABSENT_SPECTATORS:
        return people
    return people.without(min(absent, key=lambda number: people.members[number].since))


def _seats_taken(people: People) -> People:
    return people if people.seats == people.next_seats else replace(people, seats=people.next_seats)


def _tallied(people: People, winner: int | None) -> People:
    for number, member in people.seated.items():
        won = team_of(people.seats.index(number)) == winner
        people = people.updated(number, games=member.games + 1, wins=member.wins + won)
    return people


def _tally_cleared(people: People) -> People:
    cleared = {n: replace(member, games=0, wins=0) for n, member in people.members.items()}
    return replace(people, members=cleared)
