"""Reasons to call, to bid and to pass."""

from euchre_server.bots.position import Position
from euchre_server.bots.reasons.holdings import NUMBERS, counted, holding, holding_for, trumps
from euchre_server.engine import Action, Phase, Suit, Verb
from euchre_server.engine.actions import PASS
from euchre_server.engine.bidding import highest_bid


def calling(position: Position, call: Action) -> str:
    board = position.board
    if board.phase is Phase.BLIND_CALL:
        return "You cannot see your hand yet, so one suit is as good as another."
    held = holding_for(position, call)
    if call.alone:
        return f"Go alone: {held}."
    if PASS not in position.legal:
        return f"You must call, and {held}."
    if call.verb is Verb.ORDER and board.dealer in position.partners:
        return f"Your partner gets the upcard, and {held}."
    return f"{held.capitalize()}."


def bidding(position: Position, bid: Action) -> str:
    held, highest = holding_for(position, bid), highest_bid(position.board)
    if bid.alone:
        return f"Shoot the moon: {held}."
    if PASS not in position.legal:
        return f"You must bid, and {held}."
    if highest and highest.seat in position.partners:
        return f"Outbid your partner: {held}."
    is_last, is_least = position.seat == position.board.dealer, bid.tricks == _least_bid(position)
    if is_last and is_least:
        return f"Last to bid, so the least will do: {held}."
    if not is_last and not is_least:
        return f"A high bid is hard to outbid, and {held}."
    return f"{held.capitalize()}."


def passing(position: Position) -> str:
    board, hand = position.board, position.hand
    if board.phase in (Phase.DECLARE, Phase.DEFEND):
        whose = "partner's" if len(position.partners) == 1 else "partners'"
        if position.wins_game(2):
            return f"Two points win the game, so keep your {whose} help."
        return f"Keep your {whose} help: you hold {holding(hand, board.trump, board.rules)}."
    if board.phase is Phase.BID:
        return _not_bidding(position)
    if board.phase is Phase.CALL:
        return f"Wait and defend: {_longest_suit(position)}."
    held = len(trumps(hand, board.turned_up.suit))
    if position.seat == board.dealer:
        return f"Turn it down: with the upcard you would hold {counted(held + 1, 'trump')}."
    if board.dealer not in position.partners:
        return f"You hold {counted(held, 'trump')}, and an order gives the upcard to an opponent."
    if [action.alone for action in position.legal if action.verb is Verb.ORDER] == [True]:
        return f"You could only order alone, and you hold {counted(held, 'trump')}."
    return f"You hold {counted(held, 'trump')}, so leave the choice to your partner."


def _not_bidding(position: Position) -> str:
    highest, least = highest_bid(position.board), _least_bid(position)
    if highest and highest.seat in position.partners:
        return "Your partner has the highest bid, so leave it to them."
    if least is None:
        return "Only a moon is higher, and you would have to win every trick alone."
    return f"You would have to bid {NUMBERS[least]}, and {_longest_suit(position)}."


def _least_bid(position: Position) -> int | None:
    return min((action.tricks for action in position.legal if action.tricks), default=None)


def _longest_suit(position: Position) -> str:
    upcard = position.board.upcard
    suits = [suit for suit in Suit if upcard is None or suit != upcard.suit]
    longest = max(len(trumps(position.hand, suit)) for suit in suits)
    return f"your longest suit would give you {counted(longest, 'trump')}"
