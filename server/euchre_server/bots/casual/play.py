"""How `casual` plays its cards."""

from collections.abc import Callable

from euchre_server.bots.counting import Count
from euchre_server.bots.position import Position
from euchre_server.engine import Card, Suit
from euchre_server.engine.ranking import strength, suit_of


def by_worth(trump: Suit | None) -> Callable[[Card], tuple[bool, int, Card]]:
    """A sort key: any trump is worth more than any other card."""
    return lambda card: (suit_of(card, trump) == trump, strength(card, trump), card)


def card_to_play(position: Position) -> Card:
    count = Count(position.observation)
    cards = sorted((action.card for action in position.legal), key=by_worth(count.trump))
    return _follow(count, cards) if position.board.trick else _lead(count, cards)


def _lead(count: Count, cards: list[Card]) -> Card:
    trumps = [card for card in cards if count.is_trump(card)]
    side = [card for card in cards if not count.is_trump(card)]
    if not side:
        return trumps[-1]
    if trumps and count.is_making and (trump := _trump_to_lead(count, trumps)):
        return trump
    if bosses := [card for card in side if count.is_boss(card)]:
        return bosses[-1]
    return side[-1] if count.is_making and count.board.sitting_out else side[0]


def _trump_to_lead(count: Count, trumps: list[Card]) -> Card | None:
    """The makers draw trumps, but keep their last small one to ruff with."""
    board = count.board
    if not count.opponents_may_trump:
        # A loner who has won every trick leads trumps, so that a defender may discard a winner.
        unbeaten = all(trick.winner == count.seat for trick in board.tricks)
        return trumps[-1] if board.sitting_out and unbeaten else None
    if count.is_boss(trumps[-1]):
        return trumps[-1]
    if any(count.is_trump(trick.plays[0].card) for trick in board.tricks):
        return trumps[0] if len(trumps) > 2 else None
    if board.contract is not None and board.contract.maker != count.seat:
        return trumps[-1]
    return trumps[0] if len(trumps) > 1 else None


def _follow(count: Count, cards: list[Card]) -> Card:
    winners = [card for card in cards if count.takes_lead(card)]
    if not winners or (count.partner_is_winning and _partner_can_hold(count)):
        return _throw(count, cards)
    is_ruff = count.suit(winners[0]) != count.suit(count.board.trick[0].card)
    if is_ruff or not count.opponents_to_play:
        return winners[0]
    if bosses := [card for card in winners if count.is_boss(card)]:
        return bosses[0]
    second_of_four = len(count.board.trick) == 1 and not count.board.sitting_out
    return cards[0] if second_of_four or count.partner_is_winning else winners[-1]


def _partner_can_hold(count: Count) -> bool:
    card = count.winning.card
    return not count.opponents_to_play or count.is_trump(card) or count.is_boss(card)


def _throw(count: Count, cards: list[Card]) -> Card:
    """The lowest card, but a side suit's winner is kept while there is anything else to throw."""
    side = [card for card in cards if not count.is_trump(card)]
    return next((card for card in side if not count.is_boss(card)), cards[0])
