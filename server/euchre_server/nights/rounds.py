"""How a night moves from round to round, by itself or at the host's word."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from euchre_server.nights import events as n
from euchre_server.nights.night import Night
from euchre_server.rooms import deadlines, play
from euchre_server.rooms import events as e
from euchre_server.rooms.context import Context, Policy
from euchre_server.rooms.deadlines import DEAL_REST, Deadline, Duty
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.room import Room
from euchre_server.rooms.shuffle import new_secret
from euchre_server.schedule import Round, rotation, round_robin

SEATING_PAUSE = 15_000
DESERTED_TABLE_WAIT = 60  # Seconds.


def at_table(table: int, events: Iterable[e.Event]) -> list[n.Event]:
    return [n.AtTable(table, event) for event in events]


def begin(night: Night, context: Context) -> list[n.Event]:
    if not night.roster:
        raise Refusal("no_players", "Nobody is playing yet.")
    plan, fixed = night.plan, night.plan.partners == "fixed"
    multiple = 4 if plan.spare == "bots" else 2 if fixed else 1
    places = max(4, len(night.roster) + -len(night.roster) % multiple)
    schedule = (round_robin if fixed else rotation)(places, plan.rounds)
    return [n.Scheduled(schedule), *_seat(schedule[0], context)]


def next_stage(night: Night, context: Context) -> list[n.Event]:
    if night.phase == "seating":
        starts = (at_table(i, play.start(table, context)) for i, table in enumerate(night.tables))
        return [n.PhaseEntered("playing"), *(event for start in starts for event in start)]
    if night.round == len(night.schedule):
        return [n.PhaseEntered("finished")]
    return _seat(night.schedule[night.round], context)


def starts_at(night: Night, policy: Policy) -> int | None:
    if night.phase != "seating" or night.paused:
        return None
    return night.since + int(SEATING_PAUSE * deadlines.pace_of(night.lobby, policy))


def next_deadline(night: Night, policy: Policy) -> Deadline | None:
    """A table that everyone has left plays on, as long as anyone is at the night."""
    if not night.lobby.people.nodes:
        return None
    running = night.is_under_way and not night.paused
    due = list(deadlines.of_hosting(night.lobby.people, night.is_under_way, policy))
    if (start := starts_at(night, policy)) is not None:
        due.append(Deadline(start, Duty.NEXT_STAGE))
    elif running:
        due += _of_round(night, policy)
    return deadlines.earliest(due)


def carry_out(
    night: Night, deadline: Deadline, move: str | None, context: Context
) -> list[n.Event]:
    if deadline.duty is Duty.NEXT_STAGE:
        return next_stage(night, context)
    if deadline.table is None:
        return [*deadlines.carry_out(night.lobby, deadline, move, context)]
    table = night.tables[deadline.table]
    return at_table(deadline.table, deadlines.carry_out(table, deadline, move, context))


def _seat(seating: Round, context: Context) -> list[n.Event]:
    """The tables are laid before the pause, so that players can add to the first shuffle."""
    tables = range(len(seating.tables))
    seals = (n.AtTable(table, e.Sealed(new_secret(context.random))) for table in tables)
    return [n.PhaseEntered("seating"), *seals]


def _of_round(night: Night, policy: Policy) -> Iterator[Deadline]:
    playing = {i: table for i, table in enumerate(night.tables) if table.status == "playing"}
    for number, table in playing.items():
        yield from (due._replace(table=number) for due in deadlines.of_play(table, policy))
        yield from of_cover(night, table)
    if not playing:
        last_card = max(table.turn_started for table in night.tables)
        rest = int(DEAL_REST * deadlines.pace_of(night.lobby, policy))
        yield Deadline(last_card + rest, Duty.NEXT_STAGE)


def of_cover(night: Night, table: Room) -> Iterator[Deadline]:
    """A deserted table holds up the rest, and has nobody at it to ask for cover."""
    lobby, since = night.lobby, night.since
    if lobby.settings.cover_after is None and not table.people.nodes:
        settings = lobby.settings.model_copy(update={"cover_after": DESERTED_TABLE_WAIT})
        lobby = replace(lobby, settings=settings)
        since = max([since, *(member.since for member in table.people.seated.values())])
    return deadlines.of_cover(lobby, table.people.seated, not_before=since)
