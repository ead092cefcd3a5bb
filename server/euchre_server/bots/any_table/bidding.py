"""How a club player bids, and so also what a bid says about a hand."""

from euchre_server.bots.any_table.cards import LOW, arranged
from euchre_server.bots.any_table.play import card_to_discard
from euchre_server.bots.any_table.referee import is_stuck, least_bid, strains_allowed
from euchre_server.bots.any_table.state import (
    BID,
    DECLARE,
    NOBODY,
    ORDER,
    PASS,
    State,
    call_of,
    is_alone,
    strain_of,
    tricks_of,
)
from euchre_server.bots.any_table.values import losers, worth, worth_as_trumps
from euchre_server.bots.portable import portable

_TO_OUTBID_A_PARTNER = 1.0  # Further tricks to spare.
_PER_LOSER = 0.6  # Tricks by which a hand falls short of going alone, for each loser too many.


@portable
def bid(state: State, boldness: float) -> int:
    """`boldness` is the tricks that this player adds to what any hand is worth."""
    hand = state.hands[state.seat]
    strain, tricks = _best_strain(state, hand)
    if strain < 0:
        return PASS
    if (state.phase == BID or state.has_loners) and _extra_losers(state, hand, strain) <= 0:
        return call_of(strain, 1, state.tricks if state.phase == BID else 0)
    tricks += boldness
    if tricks < _needed(state) and not is_stuck(state):
        return PASS
    if state.phase != BID:
        return call_of(strain, 0, 0)
    least = least_bid(state)
    if least > state.tricks or _raises_partner_for_nothing(state, strain):
        return PASS
    # Every trick scores whatever was bid, so a high bid serves only to shut the opponents out.
    number = least if state.seat == state.dealer else int(tricks - state.caution)
    return call_of(strain, 0, min(max(number, least), state.tricks))


@portable
def doubt(state: State, hand: int, action: int) -> float:
    """The tricks by which this hand is too weak for the action, or too strong. Below 0 it fits."""
    strain, best = _best_strain(state, hand)
    if action == PASS:
        return best - _needed(state)
    strain = strain_of(action)
    if not strains_allowed(state, hand) >> strain & 1:
        return float(state.tricks)
    tricks = _worth_now(state, hand, strain)
    short = -1.0 if is_stuck(state) else _needed(state) - tricks
    if is_alone(action):
        short = max(short, _PER_LOSER * _extra_losers(state, hand, strain))
    elif state.phase == BID and tricks_of(action) > least_bid(state):
        short = max(short, tricks_of(action) + state.caution - tricks)
    return short if tricks == best else max(short, 0.0) + best - tricks


def is_plausible(state: State, action: int) -> bool:
    """Whether a player of another mind might say this."""
    if action == PASS or state.phase == DECLARE:
        return True
    hand, strain = state.hands[state.seat], strain_of(action)
    if is_alone(action):
        return _extra_losers(state, hand, strain) <= 2
    if state.phase != BID:
        return True
    if state.seat != state.dealer:
        return tricks_of(action) <= _worth_now(state, hand, strain) + 1.5
    return tricks_of(action) == least_bid(state) and not _raises_partner_for_nothing(state, strain)


@portable
def _best_strain(state: State, hand: int) -> tuple[int, float]:
    """And its worth. The strain is -1 if this hand may name none."""
    allowed, best, most = strains_allowed(state, hand), -1, -1.0
    for strain in range(LOW + 1):
        if allowed >> strain & 1:
            tricks = _worth_now(state, hand, strain)
            if tricks > most:
                best, most = strain, tricks
    return best, most


@portable
def _needed(state: State) -> float:
    """What a hand must be worth to say anything but pass."""
    if state.phase != BID:
        return state.tricks // 2 + 1 + state.caution
    return least_bid(state) + state.caution + _TO_OUTBID_A_PARTNER * _partner_has_bid(state)


@portable
def _partner_has_bid(state: State) -> bool:
    """And holds the highest bid."""
    return state.maker != NOBODY and (state.maker - state.seat) % state.sides == 0


@portable
def _raises_partner_for_nothing(state: State, strain: int) -> bool:
    """The dealer speaks last, and so has nobody to shut out."""
    return (
        state.seat == state.dealer and _partner_has_bid(state) and strain == strain_of(state.call)
    )


@portable
def _worth_now(state: State, hand: int, strain: int) -> float:
    """It minds who gets the upcard."""
    tricks = worth(state, _after_pickup(state, hand, strain), strain)
    if state.phase != ORDER or state.seat == state.dealer:
        return tricks
    upcard = worth_as_trumps(state, arranged(state.upcard, strain, state.copies))
    return tricks + upcard * (0.7 if (state.dealer - state.seat) % state.sides == 0 else -0.4)


@portable
def _extra_losers(state: State, hand: int, strain: int) -> int:
    """A moon is lost with one trick. A loner who loses one still scores."""
    allowed = 0 if state.phase == BID else 1
    return losers(state, _after_pickup(state, hand, strain), strain) - allowed


@portable
def _after_pickup(state: State, hand: int, strain: int) -> int:
    if state.phase != ORDER or state.seat != state.dealer or hand & state.upcard:
        return hand
    hand |= state.upcard
    discard = card_to_discard(
        arranged(hand, strain, state.copies), arranged(state.live, strain, state.copies)
    )
    card = 1
    while not (card & hand and arranged(card, strain, state.copies) == discard):
        card <<= 1
    return hand & ~card
