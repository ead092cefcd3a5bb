"""Cards and actions as numbers below 64, so that any set of them is one integer.

A card is `8 * suit + rank`, and the joker is 32. As an action, a card means playing, discarding or
giving it, whichever the phase asks for. The ranking tables are filled in from the engine.
"""

from collections.abc import Iterable

from euchre_server.bots.kernel.bits import first
from euchre_server.bots.portable import Table, portable
from euchre_server.engine import Card, Suit
from euchre_server.engine.cards import ALL_CARDS
from euchre_server.engine.ranking import beats, strength, suit_of

CARDS = len(ALL_CARDS)
JOKER = 32
TRUMPS = (*Suit, None)
NO_TRUMP = 4

CALL = 33  # Plus the trump. An order is a call of the upcard's suit.
CALL_ALONE = 38  # Plus the trump.
PASS, ALONE, REDEAL, SWAP = range(43, 47)
UNSEEN = 47  # In a history: a card that moved face down.
ACTIONS = 48

NUMBER = {card: number for number, card in enumerate(ALL_CARDS)}


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


EVERY_CARD = mask_of(ALL_CARDS)
ACES = mask_of(card for card in ALL_CARDS if card.rank == "A")
FARMERS_CARDS = mask_of(card for card in ALL_CARDS if card.rank in "789T")
PRINTED = tuple(mask_of(card for card in ALL_CARDS if card.suit == suit) for suit in Suit)

# [trump, card]: the suit that it belongs to in play.
SUIT_OF = Table((TRUMPS.index(suit_of(card, t)) for card in ALL_CARDS) for t in TRUMPS)
# [trump, suit]: its cards in play. So [trump, trump] is the trumps.
IN_SUIT = Table(
    (mask_of(c for c in ALL_CARDS if suit_of(c, t) == suit) for suit in TRUMPS) for t in TRUMPS
)
# [trump, card]: the cards that take a trick from it.
BEATEN_BY = Table(
    (mask_of(c for c in ALL_CARDS if beats(c, best, t)) for best in ALL_CARDS) for t in TRUMPS
)
# [trump, card]: the higher cards of its own suit.
ABOVE = Table(
    (BEATEN_BY[t, card] & IN_SUIT[t, SUIT_OF[t, card]] for card in range(CARDS))
    for t in range(len(TRUMPS))
)
# [trump, card]: its rank, with any trump above any other card.
WORTH = Table((strength(c, t) + 16 * (suit_of(c, t) == t) for c in ALL_CARDS) for t in TRUMPS)


@portable
def cheapest(cards: int, trump: int) -> int:
    best = first(cards)
    while cards:
        if WORTH[trump, first(cards)] < WORTH[trump, best]:
            best = first(cards)
        cards &= cards - 1
    return best


@portable
def dearest(cards: int, trump: int) -> int:
    best = first(cards)
    while cards:
        if WORTH[trump, first(cards)] > WORTH[trump, best]:
            best = first(cards)
        cards &= cards - 1
    return best


@portable
def lowest_equal(card: int, hand: int, rivals: int, trump: int) -> int:
    """The lowest card in the hand that does the same job: no rival card ranks between the two."""
    outranked_by = ABOVE[trump, card] & rivals
    same_suit = hand & IN_SUIT[trump, SUIT_OF[trump, card]]
    while same_suit:
        other = first(same_suit)
        same_suit &= same_suit - 1
        if (
            ABOVE[trump, other] & rivals == outranked_by
            and WORTH[trump, other] < WORTH[trump, card]
        ):
            card = other
    return card


@portable
def distinct(cards: int, rivals: int, trump: int) -> int:
    """One card from each run of equals."""
    kept, left = 0, cards
    while left:
        kept |= 1 << lowest_equal(first(left), cards, rivals, trump)
        left &= left - 1
    return kept
