"""(night, event) -> night."""

from dataclasses import replace

from euchre_server.nights import events as n
from euchre_server.nights.night import Night, PastGame, bot_name
from euchre_server.nights.standings import credited
from euchre_server.rooms import evolve as rooms
from euchre_server.rooms.events import ClockRestarted
from euchre_server.rooms.people import People, rearranged
from euchre_server.rooms.room import Room


def evolve(night: Night, event: n.Event, at: int) -> Night:
    match event:
        case n.AtTable():
            return _at_table(night, event, at)
        case n.Planned(plan):
            return _with_lobby(Night(night.lobby, plan, turns=night.turns), night.lobby)
        case n.RosterChanged(roster):
            people = replace(night.lobby.people, roster=roster)
            return _with_lobby(night, replace(night.lobby, people=people))
        case n.Scheduled(schedule):
            places = 4 * len(schedule[0].tables) + len(schedule[0].byes)
            roster = night.roster + (None,) * (places - len(night.roster))
            night = replace(night, schedule=schedule, phase="seating")
            return evolve(night, n.RosterChanged(roster), at)
        case n.PhaseEntered("playing"):
            return replace(night, phase="playing", since=at)
        case n.PhaseEntered(phase):
            night = replace(_round_closed(night), phase=phase, since=at)
            return _round_seated(night) if phase == "seating" else replace(night, paused=False)
        case n.Paused(paused):
            return replace(night, paused=paused)
        case n.Watched(member, table):
            return replace(night, watching={**night.watching, member: table})
        case ClockRestarted():
            tables = tuple(rooms.evolve(table, event, at) for table in night.tables)
            return replace(night, tables=tables, since=at)
        case _:
            return _with_lobby(night, rooms.evolve(night.lobby, event, at))


def _at_table(night: Night, event: n.AtTable, at: int) -> Night:
    before = night.tables[event.table]
    after = rooms.evolve(before, event.event, at)
    ledger = night.ledger
    if after.sheet and after.sheet is not before.sheet:
        places = night.seating.tables[event.table]
        ledger = credited(ledger, after.sheet[-1].result, before.people, places)
    tables = (*night.tables[: event.table], after, *night.tables[event.table + 1 :])
    return replace(night, tables=tables, ledger=ledger)


def _round_closed(night: Night) -> Night:
    games = tuple(
        PastGame(night.round, number, match.sheet[-1].deal.names, match.game.score, match.replay)
        for number, table in enumerate(night.tables)
        if (match := table.match) and match.sheet
    )
    turns = max((table.turn + 1 for table in night.tables), default=night.turns)
    return replace(night, tables=(), watching={}, games=night.games + games, turns=turns)


def _round_seated(night: Night) -> Night:
    tables = tuple(Room(turn=night.turns) for _ in night.schedule[night.round].tables)
    return _with_lobby(replace(night, round=night.round + 1, tables=tables), night.lobby)


def _with_lobby(night: Night, lobby: Room) -> Night:
    """The lobby is the truth about people and settings; each table gets a copy of its share."""
    people = lobby.people
    if night.phase == "lobby" and None in people.roster:
        roster = tuple(member for member in people.roster if member is not None)
        lobby = replace(lobby, people=replace(people, roster=roster))
    tables = zip(night.tables, night.seating.tables, strict=True)
    return replace(
        night,
        lobby=lobby,
        tables=tuple(_in_step(table, places, lobby) for table, places in tables),
        watching={m: table for m, table in night.watching.items() if m in people.members},
    )


def _in_step(table: Room, places: tuple[int, ...], lobby: Room) -> Room:
    holders = {seat: lobby.people.roster[place] for seat, place in enumerate(places)}
    seats = planned = rearranged(table.people.seats, holders)
    if table.status == "playing":  # A bot covers for a newcomer until the next deal.
        changing = {seat: None for seat in holders if holders[seat] != table.people.seats[seat]}
        seats = rearranged(planned, changing)
    people = People(
        members={n: lobby.people.members[n] for n in planned if n is not None},
        seats=seats,
        next_seats=planned,
        bot_names=tuple(map(bot_name, places)),
    )
    if (people, lobby.rules, lobby.settings) == (table.people, table.rules, table.settings):
        return table
    return replace(table, people=people, rules=lobby.rules, settings=lobby.settings)
