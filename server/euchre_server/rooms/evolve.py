"""(room, event) -> room. What a room may drop is trimmed here. Decisions bound the rest.

Logs from every release are replayed through this. A change of behaviour therefore belongs in a
decision, which can store it as an event, and not in what an old event means.
"""

from dataclasses import replace
from typing import assert_never

from euchre_server.rooms import events as e
from euchre_server.rooms.anonymity import without_name
from euchre_server.rooms.lineup import tallied
from euchre_server.rooms.match import Match, Origin
from euchre_server.rooms.people import BOT_NAMES, Member, People, departed, rearranged
from euchre_server.rooms.reckoning import corrected, reckoned
from euchre_server.rooms.room import NextShuffle, PinnedCall, Remark, Room
from euchre_server.venue.transcript import Sitter

CHAT_LINES = 30
ABSENT_SPECTATORS = 32  # Remembered, so that a reload gets back into a closed room.
INVITATIONS = 64
SHORT_GAP = 30 * 1000
NEW_EVENING = 6 * 3600 * 1000


def evolve(room: Room, event: e.Event, at: int) -> Room:
    people = room.people
    match event:
        case e.Acted():
            assert room.match is not None
            match = room.match.apply(event.action, at - room.turn_started)
            if match.sheet is not room.match.sheet and match.game.is_over:
                room = _game_ended(room, match, at)
            return room.after_move(match, at)
        case e.Contributed():
            secret, earlier = room.next_shuffle
            given = {n: c for n, c in earlier.items() if n in people.next_seats}
            given[event.member] = event.contribution
            return room._replace(next_shuffle=NextShuffle(secret, given))
        case e.Dealt(cards):
            assert room.match is not None
            people = _seats_taken(people)
            match = room.match.next_deal(cards, people.sitters)
            return room._replace(match=match, people=people, turn_started=at)
        case e.Sealed(secret):
            return room._replace(next_shuffle=NextShuffle(secret))
        case e.Started(key, dealer, cards):
            tally = {} if at - room.turn_started > NEW_EVENING else room.tally
            match = Match.opening(Origin(key, at, room.rules), dealer, cards, people.sitters)
            return room._replace(match=match, tally=tally, turn_started=at)
        case e.Delivered(replay):
            rest = tuple(result for result in room.undelivered if result.replay != replay)
            return room._replace(undelivered=rest)
        case e.Abandoned():
            return room._replace(match=None, people=_seats_taken(people))
        case e.ClockRestarted():
            return room._replace(turn_started=at)
        case e.Skipped(by):
            return room._replace(turn_started=room.turn_started - by)
        case e.Configured(rules, settings):
            return room._replace(rules=rules, settings=settings)
        case e.CallPinned(member, link):
            return room._replace(call=PinnedCall(member, link))
        case e.CallUnpinned():
            return room._replace(call=None)
        case e.Said(member, text):
            number = room.lines_said + 1
            remark = Remark(number, member, people.members[member].name, text)
            return room._replace(chat=(*room.chat, remark)[-CHAT_LINES:], lines_said=number)
        case e.ChatErased(member):
            return room._replace(chat=tuple(line for line in room.chat if line.member != member))
        case e.Forgotten(player):
            return without_name(room, player)
        case e.Identified(member, was):
            return _identified(room, member, was, at)
        case e.TimedOut() | e.StoodIn():
            assert room.match is not None
            return room._replace(match=room.match.with_next_move_covered())
        case e.Reacted() | e.Claimed():
            return room
        case _:
            return _with_people(room, _people_after(people, event, at))


def _people_after(people: People, event: e.PeopleEvent, at: int) -> People:
    match event:
        case e.Arrived():
            return _arrived(people, event, at)
        case e.Disconnected(member):
            return _trim_absent_spectators(people.updated(member, link=None, since=at))
        case e.Left(member, reason):
            if reason == "removed":
                gone = people.members[member]
                people = _banned(people, gone.player, Sitter(member, gone.name))
            return people.without(member)
        case e.Banned(player, member, name):
            return _banned(people, player, Sitter(member, name))
        case e.Invited(guest):
            invited = (*people.invited, guest)[-INVITATIONS:]
            return replace(_unbanned(people, guest), invited=invited)
        case e.InvitationUsed(guest):
            return replace(people, invited=tuple(each for each in people.invited if each != guest))
        case e.ScreenAdmitted(member):
            return _unbanned(people, people.members[member].player).updated(member, admitted=True)
        case e.JoinedCrowd(node):
            crowd = {**people.crowd, node: people.crowd.get(node, 0) + 1}
            return replace(people, crowd=crowd, next_member=people.next_member + 1)
        case e.CrowdCounted(node, size):
            crowd = {name: count for name, count in {**people.crowd, node: size}.items() if count}
            return replace(people, crowd=crowd, crowd_shown=sum(crowd.values()))
        case e.CrowdDismissed():
            return replace(people, crowd={}, crowd_shown=0, crowd_from=people.next_member)
        case e.Renamed(member, name, wanted):
            return people.updated(member, name=name, wanted=wanted, named_on=None)
        case e.FaceChosen(member, face):
            return people.updated(member, face=face)
        case e.HostChanged(member, caretaker, returns_to):
            return replace(people, host=member, caretaker=caretaker, returning_host=returns_to)
        case e.ReturnAsked(member, was):
            return people.updated(member, claims=was)
        case e.BotRenamed(usual_name, name):
            return replace(people, renamed_bots={**people.renamed_bots, usual_name: name})
        case e.Reseated(seats, next_seats):
            if len(seats) != len(people.seats):
                people = replace(people, bot_names=BOT_NAMES[: len(seats)])
            return replace(people, seats=seats, next_seats=next_seats)
        case e.Unseated(members):
            return replace(people, unseated=members)
        case e.Covered(member):
            return people.updated(member, covered=True)
        case _:
            assert_never(event)


