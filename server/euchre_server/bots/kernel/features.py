"""What the net is told: a few dozen facts, each a row of its first layer.

Only what the seat to act may know is read. Seats are counted from that seat and suits from trump,
so that what is learnt once holds in every seat and suit.
"""

from itertools import accumulate
from typing import Annotated

import numpy as np

from euchre_server.bots.kernel.bits import first, has, size
from euchre_server.bots.kernel.cards import (
    ABOVE,
    ACTIONS,
    BEATEN_BY,
    CALL,
    CALL_ALONE,
    CARDS,
    IN_SUIT,
    JOKER,
    NO_TRUMP,
)
from euchre_server.bots.kernel.compiler import Integers, compiled
from euchre_server.bots.kernel.state import FAR, NOBODY, OVER, DealState, unseen

# Where each group of rows starts. A group has one row for each combination of what it lists.
(
    _TURN,
    _NEEDS,
    _RULE,
    _UPCARD,
    _HELD,
    _PUT_AWAY,
    _LENGTH,
    _OUTSTANDING,
    _CONTRACT,
    _TRICKS,
    _PLAYED,
    _VOID,
    _TRICK,
    FEATURES,
) = accumulate(
    (
        OVER * 4,  # phase, dealer
        2 * (FAR + 1),  # team, points needed
        14,  # rule in force
        2 * CARDS,  # taken, card
        2 * 3 * CARDS,  # would take the trick, higher cards unseen, card
        CARDS,  # card
        4 * 8,  # suit, cards held
        4 * 8,  # suit, cards unseen
        3 * 3 * 4 * 4,  # seats sitting out, round, maker, dealer
        2 * 2 * 5 * 5,  # seven tricks, making, ours, theirs
        3 * 4 * CARDS,  # followed or led or in this trick, seat, card
        4 * 4,  # seat, suit
        4 * 4 * 4,  # cards in it, winner, suit led
    ),
    initial=0,
)


def _places(anchor: int, flipped: bool) -> list[int]:
    """By suit: trump is 0, the suits of the other colour 1 and 2, and its own colour 3."""
    return [(0, 2, 1, 3)[suit ^ anchor] if flipped else suit ^ anchor for suit in range(4)]


def _slots(places: list[int]) -> list[int]:
    slots = list(range(ACTIONS))
    for suit, place in enumerate(places):
        slots[8 * suit : 8 * suit + 8] = range(8 * place, 8 * place + 8)
        slots[CALL + suit], slots[CALL_ALONE + suit] = CALL + place, CALL_ALONE + place
    return slots


_NAMINGS = [_places(anchor, flipped) for anchor in range(4) for flipped in (False, True)]
_PLACE = np.array(_NAMINGS)  # [naming, suit]
SLOT = np.array([_slots(places) for places in _NAMINGS])  # [naming, card or action]


class Facts:
    naming: int  # Which renaming of the suits the rows use.
    count: int
    rows: Annotated[Integers, np.int64, 94]


@compiled
def describe(state: DealState, facts: Facts) -> None:
    facts.naming, facts.count = _naming(state), 0
    _describe_game(state, facts)
    _describe_hand(state, facts)
    if state.maker != NOBODY:
        _describe_play(state, facts)


@compiled
def _naming(state: DealState) -> int:
    """The two suits of the other colour are alike, so the one that is held longer comes first."""
    anchor = state.upcard // 8 if state.trump == NO_TRUMP else state.trump
    flipped = _prominence(state, anchor ^ 2) > _prominence(state, anchor ^ 1)
    return 2 * anchor + flipped


@compiled
def _prominence(state: DealState, suit: int) -> int:
    held = state.hands[state.seat] >> 8 * suit & 0xFF
    return size(held) << 16 | held << 8 | unseen(state) >> 8 * suit & 0xFF


@compiled
def _describe_game(state: DealState, facts: Facts) -> None:
    team = state.seat % 2
    _add(facts, _TURN + state.phase * 4 + _from_here(state, state.dealer))
    _add(facts, _NEEDS + state.needs[team])
    _add(facts, _NEEDS + FAR + 1 + state.needs[1 - team])
    _add(facts, _UPCARD + state.upcard_taken * CARDS + SLOT[facts.naming, state.upcard])
    unusual = (
        size(state.pack) >= 28,
        size(state.pack) >= 32,
        state.hand_size == 7,
        has(state.pack, JOKER),
        state.stick_the_dealer == 0,
        state.canadian_loner == 1,
        state.loner_leads_left == 1,
        state.must_hold_trump == 1,
        state.no_trump == 1,
        state.may_redeal == 1,
        state.may_swap == 1,
        state.partners_best == 1,
        state.defend_alone == 1,
        state.loner_euchred_points == 4,
    )
    for rule, in_force in enumerate(unusual):
        if in_force:
            _add(facts, _RULE + rule)


@compiled
def _describe_hand(state: DealState, facts: Facts) -> None:
    hand, out = state.hands[state.seat], unseen(state)
    for suit in range(4):
        place = _PLACE[facts.naming, suit]
        # While bidding, each suit is counted as if it were trump.
        cards = IN_SUIT[suit if state.maker == NOBODY else state.trump, suit]
        _add(facts, _LENGTH + place * 8 + min(size(hand & cards), 7))
        _add(facts, _OUTSTANDING + place * 8 + min(size(out & cards), 7))
    winners = BEATEN_BY[state.trump, state.best_card] if state.trick else 0
    while hand:
        card = first(hand)
        hand &= hand - 1
        standing = 3 * has(winners, card) + min(size(ABOVE[state.trump, card] & out), 2)
        _add(facts, _HELD + standing * CARDS + SLOT[facts.naming, card])
    _add_cards(facts, _PUT_AWAY, state.put_away[state.seat])


@compiled
def _describe_play(state: DealState, facts: Facts) -> None:
    team = state.seat % 2
    contract = (size(state.sitting_out) * 3 + state.called_in) * 4 + _from_here(state, state.maker)
    _add(facts, _CONTRACT + contract * 4 + _from_here(state, state.dealer))
    role = 2 * (state.hand_size == 7) + (state.maker % 2 == team)
    _add(
        facts,
        _TRICKS + (role * 5 + min(state.tricks[team], 4)) * 5 + min(state.tricks[1 - team], 4),
    )
    for seat in range(4):
        who, earlier = _from_here(state, seat), state.played[seat] & ~state.trick
        _add_cards(facts, _PLAYED + who * CARDS, earlier & ~state.leads)
        _add_cards(facts, _PLAYED + (4 + who) * CARDS, earlier & state.leads)
        _add_cards(facts, _PLAYED + (8 + who) * CARDS, state.played[seat] & state.trick)
        for suit in range(4):
            if who and state.cannot_hold[seat] & IN_SUIT[state.trump, suit]:
                _add(facts, _VOID + who * 4 + _PLACE[facts.naming, suit])
    if state.trick:
        standing = size(state.trick) * 4 + _from_here(state, state.winner)
        _add(facts, _TRICK + standing * 4 + _PLACE[facts.naming, state.led_suit])


@compiled
def _from_here(state: DealState, seat: int) -> int:
    return (seat - state.seat) % 4


@compiled
def _add(facts: Facts, row: int) -> None:
    facts.rows[facts.count] = row
    facts.count += 1


@compiled
def _add_cards(facts: Facts, group: int, cards: int) -> None:
    while cards:
        _add(facts, group + SLOT[facts.naming, first(cards)])
        cards &= cards - 1
