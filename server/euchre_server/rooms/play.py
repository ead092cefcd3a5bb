"""Setting up a game, starting it, and making moves."""

from functools import lru_cache

from euchre_protocol.options import Rules, Settings
from euchre_protocol.room_commands import Rematch
from euchre_sentences import Sentence
from euchre_server.engine import Action, observe
from euchre_server.rooms import call, membership, screens, seating
from euchre_server.rooms import events as e
from euchre_server.rooms.claims import can_claim, played_out
from euchre_server.rooms.evolve import evolve
from euchre_server.rooms.match import engine_rules
from euchre_server.rooms.room import Room
from euchre_server.rooms.rotation import with_losers_out
from euchre_server.rooms.shuffle import commitment_to, new_secret, shuffled
from euchre_server.venue.context import Context
from euchre_server.venue.deadline import BotQuestion
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Cards, Transcript


def open_room(
    host: Guest, rules: Rules | None, settings: Settings | None, context: Context
) -> list[e.Event]:
    empty = Room(rules=rules or Rules())
    seats = (0, *[None] * (empty.rules.players - 1))
    return [
        *configure(empty, rules, settings),
        *membership.arrive(empty, host, context),
        e.Reseated(seats, seats),
        e.Sealed(new_secret(context.random)),
    ]


def configure(room: Room, rules: Rules | None, changes: Settings | None) -> list[e.Event]:
    rules, settings, playing = rules or room.rules, room.settings, room.status == "playing"
    if rules != room.rules and playing:
        raise Refusal("game_in_play", Sentence("refusal-rules-in-play"))
    engine_rules(rules)  # Refuses rules that cannot be combined.
    if changes is not None:
        settings = settings.model_copy(update=changes.model_dump(exclude_unset=True))
    events = _change_game(room, rules)
    if settings.listed and not room.settings.listed:
        # Listing turns chat off, even if the command sets `chat`, which may just be its old value.
        settings = settings.model_copy(update={"chat": False})
        events += map(e.ChatErased, sorted({line.member for line in room.chat}))
        events += call.unpin(room)
    if len(bots := settings.bots) != rules.players:
        fitted = (bots + bots[-1:] * rules.players)[: rules.players]
        settings = settings.model_copy(update={"bots": fitted})
    after = room._replace(settings=settings)
    events += [e.Configured(rules, settings), *screens.on_closing(room, after)]
    if playing and room.settings.spectators:
        events += membership.dismiss_spectators(after)
    if playing and settings.turn_clock != room.settings.turn_clock:
        events.append(e.ClockRestarted())
    return events


def start(room: Room, context: Context) -> list[e.Event]:
    if room.status == "playing":
        raise Refusal("game_in_play", Sentence("refusal-game-in-play"))
    random, events = context.random, seating.set_unseated(room.people, ())
    # With a free seat, spectators may want it, so they wait outside.
    if None not in room.people.seats:
        events += membership.dismiss_spectators(room)
    started = e.Started(new_secret(random), random.randrange(room.rules.players), _next_cards(room))
    return [*events, started, e.Sealed(new_secret(random))]


def rematch(room: Room, command: Rematch, context: Context) -> list[e.Event]:
    if room.match is None:
        raise Refusal("no_game", Sentence("refusal-no-first-game"))
    if room.status == "playing" or not (command.rotate or command.losers_out):
        return start(room, context)
    seats = with_losers_out(room) if command.losers_out else room.people.seats
    if seats is None:
        raise Refusal("nobody_waiting", Sentence("refusal-nobody-waiting"))
    if command.rotate:
        seats = seating.with_new_partners(seats, tuple(each.member for each in room.match.players))
    reseated = e.Reseated(seats, seats)
    return [reseated, *start(evolve(room, reseated, context.now), context)]


def deal_again(room: Room, context: Context) -> list[e.Event]:
    return [e.Dealt(_next_cards(room)), e.Sealed(new_secret(context.random))]


def contribute(room: Room, sender: int, commitment: str, contribution: str) -> list[e.Event]:
    if commitment != commitment_to(room.next_shuffle.secret):
        raise Refusal("stale_commitment", Sentence("refusal-already-shuffled"))
    if sender not in room.people.next_seats:
        raise Refusal("not_seated", Sentence("refusal-shuffle-players-only"))
    return [e.Contributed(sender, contribution)]


def act(room: Room, sender: int, turn: int, text: str) -> list[e.Event]:
    """Checks whose turn it is. The engine judges the action when the event is applied."""
    require_current(room, turn)
    _require_turn(room, sender)
    return [_acted(text)]


def claim(room: Room, sender: int, turn: int) -> list[e.Event]:
    require_current(room, turn)
    _require_turn(room, sender)
    assert room.match is not None
    deal = room.match.game.deal
    if not can_claim(observe(deal, deal.to_act)):
        raise Refusal("cannot_claim", Sentence("refusal-cannot-claim"))
    return [e.Claimed(), *(e.Acted(str(action)) for action in played_out(deal))]


def require_current(room: Room, turn: int) -> None:
    if turn != room.turn and room.match is not None:
        raise Refusal("stale_turn", Sentence("refusal-stale-turn"))


@lru_cache(maxsize=1024)
def _acted(text: str) -> e.Acted:
    return e.Acted(str(Action.parse(text)))


def hint_for(room: Room, sender: int) -> BotQuestion:
    if not room.settings.hints:
        raise Refusal("hints_off", Sentence("refusal-hints-off"))
    return position_for(room, sender)


def position_for(room: Room, sender: int) -> BotQuestion:
    _require_turn(room, sender)
    return question(room, "expert")


def question(room: Room, level: str) -> BotQuestion:
    """Returns what a bot needs in order to choose the next move."""
    assert room.match is not None
    deal, score, deals_played = room.match.game
    is_awaited = any(member.link for member in room.people.seated.values())
    return BotQuestion(
        level, room.turn, observe(deal, deal.to_act), score, deals_played, is_awaited
    )


def transcript_of(room: Room) -> Transcript:
    if room.match is None:
        raise Refusal("no_game", Sentence("refusal-no-game-played"))
    return room.match.transcript


def _change_game(room: Room, rules: Rules) -> list[e.Event]:
    """Resizes the table for a new kind of game, and clears a finished game, which may not fit."""
    if (rules.game, rules.players) == (room.rules.game, room.rules.players):
        return []
    return [*([e.Abandoned()] if room.match else []), *seating.resize(room.people, rules.players)]


def _require_turn(room: Room, sender: int) -> None:
    to_act, people = room.to_act, room.people
    if to_act is not None and people.seats[to_act] == sender:
        return
    if room.status != "playing":
        raise Refusal("no_game", Sentence("refusal-no-game-now"))
    if sender not in people.seated:
        raise Refusal("not_seated", Sentence("refusal-only-watching"))
    if to_act is None:
        raise Refusal("not_your_turn", Sentence("refusal-between-deals"))
    raise Refusal("not_your_turn", Sentence("refusal-not-your-turn", name=people.names[to_act]))


def _next_cards(room: Room) -> Cards:
    """Shuffles and deals. Seat 0 takes the first cards, then seat 1, and so on."""
    rules, seed = engine_rules(room.rules), room.next_shuffle.seed(room.people)
    pack, size = shuffled(rules.pack, seed), rules.tricks
    hands = tuple(" ".join(pack[seat * size : (seat + 1) * size]) for seat in rules.shape.seats)
    return Cards(hands, " ".join(pack[rules.players * size :]), seed)
