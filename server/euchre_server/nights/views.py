"""night -> view: one table's view, under the lobby's company and the night's own fields."""

from collections.abc import Iterator
from dataclasses import replace

from euchre_protocol.events import TableEvent
from euchre_protocol.night import Entrant, NightGame, NightTable, NightView
from euchre_protocol.view import Fields
from euchre_server.nights import events as n
from euchre_server.nights.night import Night, PastGame
from euchre_server.nights.rounds import of_cover, starts_at
from euchre_server.nights.standings import standings
from euchre_server.rooms import narration
from euchre_server.rooms.context import Policy
from euchre_server.rooms.events import Covered
from euchre_server.rooms.room import Room
from euchre_server.rooms.views import company_view, cover_times, table_view


def night_fields(night: Night, since: Night | None, policy: Policy) -> Fields:
    """What is the same at every table."""
    fields = company_view(night.lobby, since.lobby if since else None)
    fields["status"] = "playing" if night.is_under_way else night.phase
    if since is None or _more_than_a_move(since, night):
        fields["night"] = _night(night, policy)
    if since is None or since.games is not night.games:
        fields["night_games"] = [_past_game(game) for game in night.games]
    return fields


def table_fields(night: Night, table: int | None, since: Night | None) -> Fields:
    before = None if since is None else room_at(since, table)
    room = room_at(night, table)
    fields = table_view(room, before)
    running = night.is_under_way and not night.paused
    fields["cover_at"] = cover_times(room, of_cover(night, room) if running else ())
    fields.pop("status", None)  # The night has its own.
    if night.paused:
        fields["clock_ends"] = None
    if table is None:
        fields["turn"] = night.first_turn
    return fields | {"table": table}


def room_at(night: Night, table: int | None) -> Room:
    return night.lobby if table is None else night.tables[table]


def narrate(before: Night, event: n.Event, after: Night) -> Iterator[tuple[int | None, TableEvent]]:
    """Each with the table that is to hear it, or None for everyone."""
    match event:
        case n.AtTable(table, happening):
            for told in narration.narrate(before.tables[table], happening, after.tables[table]):
                yield table, told
        case n.RosterChanged(roster) if before.is_under_way:
            for place, (was, now) in enumerate(zip(before.roster, roster, strict=True)):
                if was != now:
                    newcomer, leaver = _entrant(after, place), _entrant(before, place)
                    text = f"{newcomer['name']} takes {leaver['name']}'s place."
                    yield None, {"type": "notice", "text": text}
        case n.Planned() | n.RosterChanged() | n.Scheduled() | n.PhaseEntered():
            pass
        case n.Paused() | n.Watched():
            pass
        case _:
            where = before.table_of(event.member) if isinstance(event, Covered) else None
            for told in narration.narrate(before.lobby, event, after.lobby):
                yield where, told


def _more_than_a_move(before: Night, night: Night) -> bool:
    """A move in mid-deal changes only its table. A table's score changes with the ledger."""
    return replace(before, tables=night.tables) != night


def _night(night: Night, policy: Policy) -> NightView:
    tables = zip(night.tables, night.seating.tables, strict=True)
    return {
        "phase": night.phase,
        "plan": night.plan.model_dump(),  # type: ignore[typeddict-item]
        "round": night.round,
        "paused": night.paused,
        "starts_at": starts_at(night, policy),
        "roster": [_entrant(night, place) for place in range(len(night.roster))],
        "tables": [_table(table, places) for table, places in tables],
        "byes": list(night.seating.byes),
        "standings": standings(night.ledger, night.lobby.people, night.lobby.rules.deals or 1),
    }


def _entrant(night: Night, place: int) -> Entrant:
    _, member, name = night.holder_of(place)
    away = member is not None and night.lobby.people.members[member].link is None
    return {"name": name, "member": member, "away": away}


def _table(table: Room, places: tuple[int, ...]) -> NightTable:
    game = table.match.game if table.match else None
    return {
        "places": list(places),
        "score": list(game.score) if game else [0, 0],
        "deals": game.deals_played if game else 0,
        "done": table.status == "finished",
    }


def _past_game(game: PastGame) -> NightGame:
    return {
        "round": game.round,
        "table": game.table,
        "names": list(game.names),
        "score": list(game.score),
        "replay": game.replay,
    }
