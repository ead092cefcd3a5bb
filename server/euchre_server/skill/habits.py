"""Names the way in which a choice differs from a better one."""

from euchre_protocol.skill import Habit
from euchre_server.bots import Position
from euchre_server.engine import Action, Card, Phase, Verb
from euchre_server.engine.ranking import beats, suit_of, winning_card


def habit_of(position: Position, made: Action, better: Action) -> Habit:
    phase = position.board.phase
    if phase is Phase.PLAY:
        name = _following if position.board.trick else _leading
        return name(position, made.card, better.card)
    if made.cards and better.cards:  # Each is a discard, a gift or a swap.
        return "discards_wrong_card"
    if phase in (Phase.DECLARE, Phase.DEFEND):
        return "alone_too_often" if made.verb is Verb.ALONE else "alone_too_seldom"
    if made._replace(alone=better.alone) == better:
        return "alone_too_often" if made.alone else "alone_too_seldom"
    # A farmer's swap or redeal is the alternative to a pass, as an order is.
    is_timid = made.verb is Verb.PASS or better.verb is Verb.ORDER
    if phase is Phase.ORDER:
        return "orders_too_seldom" if is_timid else "orders_too_often"
    if made.verb is better.verb:
        return "calls_wrong_suit"
    return "calls_too_seldom" if is_timid else "calls_too_often"


def _leading(position: Position, made: Card, better: Card) -> Habit:
    trump = position.board.trump
    led_trump, should_have = (suit_of(card, trump) == trump for card in (made, better))
    if led_trump == should_have:
        return "leads_wrong_card"
    return "leads_trump_too_often" if led_trump else "leads_trump_too_seldom"


def _following(position: Position, made: Card, better: Card) -> Habit:
    board = position.board
    winning = winning_card([play.card for play in board.trick], board.trump)
    took_lead, should_have = (beats(card, winning, board.trump) for card in (made, better))
    if took_lead == should_have:
        return "follows_with_wrong_card"
    return "takes_too_often" if took_lead else "takes_too_seldom"
