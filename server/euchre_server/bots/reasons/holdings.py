"""What a hand holds, as a player would sum it up."""

from typing import NamedTuple

from euchre_server.bots.position import Position
from euchre_server.engine import JOKER, Action, Card, Rules, Suit, Verb
from euchre_server.engine.cards import Hand
from euchre_server.engine.ranking import left_bower, right_bower, suit_of

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


class Holding(NamedTuple):
    trump: Suit | None
    trumps: int = 0
    honour: str | None = None  # The best of the trumps, such as "both bowers".
    aces: int = 0  # Other than of trump.
    lowest: tuple[int, Card] | None = None  # At low: how many it has of this card's rank.
    with_upcard: bool = False

    @property
    def cards(self) -> str:
        """Such as "three trumps including both bowers, and one side ace"."""
        if self.lowest:
            return counted(self.lowest[0], self.lowest[1].spoken.split()[0])
        if self.trump is None:
            return counted(self.aces, "ace")
        words = counted(self.trumps, "trump")
        if self.honour:
            words += f" ({self.honour})" if self.trumps == 1 else f" including {self.honour}"
        return f"{words}, and {counted(self.aces, 'side ace')}" if self.aces else words

    @property
    def clause(self) -> str:
        """Such as "in hearts you hold three trumps"."""
        named = (
            f"in {self.trump.plural}" if self.trump else "at low" if self.lowest else "at no trump"
        )
        return f"{'with the upcard' if self.with_upcard else named} you hold {self.cards}"


def holding_for(position: Position, call: Action) -> Holding:
    board, hand, rules = position.board, position.hand, position.board.rules
    if call.low:
        bottom = rules.pack[0]
        return Holding(None, lowest=(sum(card.rank == bottom.rank for card in hand), bottom))
    if call.verb is not Verb.ORDER:
        return holding(hand, call.suit, rules)
    upcard = board.turned_up
    if position.seat == board.dealer:
        return holding((*hand, upcard), upcard.suit, rules)._replace(with_upcard=True)
    return holding(hand, upcard.suit, rules)


def holding(hand: Hand, trump: Suit | None, rules: Rules) -> Holding:
    aces = sum(card.rank == "A" and card.suit != trump for card in hand)
    if trump is None:
        return Holding(None, aces=aces)
    return Holding(trump, len(trumps(hand, trump)), _best_honour(hand, trump, rules), aces)


def _best_honour(hand: Hand, trump: Suit, rules: Rules) -> str | None:
    right, left = hand.count(right_bower(trump)), hand.count(left_bower(trump))
    has_copies = rules.pack.count(right_bower(trump)) > 1
    if JOKER in hand:
        return "the joker"
    if right + left > 1:
        return counted(right + left, "bower") if has_copies else "both bowers"
    if right or left:
        return f"{'a' if has_copies else 'the'} {'right' if right else 'left'} bower"
    return None


def trumps(hand: Hand, trump: Suit | None) -> list[Card]:
    return in_suit(hand, trump, trump)


def in_suit(hand: Hand, suit: Suit | None, trump: Suit | None) -> list[Card]:
    return [card for card in hand if suit_of(card, trump) == suit]


def counted(number: int, noun: str) -> str:
    return f"{NUMBERS[number]} {noun}{'' if number == 1 else 's'}"
