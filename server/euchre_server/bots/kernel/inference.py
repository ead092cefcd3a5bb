"""Weights each world by how likely the other seats' bids and plays would have been in it."""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.cards import CARDS, SWAP, UNSEEN
from euchre_server.bots.kernel.compiler import Doubles, Integers, Structs, compiled, layout
from euchre_server.bots.kernel.encoding import DEAL_STATE, NOW, OPENING, Knowledge
from euchre_server.bots.kernel.net import THOUGHT, Thought
from euchre_server.bots.kernel.state import GIVE, DealState
from euchre_server.bots.kernel.styles import SHARES, SKILLED, witness
from euchre_server.bots.kernel.worlds import deal_unseen, rewind

_SELECTIVITY = 1.5
_MOST_DRAWS_PER_WORLD = 12
_READINGS_PER_SEAT = 509  # A prime, so that keys spread.


class Reading:
    """What one seat's moves say about one hand that it may have been dealt."""

    key: int
    likelihood: float
    odds: Annotated[Doubles, np.float64, len(SHARES)]  # Of its styles.


_READING = layout(Reading)


def blank_readings() -> Structs:
    """A cache for one position. Late in a deal, the same few hands are drawn again and again."""
    return np.zeros((4, _READINGS_PER_SEAT), _READING)


@compiled
def likely_worlds(
    known: Knowledge,
    policy: Structs,
    readings: Structs,
    worlds: Structs,
    styles: Integers,
    weights: Doubles,
    random: Generator,
) -> int:
    """Fills `worlds`, `styles` by [world, seat] and `weights`, and returns how many it found.

    A bar is set a little above the mean weight. A world below it is kept with a chance of weight
    over bar, and is then given the bar's weight. That is unbiased, and it lets most unlikely
    worlds be dropped after only one seat has been checked.
    """
    guesses, thoughts = np.empty(1, DEAL_STATE), np.empty(1, THOUGHT)
    guess, moves = guesses[0], np.empty_like(known.moves)
    maker, total, count = max(known.states[NOW].maker, 0), 0.0, 0
    for draw in range(_MOST_DRAWS_PER_WORLD * len(worlds)):
        guesses[0] = known.states[NOW]
        weight = deal_unseen(guess, known, random)
        if weight == 0:
            continue
        rewind(guess, known, moves, random)
        bar = _SELECTIVITY * total / max(draw, 1)
        cutoff = random.random() * bar
        for step in range(4):
            seat = (maker + step) % 4  # The maker first: a call rules out the most worlds.
            styles[count, seat] = SKILLED
            if seat == guess.seat or weight <= cutoff:
                continue
            key = _key(known, guess, moves, seat)
            reading = readings[seat, key % _READINGS_PER_SEAT]
            if reading.key != key:
                worlds[count], reading.key = known.states[OPENING], key
                _read(worlds[count], guess, moves, seat, reading, policy, thoughts[0])
            weight *= reading.likelihood
            styles[count, seat] = _draw_style(reading, random)
        if weight > cutoff:
            worlds[count] = known.states[OPENING]
            _deal_as(guess, worlds[count])
            for move in moves:
                _replay(worlds[count], guess, move)
            weights[count] = max(weight, bar)
            total += weights[count]
            count += 1
            if count == len(worlds):
                break
    return count


@compiled
def _key(known: Knowledge, guess: DealState, moves: Integers, seat: int) -> int:
    """The seat's first hand, and the cards that it later passed or was passed face down."""
    face_down = 1
    for move in range(len(moves)):
        involved = known.movers[move] == seat or known.phases[move] == GIVE
        if involved and known.moves[move] == UNSEEN:
            face_down = face_down * CARDS + moves[move]
    return face_down << CARDS | guess.hands[seat]


@compiled
def _read(
    state: DealState,
    guess: DealState,
    moves: Integers,
    seat: int,
    reading: Reading,
    policy: Structs,
    thought: Thought,
) -> None:
    _deal_as(guess, state)
    reading.likelihood = 1.0
    for style in range(len(SHARES)):
        reading.odds[style] = SHARES[style]
    for move in moves:
        if state.seat == seat and move != SWAP:
            reading.likelihood *= witness(state, move, reading.odds, policy, thought)
        _replay(state, guess, move)


@compiled
def _deal_as(guess: DealState, state: DealState) -> None:
    for seat in range(4):
        state.hands[seat] = guess.hands[seat]
    state.kitty = guess.kitty


@compiled
def _replay(state: DealState, guess: DealState, move: int) -> None:
    if move == SWAP:  # The guessed hand is already the one that the swap left.
        state.put_away[state.seat], state.may_swap = guess.put_away[state.seat], 0
    else:
        referee.apply(state, move)


@compiled
def _draw_style(reading: Reading, random: Generator) -> int:
    left = random.random()
    for style in range(len(SHARES) - 1):
        left -= reading.odds[style]
        if left < 0:
            return style
    return len(SHARES) - 1
