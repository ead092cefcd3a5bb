"""Worlds: guesses at the hidden cards that fit everything a seat has seen.

Hands are dealt one seat at a time from the cards that the seat may hold. That favours some worlds,
so each comes with the weight that makes all of them count equally.
"""

from numpy.random import Generator

from euchre_server.bots.kernel.bits import any_few, any_one, first, has, size
from euchre_server.bots.kernel.cards import FARMERS_CARDS, SWAP, UNSEEN
from euchre_server.bots.kernel.compiler import Doubles, Integers, Structs, compiled
from euchre_server.bots.kernel.encoding import NOW, Knowledge
from euchre_server.bots.kernel.state import DISCARD, GIVE, PLAY, DealState, unseen

_PILOT_DRAWS = 20
_MOST_DRAWS_PER_WORLD = 200


@compiled
def uniform_worlds(known: Knowledge, worlds: Structs, weights: Doubles, random: Generator) -> int:
    """Fills the arrays with worlds of nearly equal weight, and returns how many it found."""
    heaviest, count = 0.0, 0
    for draw in range(_MOST_DRAWS_PER_WORLD * len(worlds)):
        worlds[count] = known.states[NOW]
        weight = deal_unseen(worlds[count], known, random)
        if draw < _PILOT_DRAWS:
            heaviest = max(heaviest, weight)
        elif weight > random.random() * heaviest:
            weights[count] = max(weight, heaviest)
            count += 1
            if count == len(worlds):
                break
    return count


@compiled
def deal_unseen(world: DealState, known: Knowledge, random: Generator) -> float:
    """Fills the empty hands on a copy of the known state. Returns the world's weight.

    The weight is 0 if some seat could not be given cards that it may hold. Whatever is left over,
    discards included, goes to the kitty.
    """
    pool = unseen(world)
    if has(pool, world.upcard):
        pool &= ~(1 << world.upcard)
        _place_upcard(world, known, random)
    for move in range(len(known.moves)):
        swapper = known.movers[move]
        if known.moves[move] == SWAP and size(world.put_away[swapper]) < 3:
            if size(pool & FARMERS_CARDS) < 3:
                return 0.0
            world.put_away[swapper] |= any_few(pool & FARMERS_CARDS, 3, random)
            pool &= ~world.put_away[swapper]

    weight, waiting = 1.0, 0b1111
    while waiting:
        seat = _most_constrained(world, waiting, pool)
        waiting &= ~(1 << seat)
        allowed = pool & ~world.cannot_hold[seat]
        missing = known.hand_sizes[seat] - size(world.hands[seat])
        if size(allowed) < missing:
            return 0.0
        for drawn in range(missing):
            weight *= (size(allowed) - drawn) / (drawn + 1)
        world.hands[seat] |= any_few(allowed, missing, random)
        pool &= ~world.hands[seat]
    world.kitty = pool
    return weight


@compiled
def _place_upcard(world: DealState, known: Knowledge, random: Generator) -> None:
    """Unless play has shown otherwise, the dealer kept it or gave it to a lone partner."""
    holders = 1 << world.dealer
    for move in range(len(known.moves)):
        if known.phases[move] == GIVE and known.movers[move] == world.dealer:
            holders |= 1 << (world.dealer ^ 2)
    for seat in range(4):
        is_full = size(world.hands[seat]) == known.hand_sizes[seat]
        if is_full or has(world.cannot_hold[seat], world.upcard):
            holders &= ~(1 << seat)
    if holders:
        world.hands[any_one(holders, random)] |= 1 << world.upcard


@compiled
def _most_constrained(world: DealState, seats: int, pool: int) -> int:
    best = first(seats)
    for seat in range(4):
        barred = size(pool & world.cannot_hold[seat])
        if has(seats, seat) and barred > size(pool & world.cannot_hold[best]):
            best = seat
    return best


@compiled
def rewind(world: DealState, known: Knowledge, moves: Integers, random: Generator) -> None:
    """Takes the world's hands back to the auction, and names every face-down card in `moves`.

    A swap is not undone: the swapper is treated as having been dealt the hand that it then bid on.
    """
    upcard = 1 << world.upcard
    for move in range(len(moves) - 1, -1, -1):
        seat, phase, card = known.movers[move], known.phases[move], known.moves[move]
        if card == UNSEEN and phase == GIVE:
            held = world.hands[seat ^ 2]
            card = any_one((held & upcard if seat == world.dealer else 0) or held & ~upcard, random)
        elif card == UNSEEN:
            buried = phase == DISCARD and not has(world.hands[seat], world.upcard)
            card = world.upcard if buried else any_one(world.kitty, random)
        moves[move] = card
        if phase == GIVE:
            world.hands[seat ^ 2] &= ~(1 << card)
        if DISCARD <= phase <= PLAY:
            world.hands[seat] |= 1 << card
            world.kitty &= ~(1 << card)
            world.put_away[seat] &= ~(1 << card)
    world.hands[world.dealer] &= ~upcard
