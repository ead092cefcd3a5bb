"""What a room does by itself, and when. It all follows from the state, so any node can do it."""

from collections.abc import Iterator
from enum import IntEnum, auto
from operator import itemgetter
from typing import NamedTuple

from euchre_server.rooms import events as e
from euchre_server.rooms import membership, play
from euchre_server.rooms.context import Context, Policy
from euchre_server.rooms.room import Room

BOT_DELAY = 900
TRICK_REST = 1000  # Added after a trick, so that it can be read.
DEAL_REST = 4500
THROWN_IN_REST = 2000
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
    if room.people.anyone_missing:
        due += of_absence(room, playing, policy)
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
            return [e.HostChanged(deadline.member)]
        case Duty.NEXT_STAGE:
            raise AssertionError("Only a game night has stages.")


def of_absence(room: Room, playing: bool, policy: Policy) -> Iterator[Deadline]:
    if playing:
        yield from _of_cover(room)
    yield from _of_hosting(room, playing, int(policy.host_grace * 1000))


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


def _of_cover(room: Room) -> Iterator[Deadline]:
    waiting_since, patience = room.people.waiting_since, room.settings.cover_after
    if waiting_since is None or patience is None:
        return
    for number, member in room.people.players.items():
        if member.link is None and not member.covered:
            yield Deadline(max(member.since, waiting_since) + patience * 1000, Duty.COVER, number)


def _of_hosting(room: Room, playing: bool, grace: int) -> Iterator[Deadline]:
    people = room.people
    if people.host is None or people.members[people.host].link is not None:
        return
    heir = membership.next_host(people)
    # A spectator does not get to abandon the game of someone who will be back for it.
    if heir is None or (playing and heir not in people.players and people.host in people.players):
        return
    both_since = max(people.members[people.host].since, people.members[heir].since)
    yield Deadline(both_since + grace, Duty.PASS_HOSTING, heir)
