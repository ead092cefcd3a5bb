"""How a night moves from round to round, by itself or at the host's word."""

from collections.abc import Iterator, Sequence
from functools import partial

from euchre_protocol.night import Plan
from euchre_sentences import Sentence
from euchre_server.nights import absence, playoff, redraw
from euchre_server.nights import events as n
from euchre_server.nights.evolve import evolve_all
from euchre_server.nights.night import Draw, Night
from euchre_server.nights.places import absent_relieved
from euchre_server.rooms import deadlines, play
from euchre_server.rooms import events as e
from euchre_server.rooms.deadlines import DEAL_REST, DeadlineKind
from euchre_server.rooms.room import Room
from euchre_server.rooms.shuffle import new_secret
from euchre_server.schedule import planned
from euchre_server.venue.context import Context, Policy
from euchre_server.venue.deadline import Alarm, BotQuestion, Deadline
from euchre_server.venue.refusal import Refusal

# The kinds of deadline that a night adds to a room's.
NEXT_STAGE = "next_stage"
EXTRA_DEAL = "extra_deal"
SEATING_PAUSE = 15_000
DESERTED_TABLE_WAIT = 60  # Seconds.
PAUSED_HOST_GRACE = 3600  # Seconds. Only a host can resume, so the role must pass in the end.


def at_table(
    night: Night, number: int, events: Sequence[e.Event], by_bot: bool = False
) -> list[n.Event]:
    """Turns a table's events into the night's, with any marks of absence that they call for."""
    table = night.tables[number]
    return [
        *absence.marks_lifted(number, table, events),
        *absence.marks_before(number, table, events, by_bot),
        *(n.AtTable(number, event) for event in events),
        *absence.marks_after(number, table, events),
    ]


def begin(night: Night, context: Context) -> list[n.Event]:
    if not night.roster:
        raise Refusal("no_players", Sentence("refusal-roster-empty"))
    schedule = schedule_for(night.plan, places_for(night))
    return [n.Scheduled(schedule), *_seat(schedule[0], context)]


def places_for(night: Night) -> int:
    """Returns how many places the night's schedule needs, with those that bots fill."""
    has_bots = night.plan.spare == "bots" and night.plan.cards == "virtual"
    multiple = 4 if has_bots else 2 if night.has_pairs else 1
    return max(4, len(night.roster) + -len(night.roster) % multiple)


def schedule_for(plan: Plan, places: int) -> tuple[Draw, ...]:
    rounds = planned(places, plan.rounds, in_pairs=plan.partners == "fixed")
    return tuple(Draw(tables, byes) for tables, byes in rounds)


def next_stage(night: Night, context: Context) -> list[n.Event]:
    if night.phase == "seating":
        tables = enumerate(night.tables)
        starts = (at_table(night, i, play.start(table, context)) for i, table in tables)
        return [n.PhaseEntered("playing"), *(event for start in starts for event in start)]
    if night.round >= night.plan.rounds:
        return playoff.next_round(night, partial(_seat_as_drawn, context), context.now)
    if redraw.schedule_holds(night):
        return _seat(night.schedule[night.round], context)
    roster, draw = redraw.next_round(night, context.random)
    changed = [] if roster == night.roster else [n.RosterChanged(roster)]
    return [*changed, *_seat_as_drawn(context, night, draw)]


def seal(table: int, context: Context) -> n.Event:
    """Gives a table its secret before the pause, so that players can add to its first shuffle."""
    return n.AtTable(table, e.Sealed(new_secret(context.random)))


def starts_at(night: Night, policy: Policy) -> int | None:
    if night.phase != "seating" or night.paused:
        return None
    return night.since + int(SEATING_PAUSE * deadlines.pace_of(night.lobby, policy))


def deadlines_of(night: Night, policy: Policy) -> list[Deadline]:
    """Returns the night's deadlines. A deserted table plays on while anyone is at the night."""
    people = night.people
    due: list[Deadline] = []
    if not people.is_attended:
        return due
    if not people.is_settled:
        if night.paused:
            policy = policy._replace(host_grace=max(policy.host_grace, PAUSED_HOST_GRACE))
        due += deadlines.of_hosting(people, night.is_under_way, policy)
    if (start := starts_at(night, policy)) is not None:
        due.append(Deadline(start, NEXT_STAGE))
    elif night.is_under_way and not night.paused:
        due += _of_round(night, policy)
    return due


def question_for(night: Night, deadline: Deadline) -> BotQuestion | None:
    return deadlines.question_for(night.room_at(deadline.table), deadline)


def meet(night: Night, alarm: Alarm, context: Context) -> list[n.Event]:
    """Meets the deadline for an extra deal, or any kind that a room has."""
    table, kind = alarm.deadline.table, alarm.deadline.kind
    if table is None:
        return [*deadlines.meet(night.lobby, alarm, context)]
    first: list[n.Event] = []
    if kind == EXTRA_DEAL:
        first = [n.GameTied(table)]
    elif (
        kind == DeadlineKind.NEXT_DEAL and (roster := absent_relieved(night, table)) != night.roster
    ):
        first = [n.RosterChanged(roster)]
    night = evolve_all(night, first, context.now)
    room = night.tables[table]
    events = (
        play.start(room, context) if kind == EXTRA_DEAL else deadlines.meet(room, alarm, context)
    )
    return [*first, *at_table(night, table, events, by_bot=True)]


def is_tied(night: Night, table: Room) -> bool:
    """Says whether this is a playoff game that ended with no winner."""
    is_over = night.bracket is not None and table.status == "finished"
    return is_over and table.match is not None and table.match.game.winner is None


def _seat_as_drawn(context: Context, night: Night, draw: Draw) -> list[n.Event]:
    return [n.Redrawn(night.round + 1, draw), *_seat(draw, context)]


def _seat(draw: Draw, context: Context) -> list[n.Event]:
    return [n.PhaseEntered("seating"), *(seal(table, context) for table in range(len(draw.tables)))]


def _of_round(night: Night, policy: Policy) -> Iterator[Deadline]:
    playing = {i: table for i, table in enumerate(night.tables) if table.status == "playing"}
    for number, table in playing.items():
        if due := deadlines.of_play(table, policy):
            yield due._replace(table=number)
        if not table.people.is_settled:
            yield from of_cover(night, table)
    if playing and not night.bracket:
        return
    rest = int(DEAL_REST * deadlines.pace_of(night.lobby, policy))
    finished = {i: table for i, table in enumerate(night.tables) if i not in playing}
    for number, table in finished.items():
        if is_tied(night, table):
            yield Deadline(table.turn_started + rest, EXTRA_DEAL, table=number)
    if playoff.is_round_decided(night):  # After a walkover, its table may still be playing.
        last_change = max([night.since, *(table.turn_started for table in finished.values())])
        yield Deadline(last_change + rest, NEXT_STAGE)


def of_cover(night: Night, table: Room) -> Iterator[Deadline]:
    """Yields when bots will cover.

    They always take a deserted table, which would stall the night.
    """
    lobby, since = night.lobby, night.since
    if lobby.settings.cover_after is None and not table.people.nodes:
        settings = lobby.settings.model_copy(update={"cover_after": DESERTED_TABLE_WAIT})
        lobby = lobby._replace(settings=settings)
        since = max([since, *(member.since for member in table.people.seated.values())])
    return deadlines.of_cover(lobby, table.people.seated, not_before=since)
