"""Reasons to part with a card."""

from euchre_server.bots.counting import Count
from euchre_server.bots.position import Position
from euchre_server.bots.reasons.claims import Claim, Fact
from euchre_server.bots.reasons.holdings import holding, in_suit, trumps
from euchre_server.engine import Card
from euchre_server.engine.ranking import beats, suit_of


def discarding(position: Position, card: Card) -> Claim:
    board, trump = position.board, position.board.trump
    if position.seat in board.sitting_out:
        return Claim(Fact.SITS_OUT)
    suit = suit_of(card, trump)
    rest = tuple(other for other in position.hand if other != card)
    if suit and suit != trump and trumps(rest, trump) and not in_suit(rest, suit, trump):
        return Claim(Fact.MAKES_A_VOID, suit=suit)
    return Claim(Fact.KEEPS, holding(rest, trump, board.rules))


def giving(position: Position, card: Card) -> Claim:
    trump = position.board.trump
    if suit_of(card, trump) != trump:
        return Claim(Fact.GIVE_SIDE_CARD, card=card)
    is_best = not any(beats(other, card, trump) for other in position.hand)
    return Claim(Fact.GIVE_BEST_TRUMP if is_best else Fact.GIVE_TRUMP)


def leading(position: Position, count: Count, card: Card) -> Claim:
    if count.is_trump(card):
        return Claim(_leading_trump(position, count, card))
    return Claim(_leading_a_side_suit(position, count, card), suit=count.suit(card))


def _leading_a_side_suit(position: Position, count: Count, card: Card) -> Fact:
    suit = count.suit(card)
    length = len(in_suit(position.hand, suit, count.trump))
    if count.is_boss(card):
        return Fact.CASH
    if count.trump is None:
        return Fact.LONG_SUIT if length > 2 else Fact.NO_TRUMP_DEAL
    lacks_only_it = (count.voids[ally] & {suit, count.trump} == {suit} for ally in count.allies)
    if any(lacks_only_it) and any(map(count.is_trump, count.unseen)):
        return Fact.ALLY_MAY_TRUMP
    if not any(map(count.is_trump, position.hand)):
        return Fact.NO_TRUMP_TO_LEAD
    return Fact.LEAD_TO_VOID if length == 1 and len(position.hand) > 2 else Fact.KEEP_TRUMP


def _leading_trump(position: Position, count: Count, card: Card) -> Fact:
    if not count.opponents_may_trump:
        return Fact.OPPONENTS_LACK_TRUMP
    if count.is_boss(card):
        return Fact.TOP_TRUMP
    if all(map(count.is_trump, position.hand)):
        return Fact.ONLY_TRUMPS
    return Fact.DRAW_TRUMP if count.is_making else Fact.MAKERS_SPEND_TRUMP


def following(position: Position, count: Count, card: Card) -> Claim:
    cards, best = [action.card for action in position.legal], count.winning.card
    winners = [*filter(count.takes_lead, cards)]
    if card not in winners:
        if count.partner_is_winning:
            return Claim(Fact.ALLY_IS_WINNING)
        if not winners:
            return Claim(Fact.CANNOT_WIN, card=best)
        weakest = min(winners, key=lambda one: sum(count.beats(one, other) for other in winners))
        return Claim(Fact.HOLD_BACK, card=weakest)
    if count.partner_is_winning:
        if winners == cards:
            return Claim(Fact.MUST_OVERTAKE)
        return Claim(
            Fact.ALLY_MAY_BE_BEATEN if count.may_be_beaten else Fact.TAKE_THE_LEAD, card=best
        )
    led = count.suit(count.board.trick[0].card)
    if count.suit(card) != led:
        return Claim(Fact.OVERRUFF if count.is_trump(best) else Fact.RUFF, suit=led, card=best)
    if not count.opponents_to_play:
        return Claim(Fact.WINS_AS_LAST, card=best)
    return (
        Claim(Fact.TOP_CARD, suit=led)
        if count.is_boss(card)
        else Claim(Fact.NOT_CHEAPLY, card=best)
    )
