"""(night, event) -> night."""

from dataclasses import replace

from euchre_server.nights import events as n
from euchre_server.nights.night import Night, PastGame, bot_name
from euchre_server.nights.standings import credited
from euchre_server.rooms import evolve as rooms
from euchre_server.rooms.events import ClockRestarted, Dealt, Started
from euchre_server.rooms.people import People, rearranged
from euchre_server.rooms.room import Room


def evolve(night: Night, event: n.Event, at: int) -> Night:
    match event:
        case n.AtTable():
            return _at_table(night, event, at)
        case n.Planned(plan):
            return _with_lobby(Night(night.lobby, plan, first_turn=night.first_turn), night.lobby)
        case n.RosterChanged(roster):
            people = replace(night.lobby.people, roster=roster)
            return _places_remembered(_with_lobby(night, replace(night.lobby, people=people)))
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
    number, before = event.table, night.tables[event.table]
    after = rooms.evolve(before, event.event, at)
    if isinstance(event.event, Started | Dealt):
        holders = tuple(map(night.holder_of, night.seating.tables[number]))
        night = replace(night, dealt_in={**night.dealt_in, number: holders})
        after = _in_step(night, number, after)
    elif after.sheet and after.sheet is not before.sheet:
        ledger = credited(night.ledger, after.sheet[-1].result, night.dealt_in[number])
        night = replace(night, ledger=ledger)
    return replace(night, tables=(*night.tables[:number], after, *night.tables[number + 1 :]))


def _round_closed(night: Night) -> Night:
    games = tuple(
        PastGame(night.round, number, match.sheet[-1].deal.names, match.game.score, match.replay)
        for number, table in enumerate(night.tables)
        if (match := table.match) and match.sheet
    )
    first_turn = max((table.turn + 1 for table in night.tables), default=night.first_turn)
    return replace(
        night, tables=(), dealt_in={}, watching={}, games=night.games + games, first_turn=first_turn
    )


def _round_seated(night: Night) -> Night:
    tables = tuple(Room(turn=night.first_turn) for _ in night.schedule[night.round].tables)
    return _with_lobby(replace(night, round=night.round + 1, tables=tables), night.lobby)


def _places_remembered(night: Night) -> Night:
    if not night.is_under_way:
        return night
    held = {place: member for place, member in enumerate(night.roster) if member is not None}
    vacated = {p: member for p, member in night.last_holders.items() if member not in night.roster}
    return replace(night, last_holders=vacated | held)


def _with_lobby(night: Night, lobby: Room) -> Night:
    """The lobby is the truth about people and settings; each table gets a copy of its share."""
    people = lobby.people
    if night.phase == "lobby" and None in people.roster:
        roster = tuple(member for member in people.roster if member is not None)
        lobby = replace(lobby, people=replace(people, roster=roster))
    night = replace(night, lobby=lobby, departed=_departed(night, people))
    watching = night.watching.items()
    return replace(
        night,
        tables=tuple(_in_step(night, number, table) for number, table in enumerate(night.tables)),
        watching={m: table for m, table in watching if m in people.members and night.may_watch(m)},
    )


def _departed(night: Night, now: People) -> dict[str, int]:
    """Only those with a result or a place to come back to, so that it has a bound."""
    known = {**night.departed, **{m.player: n for n, m in night.lobby.people.members.items()}}
    with_a_past = {
        *night.last_holders.values(),
        *(account.member for account in night.ledger.values()),
        *(holder.member for holders in night.dealt_in.values() for holder in holders),
    }
    return {player: n for player, n in known.items() if n in with_a_past and n not in now.members}


def _in_step(night: Night, number: int, table: Room) -> Room:
    lobby, places = night.lobby, night.seating.tables[number]
    seats = planned = rearranged(
        table.people.seats, {seat: night.roster[place] for seat, place in enumerate(places)}
    )
    bot_names = tuple(map(bot_name, places))
    if table.status == "playing":
        # A hand stays with whoever was dealt it: if they give up their place, a bot plays it out
        # in their name, and whoever comes next waits for the next deal.
        dealt_in = night.dealt_in[number]
        changed = (seat for seat, holder in enumerate(dealt_in) if holder.member != planned[seat])
        seats = rearranged(planned, dict.fromkeys(changed))
        bot_names = tuple(holder.name for holder in dealt_in)
    members = {n: lobby.people.members[n] for n in planned if n is not None}
    people = People(members, seats=seats, next_seats=planned, bot_names=bot_names)
    if (people, lobby.rules, lobby.settings) == (table.people, table.rules, table.settings):
        return table
    return replace(table, people=people, rules=lobby.rules, settings=lobby.settings)
