"""What a room does by itself, and when. It all follows from the state, so any node can do it."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from operator import itemgetter
from typing import NamedTuple

from euchre_server.rooms import events as e
from euchre_server.rooms import membership, play
from euchre_server.rooms.context import Context, Policy
from euchre_server.rooms.people import People
from euchre_server.rooms.room import Room

BOT_DELAY = 900
TRICK_REST = 1000  # Added after a trick, so that it can be read.
DEAL_REST = 4500
THROWN_IN_REST = 2000
DESERTED_AFTER = 3600 * 1000
_SPEEDS = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5}


class Duty(IntEnum):
    BOT_MOVE = auto()
    CLOCK = auto()
    NEXT_DEAL = auto()
    COVER = auto()
    PASS_HOSTING = auto()
    NEXT_STAGE = auto()  # Of a game night.


class Deadline(NamedTuple):
    at: int
    duty: Duty
    member: int = 0  # To be covered, or to host.
    table: int | None = None  # In a game night.


def next_deadline(room: Room, policy: Policy) -> Deadline | None:
    if not room.people.nodes:
        return None  # A table with nobody at it waits.
    playing = room.status == "playing"
    due = [*of_play(room, policy)] if playing else []
    if not room.people.is_settled:
        due += of_cover(room, room.people.seated) if playing else ()
        due += of_hosting(room.people, playing, policy)
    return earliest(due)


def earliest(deadlines: list[Deadline]) -> Deadline | None:
    return min(deadlines, key=itemgetter(0)) if deadlines else None


def pace_of(room: Room, policy: Policy) -> float:
    return policy.pace * _SPEEDS[room.settings.speed]


def clock_ends(room: Room) -> int | None:
    seconds = room.settings.turn_clock
    if seconds is None or (seat := room.to_act) is None or room.people.bot_plays(seat):
        return None
    return room.turn_started + seconds * 1000


def carry_out(room: Room, deadline: Deadline, move: str | None, context: Context) -> list[e.Event]:
    """`move` is a bot's choice for the seat to act, where the duty needs one."""
    match deadline.duty:
        case Duty.BOT_MOVE | Duty.CLOCK:
            assert move is not None
            return [e.TimedOut(), e.Acted(move)] if deadline.duty is Duty.CLOCK else [e.Acted(move)]
        case Duty.NEXT_DEAL:
            return play.deal_again(room, context)
        case Duty.COVER:
            return [e.Covered(deadline.member)]
        case Duty.PASS_HOSTING:
            return [membership.pass_hosting(room.people, deadline.member)]
        case Duty.NEXT_STAGE:
            raise AssertionError("Only a game night has stages.")


def of_play(room: Room, policy: Policy) -> Iterator[Deadline]:
    assert room.match is not None
    pace = pace_of(room, policy)
    board = room.match.game.deal.board
    seat = board.to_act
    if seat is None:
        rest = DEAL_REST if board.contract else THROWN_IN_REST
        yield Deadline(room.turn_started + int(rest * pace), Duty.NEXT_DEAL)
    elif room.people.bot_plays(seat):
        cards_just_moved = not board.bids or (board.tricks and not board.trick)
        delay = BOT_DELAY + (TRICK_REST if cards_just_moved else 0)
        yield Deadline(room.turn_started + int(delay * pace), Duty.BOT_MOVE)
    elif (ends := clock_ends(room)) is not None:
        yield Deadline(ends, Duty.CLOCK)


def of_cover(room: Room, needed: Iterable[int], not_before: int = 0) -> Iterator[Deadline]:
    """For those of the `needed` members who are away, once someone has waited long enough."""
    waiting_since, patience = room.people.waiting_since, room.settings.cover_after
    if waiting_since is None or patience is None:
        return
    for number in needed:
        member = room.people.members[number]
        if member.link is None and not member.covered:
            waited_from = max(member.since, waiting_since, not_before)
            yield Deadline(waited_from + patience * 1000, Duty.COVER, number)


def of_hosting(people: People, playing: bool, policy: Policy) -> Iterator[Deadline]:
    heir = membership.next_host(people)
    if people.host is None or heir is None or people.members[heir].link is None:
        return
    host, heir_plays = people.members[people.host], heir in people.participants
    arrived = people.members[heir].present_since
    if people.caretaker and heir_plays and people.host not in people.participants:
        yield Deadline(arrived, Duty.PASS_HOSTING, heir)  # It may well be a television.
    elif host.link is None:
        at = max(host.since, arrived) + int(policy.host_grace * 1000)
        if playing and not heir_plays and people.host in people.participants:
            # A spectator does not get to abandon the game of someone who has only stepped out.
            at = max(at, host.since + DESERTED_AFTER)
        yield Deadline(at, Duty.PASS_HOSTING, heir)
