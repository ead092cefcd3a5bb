"""Reasons to part with a card."""

from euchre_server.bots.counting import Count
from euchre_server.bots.position import Position
from euchre_server.bots.reasons.holdings import holding, in_suit, trumps
from euchre_server.engine import Card
from euchre_server.engine.ranking import beats, suit_of


def discarding(position: Position, card: Card) -> str:
    trump = position.board.trump
    suit = suit_of(card, trump)
    rest = tuple(other for other in position.hand if other != card)
    if suit and suit != trump and trumps(rest, trump) and not in_suit(rest, suit, trump):
        return f"This leaves you with no {suit.plural}, so you can trump them."
    return f"This keeps {holding(rest, trump, position.board.rules)}."


def giving(position: Position, card: Card) -> str:
    trump = position.board.trump
    if suit_of(card, trump) != trump:
        return f"Your partner plays alone, and may use your {card.spoken}."
    if any(beats(other, card, trump) for other in position.hand):
        return "Give your partner one more trump."
    return "Give your partner your best trump."


def leading(position: Position, count: Count, card: Card) -> str:
    suit = count.suit(card)
    assert suit is not None
    if count.is_trump(card):
        return _leading_trump(position, count, card)
    if count.is_boss(card):
        return f"No {count.stronger} {suit.singular} is out, so cash this one."
    length = len(in_suit(position.hand, suit, count.trump))
    if count.trump is None:
        if length > 2:
            return f"You hold several {suit.plural}, and the last of them may win tricks."
        return f"Nobody can trump in this deal, so try a {suit.singular}."
    if any(count.voids[ally] & {suit, count.trump} == {suit} for ally in count.allies):
        return f"{count.ally.capitalize()} has no {suit.plural}, and may be able to trump."
    if not any(map(count.is_trump, position.hand)):
        return f"You have no trump to lead, so try a {suit.singular}."
    if length == 1:
        return f"Lead your only {suit.singular}, so that you can trump the next one."
    return "Lead a side suit, and keep your trump for later."


def _leading_trump(position: Position, count: Count, card: Card) -> str:
    has_one_opponent = len(count.opponents_to_play) == 1
    if not count.opponents_may_trump:
        who = "opponent has" if has_one_opponent else "opponents have"
        return f"Your {who} no trumps left, so they cannot beat this."
    if count.is_boss(card):
        return "No higher trump is out, so this wins the trick."
    if all(map(count.is_trump, position.hand)):
        return "You hold only trumps, so lead one."
    if not count.is_making:
        who = "maker spend one" if has_one_opponent else "makers spend theirs"
        return f"Lead trump to make the {who}."
    who = "Your side" if count.allies else "You"
    whose = "defender's" if has_one_opponent else "defenders'"
    return f"{who} chose trump, so lead it to draw out the {whose} trumps."


def following(position: Position, count: Count, card: Card) -> str:
    options, best = [action.card for action in position.legal], count.winning.card.spoken
    if not count.takes_lead(card):
        if count.partner_is_winning:
            return f"{count.ally.capitalize()} is winning the trick, so leave it to them."
        if any(map(count.takes_lead, options)):
            return "Hold back, and keep your stronger card for a later trick."
        return f"You cannot beat the {best}, so let this card go."
    if count.partner_is_winning:
        if all(map(count.takes_lead, options)):
            return f"Every card that you may play beats {count.ally}'s."
        if count.opponents_to_play:
            return "An opponent has yet to play, so make the trick harder to take."
        whose = "your side's" if position.partners else "the defenders'"
        return f"The trick is {whose} either way, and this can give you the lead."
    led = count.suit(count.board.trick[0].card)
    if led is not None and count.suit(card) != led:
        verb = "overtrump" if count.is_trump(count.winning.card) else "trump"
        return f"You have no {led.plural}, so {verb} the {best}."
    if not count.opponents_to_play:
        return f"This beats the {best}, and no opponent is left to play."
    if led is not None and count.is_boss(card):
        return f"No {count.stronger} {led.singular} is out, so play to win the trick."
    return f"Beat the {best}, so that the trick does not go cheaply."
