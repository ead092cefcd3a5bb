"""Setting up a game, starting it, and making moves."""

from dataclasses import replace

from euchre_protocol.options import Rules, Settings
from euchre_server import engine
from euchre_server.engine import Action, EngineError, Game, Observation, observe, referee
from euchre_server.rooms import events as e
from euchre_server.rooms import membership, seating
from euchre_server.rooms.context import Context
from euchre_server.rooms.evolve import evolve
from euchre_server.rooms.membership import Guest
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.room import Room
from euchre_server.rooms.shuffle import commitment_to, new_secret, shuffled


def open_room(
    host: Guest, rules: Rules | None, settings: Settings | None, context: Context
) -> list[e.Event]:
    seats = (0, None, None, None)
    return [
        *configure(Room(), rules, settings),
        *membership.arrive(Room(), host, None, context),
        e.Reseated(seats, seats),
        e.Sealed(new_secret(context.random)),
    ]


def configure(room: Room, rules: Rules | None, changes: Settings | None) -> list[e.Event]:
    rules, settings, playing = rules or room.rules, room.settings, room.status == "playing"
    if rules != room.rules and playing:
        raise Refusal("game_in_play", "The rules can change only between games.")
    _for_engine(rules)
    if changes is not None:
        settings = settings.model_copy(update=changes.model_dump(exclude_unset=True))
    events: list[e.Event] = [e.Configured(rules, settings)]
    if playing:
        events += membership.clear_gallery(replace(room, settings=settings))
        if settings.turn_clock != room.settings.turn_clock:
            events.append(e.ClockRestarted())
    return events


def start(room: Room, context: Context) -> list[e.Event]:
    if room.status == "playing":
        raise Refusal("game_in_play", "A game is already under way.")
    random, seed = context.random, room.next_shuffle.seed(room.people)
    pack = " ".join(shuffled(_for_engine(room.rules).pack, seed))
    started = e.Started(new_secret(random), random.randrange(4), pack, seed)
    return [*membership.clear_gallery(room), started, e.Sealed(new_secret(random))]


def rematch(room: Room, rotate: bool, context: Context) -> list[e.Event]:
    if room.status == "lobby":
        raise Refusal("no_game", "There has been no game yet. The host starts the first.")
    if not rotate:
        return start(room, context)
    [reseated] = seating.rotate(room)
    return [reseated, *start(evolve(room, reseated, context.now), context)]


def deal_again(room: Room, context: Context) -> list[e.Event]:
    assert room.match is not None
    seed = room.next_shuffle.seed(room.people)
    pack = " ".join(shuffled(room.match.game.rules.pack, seed))
    return [e.Dealt(pack, seed), e.Sealed(new_secret(context.random))]


def contribute(room: Room, sender: int, commitment: str, contribution: str) -> list[e.Event]:
    if commitment != commitment_to(room.next_shuffle.secret):
        raise Refusal("stale_commitment", "That deal has been shuffled already.")
    if sender not in room.people.next_seats:
        raise Refusal("not_seated", "Only the players of a deal add to its shuffle.")
    return [e.Contributed(sender, contribution)]


def act(room: Room, sender: int, turn: int, text: str) -> list[e.Event]:
    if turn != room.turn and room.match is not None:
        raise Refusal("stale_turn", "The game has moved on since then. Look again.")
    _, seen = own_turn(room, sender)
    try:
        action = Action.parse(text)
        referee.check(seen.board, seen.hand, action)
    except EngineError as error:
        raise Refusal(error.code, error.message) from None
    return [e.Acted(str(action))]


def hint_for(room: Room, sender: int) -> tuple[Game, Observation]:
    if not room.settings.hints:
        raise Refusal("hints_off", "The host has turned hints off at this table.")
    return own_turn(room, sender)


def own_turn(room: Room, sender: int) -> tuple[Game, Observation]:
    """The game and what the sender sees of it, provided that it is their move."""
    if room.match is None or room.match.game.is_over:
        raise Refusal("no_game", "No game is being played just now.")
    seat, to_act = room.people.seat_of(sender), room.to_act
    if seat is None:
        raise Refusal("not_seated", "You are watching. Take a seat to play.")
    if to_act is None:
        raise Refusal("not_your_turn", "This deal is over. The next is on its way.")
    if seat != to_act:
        raise Refusal("not_your_turn", f"It is {room.people.names[to_act]}'s turn.")
    return room.match.game, observe(room.match.game.deal, seat)


def _for_engine(rules: Rules) -> engine.Rules:
    try:
        return engine.Rules.parse(rules.model_dump())
    except EngineError as error:
        raise Refusal(error.code, error.message) from None
