"""A log holds a room or a game night. This is the only place where hosting tells them apart."""

from collections.abc import Iterable, Iterator
from typing import Annotated, cast, get_args

from pydantic import Field

from euchre_protocol.commands import Create, NightCommand, RoomCommand
from euchre_protocol.events import TableEvent
from euchre_protocol.view import Fields
from euchre_server.nights import decide as night_decisions
from euchre_server.nights import evolve as night_evolution
from euchre_server.nights import rounds
from euchre_server.nights import views as night_views
from euchre_server.nights.events import Event, Planned
from euchre_server.nights.night import Night
from euchre_server.rooms import deadlines, membership, narration, play, views
from euchre_server.rooms import decide as room_decisions
from euchre_server.rooms import evolve as room_evolution
from euchre_server.rooms.context import Context, Policy
from euchre_server.rooms.deadlines import Deadline
from euchre_server.rooms.events import Event as RoomEvent
from euchre_server.rooms.match import Match
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.people import People
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.room import Room

Venue = Annotated[Room | Night, Field(discriminator="kind")]
Scene = int | None  # One of a night's tables; None is its lobby, or an ordinary room.
Told = tuple[Scene, TableEvent]  # With None, everyone is told.

_NIGHT_COMMANDS = frozenset(get_args(NightCommand))


def people_of(venue: Venue) -> People:
    return venue.people if isinstance(venue, Room) else venue.lobby.people


def room_at(venue: Venue, scene: Scene) -> Room:
    return venue if isinstance(venue, Room) else night_views.room_at(venue, scene)


def scene_of(venue: Venue, member: int) -> Scene:
    return None if isinstance(venue, Room) else venue.table_in_view(member)


def round_of(venue: Venue) -> int:
    """When this changes, the same scene is a different table."""
    return 0 if isinstance(venue, Room) or not venue.tables else venue.round


def table_count(venue: Venue) -> int:
    return 1 if isinstance(venue, Room) else max(1, len(venue.tables))


def open_venue(host: Guest, command: Create, context: Context) -> list[Event]:
    if command.night is None:
        return [*play.open_room(host, command.rules, command.settings, context)]
    return night_decisions.open_night(host, command, command.night, context)


def arrive(venue: Venue, guest: Guest, move: str | None, context: Context) -> list[Event]:
    if isinstance(venue, Room):
        return [*membership.arrive(venue, guest, move, context)]
    return night_decisions.arrive(venue, guest, move, context)


def decide(
    venue: Venue, sender: int, command: RoomCommand | NightCommand, context: Context
) -> list[Event]:
    if isinstance(venue, Night):
        return night_decisions.decide(venue, sender, command, context)
    if type(command) in _NIGHT_COMMANDS:
        raise Refusal("wrong_kind_of_room", "This room is not a game night.")
    return [*room_decisions.decide(venue, sender, cast(RoomCommand, command), context)]


def evolve(venue: Venue, event: Event, at: int) -> tuple[Venue, Iterable[Told]]:
    if isinstance(venue, Night):
        night = night_evolution.evolve(venue, event, at)
        return night, night_views.narrate(venue, event, night)
    if type(event) is Planned:
        return Night(venue, event.plan), ()
    happening = cast(RoomEvent, event)
    room = room_evolution.evolve(venue, happening, at)
    return room, [(None, told) for told in narration.narrate(venue, happening, room)]


def next_deadline(venue: Venue, policy: Policy) -> Deadline | None:
    if isinstance(venue, Room):
        return deadlines.next_deadline(venue, policy)
    return rounds.next_deadline(venue, policy)


def carry_out(venue: Venue, deadline: Deadline, move: str | None, context: Context) -> list[Event]:
    if isinstance(venue, Room):
        return [*deadlines.carry_out(venue, deadline, move, context)]
    return rounds.carry_out(venue, deadline, move, context)


def views_of(
    venue: Venue, scenes: Iterable[Scene], since: Venue | None, policy: Policy
) -> Iterator[tuple[Scene, Fields]]:
    """What all in a scene see. Given an earlier state, it leaves out what cannot differ."""
    if isinstance(venue, Room):
        yield None, views.shared_view(venue, cast(Room | None, since))
    else:
        earlier = cast(Night | None, since)
        everywhere = night_views.night_fields(venue, earlier, policy)
        for scene in scenes:
            yield scene, night_views.table_fields(venue, scene, earlier) | everywhere


def matches_ended(before: Venue, after: Venue) -> Iterator[Match]:
    """Those that were played out, or that the host of a night cut short."""
    if isinstance(before, Room):
        pairs = [(before, after)] if isinstance(after, Room) else []
    elif round_of(before) == round_of(after):
        pairs = list(zip(before.tables, cast(Night, after).tables, strict=True))
    else:
        yield from (t.match for t in before.tables if t.match and t.sheet and t.status == "playing")
        return
    for old, new in pairs:
        if new.sheet is not old.sheet and new.match and new.status == "finished":
            yield new.match
