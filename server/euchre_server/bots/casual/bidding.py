"""How `casual` bids and discards.

It counts points. With five cards it calls on 18: three trumps, or two high ones and a side ace.
"""

from functools import cache

from euchre_server.bots.casual.play import by_worth
from euchre_server.bots.position import Position
from euchre_server.engine import JOKER, Action, Card, Phase, Suit, Verb
from euchre_server.engine.actions import ALONE, PASS
from euchre_server.engine.cards import Hand
from euchre_server.engine.ranking import left_bower, right_bower, strength, suit_of
from euchre_server.engine.seats import partner_of

# By the size of the hand.
_POINTS_TO_CALL = {5: 18, 7: 25}
_POINTS_TO_GO_ALONE = {5: 27, 7: 38}


def bid(position: Position) -> Action:
    calls = [action for action in position.legal if action.verb in (Verb.ORDER, Verb.CALL)]
    worthwhile = [call for call in calls if _is_worthwhile(position, call)]
    if worthwhile:
        return max(worthwhile, key=lambda call: (_call_points(position, call), call.alone))
    if PASS not in position.legal:
        together = [call for call in calls if not call.alone]
        return max(together, key=lambda call: _call_points(position, call))
    # A farmer's hand that is too weak to call can only gain from new cards.
    claims = [action for action in position.legal if action.verb in (Verb.REDEAL, Verb.SWAP)]
    return claims[0] if claims else PASS


def declare(position: Position) -> Action:
    """After calling blind on the joker."""
    strong = _is_loner(position, position.hand, position.board.trump)
    return ALONE if strong and not position.wins_game(2) else PASS


def defend(position: Position) -> Action:
    """Alone only with a hand that could have gone alone as maker, and only for more points."""
    board = position.board
    anyway = board.rules.loner_euchred_points
    gains = anyway < 4 and not position.wins_game(anyway)
    return ALONE if gains and _is_loner(position, position.hand, board.trump) else PASS


def card_to_discard(hand: Hand, trump: Suit | None) -> Card:
    """A side suit's only card, which makes a void, unless it is an ace. Otherwise the lowest."""
    suits = [suit_of(card, trump) for card in hand]
    singletons = [
        card
        for card, suit in zip(hand, suits, strict=True)
        if suit != trump and suits.count(suit) == 1 and card.rank != "A"
    ]
    return min(singletons if singletons and trump in suits else hand, key=by_worth(trump))


def _is_worthwhile(position: Position, call: Action) -> bool:
    if not call.alone:
        return _call_points(position, call) >= _POINTS_TO_CALL[position.board.rules.hand_size]
    if position.wins_game(2) and Action(call.verb, suit=call.suit) in position.legal:
        return False
    trump = _trump(position, call)
    return _is_loner(position, _hand_after(position, call), trump)


def _is_loner(position: Position, hand: Hand, trump: Suit | None) -> bool:
    board = position.board
    if _points(hand, trump) < _POINTS_TO_GO_ALONE[board.rules.hand_size]:
        return False
    if trump is None:
        return True
    trumps = [card for card in board.rules.pack if suit_of(card, trump) == trump]
    if board.phase is Phase.CALL and board.turned_up in trumps:
        trumps.remove(board.turned_up)
    return max(trumps, key=by_worth(trump)) in hand


def _trump(position: Position, call: Action) -> Suit | None:
    return position.board.turned_up.suit if call.verb is Verb.ORDER else call.suit


def _hand_after(position: Position, call: Action) -> Hand:
    board = position.board
    if call.verb is not Verb.ORDER or position.seat != board.dealer:
        return position.hand
    hand = (*position.hand, board.turned_up)
    discard = card_to_discard(hand, board.turned_up.suit)
    return tuple(card for card in hand if card != discard)


def _call_points(position: Position, call: Action) -> int:
    board = position.board
    points = _points(_hand_after(position, call), _trump(position, call))
    if call.verb is not Verb.ORDER or position.seat == board.dealer:
        return points
    is_bower = board.turned_up.rank == "J"
    if position.seat == partner_of(board.dealer):
        return points + (4 if is_bower else 2)
    return points - (4 if is_bower else 1)


def _points(hand: Hand, trump: Suit | None) -> int:
    if trump is None:
        return sum(_no_trump_points(card, hand) for card in hand)
    return sum(_card_points(card, trump) for card in hand)


@cache
def _card_points(card: Card, trump: Suit) -> int:
    if suit_of(card, trump) != trump:
        return 2 if card.rank == "A" else 0
    if card in (JOKER, right_bower(trump)):
        return 9
    if card == left_bower(trump) or card.rank == "A":
        return 8
    return 7 if card.rank == "K" else 6


def _no_trump_points(card: Card, hand: Hand) -> int:
    """A card counts when the hand also holds every higher card of its suit."""
    above = strength(Card.parse(f"A{card.suit}"), None) - strength(card, None)
    held = [other for other in hand if other.suit == card.suit]
    held_above = sum(strength(other, None) > strength(card, None) for other in held)
    return 6 if held_above == above else 0
