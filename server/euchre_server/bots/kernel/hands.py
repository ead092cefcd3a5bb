"""How a club player sizes up a hand.

They count points. With five cards a call needs 18: three trumps, or two high ones and a side ace.
"""

from euchre_server.bots.kernel.bits import first, size
from euchre_server.bots.kernel.cards import ABOVE, ACES, IN_SUIT, JOKER, NO_TRUMP, cheapest
from euchre_server.bots.kernel.state import ORDER, DealState
from euchre_server.bots.portable import portable

_POINTS_BY_RANK = (9, 8, 8, 7, 6)  # Of a trump, from the right bower down.


@portable
def surplus(state: DealState, trump: int) -> int:
    """The hand's points, less what a call needs."""
    hand, points = hand_after_call(state), -18 if state.hand_size == 5 else -25
    if trump == NO_TRUMP:
        return points + 6 * size(bosses(hand, state.pack & ~hand, trump))
    held = hand & IN_SUIT[trump, trump]
    points += 2 * size(hand & ACES & ~held)
    while held:
        points += _POINTS_BY_RANK[min(size(ABOVE[trump, first(held)] & ~(1 << JOKER)), 4)]
        held &= held - 1
    return points


@portable
def hand_after_call(state: DealState) -> int:
    hand = state.hands[state.seat]
    if state.phase != ORDER or state.seat != state.dealer:
        return hand
    hand |= 1 << state.upcard
    return hand & ~(1 << card_to_discard(hand, state.trump))


@portable
def card_to_discard(hand: int, trump: int) -> int:
    """A side suit's only card, which makes a void, unless it is an ace. Otherwise the lowest."""
    singletons = 0
    for suit in range(4):
        cards = hand & IN_SUIT[trump, suit]
        if suit != trump and size(cards) == 1 and hand & IN_SUIT[trump, trump]:
            singletons |= cards & ~ACES
    return cheapest(singletons or hand, trump)


@portable
def sure_tricks(hand: int, out: int, trump: int) -> int:
    """The hand's trumps that win even if each trump that is `out` beats one where it can."""
    held, sure = hand & IN_SUIT[trump, trump], 0
    while held:
        card = cheapest(held, trump)
        held &= ~(1 << card)
        higher = out & ABOVE[trump, card]
        if higher:
            out &= ~(1 << cheapest(higher, trump))
        else:
            sure += 1
    return sure


@portable
def bosses(cards: int, out: int, trump: int) -> int:
    """Those that no card of their suit that is `out` outranks."""
    found = 0
    while cards:
        if not ABOVE[trump, first(cards)] & out:
            found |= 1 << first(cards)
        cards &= cards - 1
    return found
