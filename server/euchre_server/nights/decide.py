"""(night, command, now) -> events. What a room already knows how to do is left to `rooms`."""

from functools import partial
from typing import cast

from euchre_protocol import night_commands as nc
from euchre_protocol import room_commands as c
from euchre_protocol.commands import Create
from euchre_protocol.night import MAX_PLAYERS, Plan
from euchre_protocol.options import Rules, Settings
from euchre_protocol.returning import AnswerReturn, AskToReturn
from euchre_protocol.vocabulary import Command
from euchre_sentences import Sentence
from euchre_server.nights import events as n
from euchre_server.nights import pairing_up, playoff, roster, rounds
from euchre_server.nights.floor import floor_of
from euchre_server.nights.night import Night
from euchre_server.nights.phoneless import is_phoneless
from euchre_server.rooms import decide as rooms
from euchre_server.rooms import events as e
from euchre_server.rooms import membership, play, returning, seating
from euchre_server.rooms.room import Room
from euchre_server.venue.context import Context
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal

DEALS_PER_ROUND = 8
_HOST_ONLY = frozenset(
    {nc.Replan, nc.Substitute, nc.Pause, nc.EndRound, nc.FinishNight, nc.AddPlayer, nc.SetTimer}
    | {nc.AddTeam, nc.PairUp, nc.RenamePlayer, nc.ReopenNight}
)


def open_night(host: Guest, command: Create, plan: Plan, context: Context) -> list[n.Event]:
    pairing_up.check_plan(plan)
    chosen = command.settings.model_dump(exclude_unset=True) if command.settings else {}
    settings = Settings.model_validate({"hints": False} | chosen)
    lobby = Room(rules=_for_a_night(command.rules or Rules()))
    return [
        *play.configure(lobby, None, settings),
        *membership.arrive(lobby, host, context),
        n.Planned(plan),
        n.RosterChanged((0,)),
    ]


def arrive(night: Night, guest: Guest, context: Context) -> list[n.Event]:
    # Someone who left comes back as the same member, since their results are kept by member.
    lobby = night.lobby._replace(departed=night.all_departed)
    events: list[n.Event] = [*membership.arrive(lobby, guest, context)]
    is_full = night.is_under_way and len(night.people.players) == MAX_PLAYERS
    people = night.people
    if is_full and guest.screen_of is None and not night.may_watch(people.find(guest.player)):
        membership.refuse_unless_returning(people, guest, Sentence("refusal-night-closed"))
    return events if people.is_attended else [*events, e.ClockRestarted()]


def own_table(night: Night, sender: int) -> int:
    table = night.table_of(sender)
    if table is None:
        raise Refusal("not_seated", Sentence("refusal-night-no-game"))
    return table


