"""What a hand holds, in words."""

from euchre_server.bots.position import Position
from euchre_server.engine import JOKER, Action, Card, Rules, Suit, Verb
from euchre_server.engine.cards import Hand
from euchre_server.engine.ranking import left_bower, right_bower, suit_of

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def holding_for(position: Position, call: Action) -> str:
    """Such as "in hearts you hold three trumps including the right bower"."""
    board, hand, rules = position.board, position.hand, position.board.rules
    if call.low:
        bottom = rules.pack[0]
        held = sum(card.rank == bottom.rank for card in hand)
        return f"at low you hold {counted(held, bottom.spoken.split()[0])}"
    trump = board.turned_up.suit if call.verb is Verb.ORDER else call.suit
    if call.verb is Verb.ORDER and position.seat == board.dealer:
        return f"with the upcard you hold {holding((*hand, board.turned_up), trump, rules)}"
    named = f"in {trump.plural}" if trump else "at no trump"
    return f"{named} you hold {holding(hand, trump, rules)}"


def holding(hand: Hand, trump: Suit | None, rules: Rules) -> str:
    """Such as "three trumps including both bowers, and one side ace"."""
    aces = sum(card.rank == "A" and card.suit != trump for card in hand)
    if trump is None:
        return counted(aces, "ace")
    words = counted(len(trumps(hand, trump)), "trump")
    if honour := _best_honour(hand, trump, rules):
        words += f" ({honour})" if words == "one trump" else f" including {honour}"
    return f"{words}, and {counted(aces, 'side ace')}" if aces else words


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
