"""Keeps the names in a room apart, so that notices, chat and standings are never in doubt."""

import itertools

from euchre_protocol.vocabulary import MAX_NAME_LENGTH
from euchre_server.rooms import events as e
from euchre_server.rooms.people import BOT_NAMES, People
from euchre_server.rooms.room import Room

_SPARE_BOT_NAMES = ("Ida", "Earl", "Hazel", "Floyd", "Myrtle", "Homer", "Velma", "Clyde")


def distinct_name(people: People, number: int, name: str) -> str:
    """A second Bob is "Bob (2)", unless the host has said that he is the first."""
    person = people.person(number)
    taken = {m.name.casefold() for n, m in people.members.items() if people.person(n) != person}
    suffixes = itertools.chain([""], (f" ({count})" for count in itertools.count(2)))
    names = (name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(name for name in names if name.casefold() not in taken)


def rename(room: Room, number: int, wanted: str) -> list[e.Event]:
    name = distinct_name(room.people, number, wanted)
    return [*make_way_for(room, name), e.Renamed(number, name)]


def make_way_for(room: Room, name: str) -> list[e.Event]:
    """A person keeps their name, so a bot that has it takes another."""
    people = room.people
    bots = {people.bot_called(usual).casefold(): usual for usual in BOT_NAMES}
    if (usual := bots.get(name.casefold())) is None:
        return []
    persons = [member.name for member in people.members.values()]
    persons += (row.name for row in room.tally.values())
    taken = {*bots, *map(str.casefold, persons)}
    spares = itertools.chain(_SPARE_BOT_NAMES, (f"Bot {count}" for count in itertools.count(1)))
    return [e.BotRenamed(usual, next(spare for spare in spares if spare.casefold() not in taken))]
