"""A trick in which the recorder missed a card still has to have a winner."""

from collections.abc import Sequence, Set

from euchre_server.engine import Card, Suit
from euchre_server.engine.ranking import beats, strength, suit_of, winning_card
from euchre_server.review.egn.spelling import Pattern, only


def settle_trick(
    trick: Sequence[Pattern], named: Set[Card], trump: Suit | None
) -> list[tuple[Pattern, Card]] | None:
    """Takes an unknown card to lose the trick if it can, since a winner would have been noticed.

    Gives each pattern narrowed to fit, with an example of it; or None if even so the suit led or
    the winner is open. `named` holds the cards that are known to be played in this deal.
    """
    patterns = [pattern if only(pattern) else pattern - named for pattern in trick]
    if not all(patterns) or len(leads := {suit_of(card, trump) for card in patterns[0]}) > 1:
        return None

    def threat(card: Card) -> tuple[bool, bool, int, Card]:
        suit = suit_of(card, trump)
        return (suit == trump, suit in leads, strength(card, trump), card)

    weakest = [min(pattern, key=threat) for pattern in patterns]
    best = winning_card(weakest, trump)
    winner = weakest.index(best)
    if not only(patterns[winner]) and sum(not only(pattern) for pattern in patterns) > 1:
        return None
    narrowed = [
        frozenset(card for card in pattern if place == winner or not beats(card, best, trump))
        for place, pattern in enumerate(patterns)
    ]
    return list(zip(narrowed, weakest, strict=True))
