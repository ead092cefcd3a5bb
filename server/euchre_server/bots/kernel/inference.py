"""Reading the table: a world counts for as much as it explains the other seats' bids and cards."""

from typing import Annotated

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.cards import CARDS, SWAP, UNSEEN
from euchre_server.bots.kernel.compiler import Doubles, Integers, Records, compiled, layout
from euchre_server.bots.kernel.encoding import NOW, OPENING, Knowledge
from euchre_server.bots.kernel.net import THOUGHT, Thought
from euchre_server.bots.kernel.styles import SHARES, SKILLED, witness
from euchre_server.bots.kernel.table import GIVE, TABLE, Table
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


def blank_readings() -> Records:
    """A cache for one position. Late in a deal a seat can have few hands, which keep coming up."""
    return np.zeros((4, _READINGS_PER_SEAT), _READING)


@compiled
def likely_worlds(
    known: Knowledge,
    policy: Records,
    readings: Records,
    worlds: Records,
    styles: Integers,
    weights: Doubles,
    random: Generator,
) -> int:
    """Fills `worlds`, `styles` by [world, seat] and `weights`, and returns how far.

    A world that falls below a bar, set a little above the mean weight, survives only in proportion
    and then counts as the bar. That is unbiased, and abandons most poor worlds after one seat.
    """
    guesses, thoughts = np.empty(1, TABLE), np.empty(1, THOUGHT)
    guess, moves = guesses[0], np.empty_like(known.moves)
    maker, total, count = max(known.tables[NOW].maker, 0), 0.0, 0
    for draw in range(_MOST_DRAWS_PER_WORLD * len(worlds)):
        guesses[0] = known.tables[NOW]
        weight = deal_unseen(guess, known, random)
        if weight == 0:
            continue
        rewind(guess, known, moves, random)
        bar = _SELECTIVITY * total / max(draw, 1)
        cutoff = random.random() * bar
        for step in range(4):
            seat = (maker + step) % 4  # The call says the most.
            styles[count, seat] = SKILLED
            if seat == guess.seat or weight <= cutoff:
                continue
            key = _key(known, guess, moves, seat)
            reading = readings[seat, key % _READINGS_PER_SEAT]
            if reading.key != key:
                worlds[count], reading.key = known.tables[OPENING], key
                _read(worlds[count], guess, moves, seat, reading, policy, thoughts[0])
            weight *= reading.likelihood
            styles[count, seat] = _draw_style(reading, random)
        if weight > cutoff:
            worlds[count] = known.tables[OPENING]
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
def _key(known: Knowledge, guess: Table, moves: Integers, seat: int) -> int:
    """The seat's first hand, and the cards that it later passed or was passed face down."""
    face_down = 1
    for move in range(len(moves)):
        involved = known.movers[move] == seat or known.phases[move] == GIVE
        if involved and known.moves[move] == UNSEEN:
            face_down = face_down * CARDS + moves[move]
    return face_down << CARDS | guess.hands[seat]


@compiled
def _read(
    table: Table,
    guess: Table,
    moves: Integers,
    seat: int,
    reading: Reading,
    policy: Records,
    thought: Thought,
) -> None:
    _deal_as(guess, table)
    reading.likelihood = 1.0
    for style in range(len(SHARES)):
        reading.odds[style] = SHARES[style]
    for move in moves:
        if table.seat == seat and move != SWAP:
            reading.likelihood *= witness(table, move, reading.odds, policy, thought)
        _replay(table, guess, move)


@compiled
def _deal_as(guess: Table, table: Table) -> None:
    for seat in range(4):
        table.hands[seat] = guess.hands[seat]
    table.kitty = guess.kitty


@compiled
def _replay(table: Table, guess: Table, move: int) -> None:
    if move == SWAP:  # The guessed hand is already the one that the swap left.
        table.put_away[table.seat], table.may_swap = guess.put_away[table.seat], 0
    else:
        referee.apply(table, move)


@compiled
def _draw_style(reading: Reading, random: Generator) -> int:
    left = random.random()
    for style in range(len(SHARES) - 1):
        left -= reading.odds[style]
        if left < 0:
            return style
    return len(SHARES) - 1