def _game_ended(room: Room, match: Match, at: int) -> Room:
    return room._replace(
        people=_seats_taken(room.people),
        tally=tallied(room.tally, match.lineup(room.people.aliases), match.game.winner),
        undelivered=(*room.undelivered, reckoned(match, room.people, room.departed, at)),
    )


def _identified(room: Room, member: int, was: int | None, at: int) -> Room:
    """Changes an alias, and counts a finished game again, since its lineup may have changed."""
    before, tally = room.people.aliases, room.tally
    aliases = {n: first for n, first in before.items() if n != member}
    if was is not None:
        aliases = {n: was if first == member else first for n, first in aliases.items()}
        aliases = aliases | {member: was}
    after = room._replace(people=replace(room.people, aliases=aliases), revision=room.revision + 1)
    if room.match and room.status == "finished":
        winner = room.match.game.winner
        tally = tallied(tally, room.match.lineup(before), winner, games=-1)
        tally = tallied(tally, room.match.lineup(aliases), winner)
        return after._replace(tally=tally, undelivered=corrected(after, room.people, at))
    return after


def _with_people(room: Room, people: People) -> Room:
    """Sets the room's people. A leaver who played or spoke keeps their number for their return."""
    if people.members.keys() == room.people.members.keys():
        return room._replace(people=people)
    deals = [row.deal.players for row in room.sheet] + ([room.match.players] if room.match else [])
    with_a_past = {
        *room.tally,
        *people.aliases,
        *people.aliases.values(),
        *(remark.member for remark in room.chat),
        *(sitter.member for players in deals for sitter in players),
    }
    gone = departed(room.departed, room.people, people, with_a_past)
    return room._replace(people=people, departed=gone)


def _arrived(people: People, event: e.Arrived, at: int) -> People:
    known = people.members.get(event.member)
    if known is None:
        member = Member(event.player, event.name, event.link, since=at, present_since=at)
        member = replace(member, screen_of=event.screen_of, tab=event.link.tab)
        member = replace(
            member, wanted=event.wanted, named_on=event.named_on, is_program=event.is_program
        )
        members = {**people.members, event.member: member}
        next_member = max(people.next_member, event.member + 1)  # The number may be an old one.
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
        tab=known.tab if event.resumed else event.link.tab,
        wanted=event.wanted,
        named_on=event.named_on or known.named_on,
        is_program=event.is_program or known.is_program,
    )


def _banned(people: People, player: str, who: Sitter) -> People:
    return replace(people, banned={**people.banned, player: who})


def _unbanned(people: People, player: str) -> People:
    return replace(people, banned={key: who for key, who in people.banned.items() if key != player})


def _seat_reclaimed(people: People, owner: int) -> People:
    """Gives a returning member their seat back, if it has not yet passed to another person."""
    seat = people.seat_of(owner)
    if seat is None or owner in people.next_seats:
        return people
    not_playing = [place for place, n in enumerate(people.next_seats) if n not in people.seated]
    place = seat if seat in not_playing else not_playing[0]
    return replace(people, next_seats=rearranged(people.next_seats, {place: owner}))


def _trim_absent_spectators(people: People) -> People:
    absent = [n for n, m in people.members.items() if m.link is None and not people.has_place(n)]
    if len(absent) <= ABSENT_SPECTATORS:
        return people
    # Screens go first, so that passing ones do not push out the room's own people.
    first = min(absent, key=lambda n: (n not in people.screens, people.members[n].since))
    return people.without(first)


def _seats_taken(people: People) -> People:
    return people if people.seats == people.next_seats else replace(people, seats=people.next_seats)
