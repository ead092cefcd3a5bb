"""Why one choice beats another, in words. Each sentence is used only when its facts hold."""

from euchre_server.bots import Position
from euchre_server.bots.counting import Count
from euchre_server.bots.reasons import explain
from euchre_server.engine import Action, Card, Verb
from euchre_server.engine.actions import PASS
from euchre_server.engine.ranking import beats


def why_better(position: Position, chosen: Action, better: Action) -> str:
    fault = _bid_fault(position, chosen, better) or _card_fault(position, chosen, better)
    return f"Better to {spoken(better)}. {fault or explain(position, better).reason}"


def spoken(action: Action) -> str:
    alone = " alone" if action.alone else ""
    match action.verb:
        case Verb.PLAY | Verb.DISCARD | Verb.GIVE if action.cards:
            return f"{action.verb} the {action.card.spoken}"
        case Verb.ORDER:
            return f"order it up{alone}"
        case Verb.CALL:
            return f"call {action.suit.plural if action.suit else 'no trump'}{alone}"
        case Verb.ALONE:
            return "go alone"
        case Verb.SWAP:
            return "go under"
    return str(action.verb)


def _bid_fault(position: Position, chosen: Action, better: Action) -> str | None:
    if chosen.alone and better == chosen._replace(alone=False):
        if position.wins_game(2):
            return "Two points win the game, so going alone adds only risk."
        return "Alone, this hand takes every trick too seldom to do without its partner."
    if better == PASS and chosen.verb in (Verb.ORDER, Verb.CALL):
        return f"The call is worth less than defending. {explain(position, PASS).reason}"
    return None


def _card_fault(position: Position, chosen: Action, better: Action) -> str | None:
    if chosen.verb is not Verb.PLAY:
        return None
    count = Count(position.observation)
    if explain(position, chosen).reason == explain(position, better).reason:
        return _same_idea(count, chosen.card, better.card)
    if not position.board.trick:
        return None
    winning = count.winning.card
    if count.takes_lead(better.card):
        return None
    if count.partner_is_winning and count.takes_lead(chosen.card):
        spent = "trump" if count.is_trump(chosen.card) else "high card"
        return f"Your partner's {winning.spoken} was winning, so this spends a {spent} on it."
    return None


def _same_idea(count: Count, chosen: Card, better: Card) -> str:
    """Both cards serve one purpose, so what differs is how well, or what stays in the hand."""
    if count.board.trick and not count.takes_lead(chosen) and not count.takes_lead(better):
        return f"Neither card takes the trick, and the {chosen.spoken} is worth more later."
    if count.suit(chosen) == count.suit(better) and beats(better, chosen, count.trump):
        return f"The {chosen.spoken} is too easy to beat."
    return f"The {chosen.spoken} is the more useful card to keep."