def decide(night: Night, sender: int, sent: Command, context: Context) -> list[n.Event]:
    rooms.check_role(night.lobby, sender, type(sent))
    if type(sent) in _HOST_ONLY:
        rooms.require_host(night.lobby, sender)
    command = cast("c.RoomCommand | nc.NightCommand", sent)
    floor = floor_of(night.plan)
    match command:
        case c.Act() | c.Claim() | c.Skip() if night.paused:
            raise Refusal("paused", Sentence("refusal-night-paused"))
        case c.Act() | c.Claim() | c.Skip() | c.Contribute():
            table = own_table(night, sender)
            events = rooms.decide(night.tables[table], sender, command, context)
            return rounds.at_table(night, table, events)
        case (
            c.Chat()
            | c.React()
            | c.Rename()
            | c.ChooseFace()
            | c.SamePerson()
            | c.MakeHost()
            | c.Readmit()
            | c.AdmitScreen()
            | c.PinCall()
        ):
            return [*rooms.decide(night.lobby, sender, command, context)]
        case AskToReturn() | AnswerReturn():
            return returning.decide(night.lobby, sender, command, partial(floor.give_place, night))
        case c.Leave() | c.Remove():
            events = rooms.decide(night.lobby, sender, command, context)
            gone = [event.member for event in events if isinstance(event, e.Left)]
            events = [event for event in events if not _makes_phoneless_host(night, event)]
            return [*events, *floor.after_leaving(night, gone)]
        case c.Cover():
            in_view = night.table_in_view(sender)
            return [
                *seating.cover(Room() if in_view is None else night.tables[in_view], command.seat)
            ]
        case nc.Watch():
            return _watch(night, sender, command.table)
        case c.Configure():
            return _configure(night, command)
        case c.DrawPartners() | nc.Replan() | c.Start() if night.phase != "lobby":
            raise Refusal("game_in_play", Sentence("refusal-night-begun"))
        case c.DrawPartners():
            return roster.draw(night, context.random)
        case nc.Replan():
            pairing_up.check_plan(command.night)
            floor_of(command.night).check_roster(night)
            return [n.Planned(command.night)]
        case nc.Pause() | nc.EndRound() | nc.FinishNight() if not night.is_under_way:
            raise Refusal("no_game", Sentence("refusal-night-not-under-way"))
        case nc.Pause(paused=paused):
            return [] if paused == night.paused else [n.Paused(paused), e.ClockRestarted()]
        case nc.EndRound():
            if night.phase != "playing" or command.round != night.round:
                raise Refusal("stale_round", Sentence("refusal-night-wrong-round"))
            playoff.check_round_can_end(night)
            return floor.next_stage(night, context)
        case nc.FinishNight():
            return [n.PhaseEntered("finished")]
        case c.Abandon():
            if night.is_under_way:
                raise Refusal("game_in_play", Sentence("refusal-night-unfinished"))
            if night.phase == "finished" and night.set_aside:
                return [n.Exchanged()]
            return [n.Planned(night.plan), floor.roster_for_next_night(night)]
        case nc.NameTeam():
            return pairing_up.name_team(night, sender, command.place, command.name)
        case nc.ReopenNight():
            if not night.can_reopen:
                raise Refusal("no_game", Sentence("refusal-night-none-to-reopen"))
            return [n.Exchanged()]
        case c.Sit() | c.SwapSeats() | c.HandSeat() | c.Rematch():
            raise Refusal("wrong_kind_of_room", Sentence("refusal-night-sets-seats"))
        case _:
            return floor.decide(night, sender, command, context)


def _makes_phoneless_host(night: Night, event: e.Event) -> bool:
    """Says whether the event makes someone with no phone the host, which they cannot be."""
    return isinstance(event, e.HostChanged) and is_phoneless(night, event.member)


def _watch(night: Night, sender: int, table: int | None) -> list[n.Event]:
    _check_may_watch(night, sender)
    own = night.table_of(sender)
    if own is not None and night.tables[own].status != "finished":
        raise Refusal("game_in_play", Sentence("refusal-night-still-playing"))
    _check_table(night, table)
    return [n.Watched(sender, table)]


def check_may_review(night: Night, member: int, table: int) -> None:
    """Lets a table's finished deals be seen by those who may watch, and by the night's screens."""
    if member not in night.people.screens:
        _check_may_watch(night, member)
    _check_table(night, table)


def _check_table(night: Night, table: int | None) -> None:
    if table is not None and table >= len(night.tables):
        raise Refusal("no_such_table", Sentence("refusal-night-no-such-table"))


def _check_may_watch(night: Night, member: int | None) -> None:
    if not night.may_watch(member):
        raise Refusal("room_closed", Sentence("refusal-night-closed"))


def _configure(night: Night, command: c.Configure) -> list[n.Event]:
    lobby = night.lobby
    rules = _for_a_night(command.rules) if command.rules else lobby.rules
    if rules != lobby.rules and night.phase != "lobby":
        raise Refusal("game_in_play", Sentence("refusal-night-rules"))
    events: list[n.Event] = [*play.configure(lobby, rules, command.settings)]
    chosen = command.settings.model_dump(exclude_unset=True) if command.settings else {}
    if chosen.get("turn_clock", lobby.settings.turn_clock) != lobby.settings.turn_clock:
        events.append(e.ClockRestarted())
    return events


def _for_a_night(rules: Rules) -> Rules:
    """Returns the rules for a night's tables, whose games last eight deals unless told."""
    if rules.players != 4:
        raise Refusal(
            "invalid_rules", Sentence("refusal-night-tables-of-four", players=rules.players)
        )
    if rules.deals or "target" in rules.model_fields_set:
        return rules
    return rules.model_copy(update={"deals": DEALS_PER_ROUND})
