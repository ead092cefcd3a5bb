"""Lets the host say that two members are one person, who came back on another device.

It joins their results in this room. It gives neither member the other's seat or identity.
"""

import re
from dataclasses import replace

from euchre_sentences import Sentence
from euchre_server.rooms import events as e
from euchre_server.rooms import naming
from euchre_server.rooms.room import Room
from euchre_server.venue.refusal import Refusal

MOST_ALIASES = 256


def identify(room: Room, member: int, was: int) -> list[e.Event]:
    """Joins two members. Either may have left the room, since their results stay."""
    people = room.people
    if any(number >= people.next_member or number in people.screens for number in (member, was)):
        raise Refusal("no_such_member", Sentence("refusal-person-unknown"))
    first = people.person(was)
    if people.person(member) == first:
        return []
    both = {people.person(member), first}
    now = (*people.next_seats, *people.seated_elsewhere)
    deals = ([sitter.member for sitter in row.deal.players] for row in room.sheet)
    if any(both <= {people.person(n) for n in seats if n is not None} for seats in (now, *deals)):
        raise Refusal("different_people", Sentence("refusal-different-people"))
    if member not in people.aliases and len(people.aliases) >= MOST_ALIASES:
        raise Refusal("room_full", Sentence("refusal-most-aliases", most=MOST_ALIASES))
    joined = {**people.aliases, member: first}
    return [e.Identified(member, first), *_renamed(room, member, joined)]


def separate(room: Room, member: int) -> list[e.Event]:
    aliases = room.people.aliases
    if member not in aliases:
        return []
    rest = {number: first for number, first in aliases.items() if number != member}
    return [e.Identified(member, None), *_renamed(room, member, rest)]


def _renamed(room: Room, number: int, aliases: dict[int, int]) -> list[e.Event]:
    """Renames "Bob (2)" to "Bob" when the two are joined, and back when they are separated."""
    if (member := room.people.members.get(number)) is None:
        return []
    after = room._replace(people=replace(room.people, aliases=aliases))
    return naming.rename(after, number, member.wanted or re.sub(r" \(\d+\)$", "", member.name))
