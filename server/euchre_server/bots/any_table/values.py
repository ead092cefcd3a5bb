"""What a club player reckons that a hand is worth, in tricks for their side."""

from typing import NamedTuple

from euchre_server.bots.any_table.cards import (
    NO_TRUMP,
    TRUMPS,
    arranged,
    bowers,
    highest,
    not_below,
    printed,
    tops,
)
from euchre_server.bots.any_table.state import State
from euchre_server.bots.portable import portable


class Values(NamedTuple):
    """Fitted to how these habits play, by `python -m tests.bots.fit_values`."""

    trump_base: float
    per_trump: float
    per_bower: float
    per_side_winner: float
    no_trump_base: float
    per_winner: float
    per_honour: float  # With no trump: a card of one of the two strongest ranks.
    caution: float  # Not fitted: the tricks to spare that a call or a bid must have.


# By players, and cards in a hand.
VALUES = {
    (2, 5): Values(1.77, 0.51, 0.49, 0.35, 1.4, 0.13, 0.59, 0.0),
    (3, 5): Values(-0.31, 0.85, 0.7, 0.47, 1.29, 0.27, 0.21, 0.0),
    (6, 5): Values(1.67, 0.59, 0.1, 0.09, 2.57, 0.1, 0.1, 0.0),
    (4, 6): Values(0.6, 0.81, 0.59, 0.43, 2.42, 0.48, 0.12, 0.2),
    (4, 7): Values(2.63, 0.41, 0.64, 0.21, 3.19, 0.42, 0.07, 0.2),
    (4, 8): Values(1.7, 0.71, 0.56, 0.36, 3.39, 0.4, 0.17, 0.2),
    (4, 12): Values(2.4, 0.64, 0.76, 0.35, 4.27, 0.53, 0.15, 0.3),
    (6, 8): Values(1.65, 0.64, 0.42, 0.32, 4.83, 0.4, -0.14, 0.3),
}


@portable
def worth(state: State, hand: int, strain: int) -> float:
    """Of printed cards, if their holder makes this strain."""
    hand = arranged(hand, strain, state.copies)
    rivals = arranged(state.live, strain, state.copies) & ~hand
    winners = honours = 0
    for suit in range(4):
        held, out = hand & printed(suit), rivals & printed(suit)
        if strain < NO_TRUMP:
            winners += tops(held, out, state.copies).bit_count()
        elif held:
            winners += _winners(state, held, out)
            second = highest(held | out) >> state.copies
            honours += (held & not_below(second, state.copies)).bit_count()
    if strain >= NO_TRUMP:
        return state.no_trump_base + state.per_winner * winners + state.per_honour * honours
    return state.trump_base + worth_as_trumps(state, hand) + state.per_side_winner * winners


@portable
def worth_as_trumps(state: State, cards: int) -> float:
    """Of arranged cards."""
    trumps, high = (cards & TRUMPS).bit_count(), bowers(cards, state.copies).bit_count()
    return state.per_trump * trumps + state.per_bower * high


@portable
def losers(state: State, hand: int, strain: int) -> int:
    """Of printed cards: those that may lose a trick when they are played out from the top."""
    hand = arranged(hand, strain, state.copies)
    rivals = arranged(state.live, strain, state.copies) & ~hand
    winners = _winners(state, hand & TRUMPS, rivals & TRUMPS)
    if strain < NO_TRUMP and not _exhausts(state, winners, rivals & TRUMPS):
        return state.tricks - winners  # An opponent may be left with a trump for any side card.
    for suit in range(4):
        winners += _winners(state, hand & printed(suit), rivals & printed(suit))
    return state.tricks - winners


@portable
def _winners(state: State, held: int, out: int) -> int:
    """In one suit. Its small cards count too, if the top ones should draw all that are out."""
    top = tops(held, out, state.copies).bit_count()
    return held.bit_count() if _exhausts(state, top, out) else top


@portable
def _exhausts(state: State, leads: int, out: int) -> bool:
    """Whether this many leads draw a rival's cards, if it holds half as many again as its share."""
    return 2 * leads * (state.live.bit_count() - state.tricks) >= 3 * out.bit_count() * state.tricks
