"""Worlds: guesses at the hidden cards that fit everything a seat has seen and heard.

A plain shuffle seldom gives a high bidder a hand to match. So the cards are shuffled and then
exchanged two at a time, and an exchange is kept as often as the bidding makes it likely (the
Metropolis method). The worlds that come of this count equally.
"""

from copy import copy
from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from euchre_server.bots.any_table import referee
from euchre_server.bots.any_table.bidding import doubt
from euchre_server.bots.any_table.cards import NO_TRUMP, TRUMPS, arranged
from euchre_server.bots.any_table.compiling import structs_of
from euchre_server.bots.any_table.encoding import copies_of, encode_action, mask_of, opening
from euchre_server.bots.any_table.state import (
    BID,
    BLIND_CALL,
    MOST_SEATS,
    NAME,
    ORDER,
    State,
    strain_of,
    unseen,
)
from euchre_server.bots.kernel.bits import members_of
from euchre_server.bots.kernel.compiler import Doubles, Integers, Structs, compiled
from euchre_server.bots.position import Position

KITTY = MOST_SEATS  # It holds cards like one more seat.

_WORLDS_PER_SHUFFLE = 24
_ROUNDS_TO_SETTLE = 8  # After a shuffle. A round tries two exchanges for each card in a hand.
_VAGUENESS = (
    0.1  # How far a bid may stray from the habits, in tricks, by the root of the hand size.
)


class Evidence(NamedTuple):
    """What the seat to act knows of the others' cards, which are all as printed."""

    cards: Integers  # Those that it has not seen.
    holders: Integers  # A seat, or KITTY, for each of them. Only how many each has is known.
    barred: Integers  # By holder: the cards that it cannot have.
    played: Integers  # By seat.
    auction: Structs  # The state before each thing that another seat said.
    said: Integers


def evidence_in(position: Position, state: State) -> Evidence:
    board, copies = position.board, state.copies
    strain = strain_of(state.call) if board.contract else NO_TRUMP
    pack = (1 << bit for bit in members_of(mask_of(board.rules.pack, copies)))
    as_printed = {arranged(card, strain, copies): card for card in pack}

    def printed(cards: int) -> list[int]:
        return [card for moved, card in as_printed.items() if moved & cards]

    face_up = state.upcard if state.phase in (ORDER, BLIND_CALL) else 0
    cards, sizes = printed(unseen(state) & ~face_up), position.observation.hand_sizes
    holders = [seat for seat, size in enumerate(sizes) for _ in range(size) if seat != state.seat]
    holders += [KITTY] * (len(cards) - len(holders))
    barred = [sum(printed(lacks)) if lacks else 0 for lacks in (*state.lacks, 0)]
    if board.upcard_taken:
        # Unless play has shown otherwise, the dealer kept it.
        kept = sizes[state.dealer] and not state.lacks[state.dealer] & TRUMPS
        for holder in set(range(KITTY + 1)) - {state.dealer if kept else KITTY}:
            barred[holder] |= state.upcard
    played, gone = [0] * MOST_SEATS, sum(printed(~state.live))
    for seat, card in board.plays:
        left = copies_of(card, copies) & gone
        played[seat] |= left & -left
        gone &= ~played[seat]
    auction, said = _auction(position)
    numbers = (np.array(each, np.int64) for each in (cards, holders, barred, played))
    return Evidence(*numbers, structs_of(auction), np.array(said, np.int64))  # type: ignore[call-arg]


def _auction(position: Position) -> tuple[list[State], list[int]]:
    states, said, state = [], [], opening(position.board)
    for seat, action in position.board.bids:
        if state.phase not in (ORDER, NAME, BID):
            break
        number = encode_action(state, action)
        if seat != position.seat:
            states.append(copy(state))
            said.append(number)
        referee.apply(state, number)
    return states, said


@compiled
def likely_worlds(known: Evidence, worlds: Integers, random: Generator) -> int:
    """Fills in [world, holder], and returns how many it found: none if the history is false."""
    cards, holders = known.cards, known.holders
    hands, misfits = np.empty(KITTY + 1, np.int64), np.empty(KITTY + 1)
    found = 0
    for _ in range(4 + 2 * len(worlds) // _WORLDS_PER_SHUFFLE):
        for place in range(len(cards)):
            other = int(random.random() * (place + 1))
            cards[place], cards[other] = cards[other], cards[place]
        for holder in range(KITTY + 1):
            hands[holder] = 0
            for place in range(len(cards)):
                hands[holder] |= cards[place] if holders[place] == holder else 0
            misfits[holder] = _misfit(known, holder, hands[holder])
        for rounds in range(_ROUNDS_TO_SETTLE + _WORLDS_PER_SHUFFLE):
            _exchange(known, hands, misfits, random)
            broken = 0
            for holder in range(KITTY + 1):
                worlds[found, holder] = hands[holder]
                broken |= hands[holder] & known.barred[holder]
            found += rounds >= _ROUNDS_TO_SETTLE and not broken
            if found == len(worlds):
                return found
    return found


@compiled
def _exchange(known: Evidence, hands: Integers, misfits: Doubles, random: Generator) -> None:
    """One round. A barred card is always given up when it can be, whatever the bidding says."""
    cards, holders, barred = known.cards, known.holders, known.barred
    for attempt in range(2 * (len(cards) - hands[KITTY].bit_count())):
        place, other_place = attempt // 2, int(random.random() * len(cards))
        one, other = holders[place], holders[other_place]
        if one == other:
            continue
        pair = cards[place] | cards[other_place]
        first, second = hands[one] ^ pair, hands[other] ^ pair
        before = (hands[one] & barred[one] | hands[other] & barred[other]).bit_count()
        after = (first & barred[one] | second & barred[other]).bit_count()
        if after > before:
            continue
        of_first, of_second = _misfit(known, one, first), _misfit(known, other, second)
        gain = misfits[one] + misfits[other] - of_first - of_second
        if after < before or gain >= 0 or random.random() < exp(gain):
            cards[place], cards[other_place] = cards[other_place], cards[place]
            hands[one], hands[other] = first, second
            misfits[one], misfits[other] = of_first, of_second


@compiled
def _misfit(known: Evidence, holder: int, hand: int) -> float:
    """Minus the logarithm of the chance that this hand would have said what its holder did."""
    misfit = 0.0
    for turn in range(len(known.said)):
        state = known.auction[turn]
        if state.seat == holder:
            tricks = doubt(state, hand | known.played[holder], known.said[turn])
            misfit += log(1 + exp(tricks / (_VAGUENESS * state.tricks**0.5)))
    return misfit
