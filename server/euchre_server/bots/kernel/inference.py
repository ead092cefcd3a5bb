"""Reading the table: a world counts for as much as it explains the other seats' bids and cards."""

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import SWAP, lowest_equal
from euchre_server.bots.kernel.compiler import Doubles, Integers, Records, compiled
from euchre_server.bots.kernel.encoding import NOW, OPENING, Knowledge
from euchre_server.bots.kernel.net import THOUGHT, Thought, evaluate
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.table import DISCARD, TABLE, Table, unseen
from euchre_server.bots.kernel.worlds import deal_unseen, rewind

# A move that the net puts this many points behind its best is taken to be 1/e as likely.
_LOOSE_BID, _LOOSE_CARD = 0.12, 0.04
# People surprise: this share of moves is taken to be random, so no world is ever ruled out.
_FLOOR_BID, _FLOOR_CARD = 0.02, 0.1
_SELECTIVITY = 1.5
_MOST_DRAWS_PER_WORLD = 12


@compiled
def likely_worlds(
    known: Knowledge, policy: Records, worlds: Records, weights: Doubles, random: Generator
) -> int:
    """Fills the arrays, and returns how far.

    A world that falls below a bar, set a little above the mean weight, survives only in proportion
    and then counts as the bar. That is unbiased, and abandons most poor worlds after a move or two.
    """
    guesses, thoughts = np.empty(1, TABLE), np.empty(1, THOUGHT)
    moves = np.empty_like(known.moves)
    total, count = 0.0, 0
    for draw in range(_MOST_DRAWS_PER_WORLD * len(worlds)):
        guesses[0] = known.tables[NOW]
        weight = deal_unseen(guesses[0], known, random)
        if weight == 0:
            continue
        rewind(guesses[0], known, moves, random)
        bar = _SELECTIVITY * total / max(draw, 1)
        cutoff = random.random() * bar / weight
        worlds[count] = known.tables[OPENING]
        likelihood = _replay(worlds[count], guesses[0], moves, cutoff, policy, thoughts[0])
        if likelihood > cutoff:
            weights[count] = max(weight * likelihood, bar)
            total += weights[count]
            count += 1
            if count == len(worlds):
                break
    return count


@compiled
def _replay(
    world: Table, guess: Table, moves: Integers, cutoff: float, policy: Records, thought: Thought
) -> float:
    """Plays the moves from the opening with the guessed hands, while they stay likely enough."""
    for seat in range(4):
        world.hands[seat] = guess.hands[seat]
    world.kitty = guess.kitty
    likelihood = 1.0
    for move in moves:
        if move == SWAP:
            world.put_away[world.seat], world.may_swap = guess.put_away[world.seat], 0
            continue
        if world.seat != guess.seat:
            likelihood *= _chance_of(world, move, policy, thought)
        if likelihood <= cutoff:
            break
        referee.apply(world, move)
    return likelihood


@compiled
def _chance_of(table: Table, move: int, policy: Records, thought: Thought) -> float:
    legal, actions = referee.legal(table), options(table)
    loose, floor = (_LOOSE_BID, _FLOOR_BID) if table.phase < DISCARD else (_LOOSE_CARD, _FLOOR_CARD)
    if table.phase >= DISCARD:
        move = lowest_equal(move, legal, unseen(table) | table.trick, table.trump)
    share = 1.0 if has(actions, move) else 0.0
    if share and size(actions) > 1:
        best = thought.values[evaluate(table, actions, policy, thought)]
        odds = 0.0
        while actions:
            odds += np.exp((thought.values[first(actions)] - best) / loose)
            actions &= actions - 1
        share = np.exp((thought.values[move] - best) / loose) / odds
    return (1 - floor) * share + floor / size(legal)
