"""What made a choice a mistake, in words. Each sentence is used only when its facts hold."""

from euchre_server.bots import Position
from euchre_server.bots.counting import Count
from euchre_server.bots.reasons import explain, holding_for
from euchre_server.bots.reasons.holdings import NUMBERS
from euchre_server.engine import Action, Board, Card, Phase, Verb
from euchre_server.engine.actions import PASS
from euchre_server.engine.bidding import highest_bid


def why_better(position: Position, chosen: Action, better: Action) -> str:
    fault = _fault(position, chosen, better) or explain(position, better).reason
    return f"Better to {spoken(better, position.board)}. {fault}"


def spoken(action: Action, board: Board) -> str:
    """In the words of the page's buttons, for the seat that is to act on `board`."""
    alone = " alone" if action.alone else ""
    match action.verb:
        case Verb.PLAY | Verb.DISCARD | Verb.GIVE if action.cards:
            return f"{action.verb} the {action.card.spoken}"
        case Verb.ORDER:
            return f"{'pick' if board.steps[0].seat == board.dealer else 'order'} it up{alone}"
        case Verb.CALL:
            return f"call {action.suit.plural if action.suit else 'no trump'}{alone}"
        case Verb.BID:
            named = action.suit.plural if action.suit else "low" if action.low else "no trump"
            if action.tricks is None:
                return f"shoot the moon {'in' if action.suit else 'at'} {named}"
            return f"bid {NUMBERS[action.tricks]} {named}"
        case Verb.PASS if board.phase in (Phase.DECLARE, Phase.DEFEND):
            return "play with partner"
        case Verb.ALONE:
            return "defend alone" if board.phase is Phase.DEFEND else "go alone"
        case Verb.SWAP:
            return "go under"
        case Verb.REDEAL:
            return "ask for a redeal"
    return str(action.verb)


def _fault(position: Position, chosen: Action, better: Action) -> str | None:
    if position.board.phase is Phase.BID:
        return _bid_fault(position, chosen, better)
    if chosen.verb not in (Verb.PLAY, Verb.DISCARD):
        return _call_fault(position, chosen, better)
    count = Count(position.observation)
    if chosen.verb is Verb.DISCARD:
        return _discard_fault(count, chosen.card, better.card)
    fault = _follow_fault if position.board.trick else _lead_fault
    return fault(count, chosen.card, better.card)


def _bid_fault(position: Position, chosen: Action, better: Action) -> str:
    if chosen == PASS:
        return f"Passing gives up a good bid: {holding_for(position, better)}."
    held, highest = holding_for(position, chosen), highest_bid(position.board)
    if better == PASS:
        if highest and highest.seat in position.partners:
            return f"This takes the bid from your partner: {held}."
        return f"The bid is worth less than passing: {held}."
    if (better.suit, better.low) != (chosen.suit, chosen.low):
        return f"It is the weaker bid: {held}, but {holding_for(position, better)}."
    if better.tricks is None:
        return f"A moon scores double, and {held}."
    if chosen.tricks is None:
        return f"A moon needs every trick, with no help: {held}."
    if better.tricks < chosen.tricks:
        return "The makers score every trick that they take, so a higher bid adds risk, not points."
    return f"A low bid is easy to outbid, and {held}."


def _call_fault(position: Position, chosen: Action, better: Action) -> str | None:
    calls = (Verb.ORDER, Verb.CALL)
    if chosen.verb not in calls:
        if chosen == PASS and better.verb in calls:
            return f"Passing gives up a good call: {holding_for(position, better)}."
        return None
    held = holding_for(position, chosen)
    if better == PASS:
        return f"The call is worth less than waiting: {held}."
    if better.verb not in calls:
        return None
    if better.suit != chosen.suit:
        return f"It is the weaker call: {held}, but {holding_for(position, better)}."
    if better.alone:
        return f"With help, winning every trick scores only two, and {held}."
    if position.wins_game(2):
        return "Two points win the game, so going alone adds only risk."
    return f"This hand needs a partner's help: {held}."


def _discard_fault(count: Count, chosen: Card, better: Card) -> str | None:
    if count.is_trump(chosen) and not count.is_trump(better):
        return "This throws away a trump."
    if count.is_boss(chosen) and not count.is_boss(better):
        return f"This throws away the {chosen.spoken}, which no card of its suit can beat."
    return None


def _lead_fault(count: Count, chosen: Card, better: Card) -> str | None:
    if count.is_trump(chosen) and not count.is_trump(better):
        if count.is_making or not count.allies:
            return f"Leading the {chosen.spoken} spends a trump that could win a later trick."
        return "On defence, leading trump spends the defenders' trumps and does the maker's work."
    if count.is_trump(better) and not count.is_trump(chosen) and count.opponents_may_trump:
        return f"Leading the {chosen.spoken} draws no trump, and an opponent may hold one."
    if count.is_boss(better) and not count.is_boss(chosen):
        return f"A card that beats the {chosen.spoken} in its own suit is still out."
    suit = count.suit(chosen)
    if suit == count.suit(better) and count.beats(better, chosen):
        return f"The {chosen.spoken} is too easy to beat."
    lacked = any(suit in count.voids[seat] for seat in count.opponents_to_play)
    if suit and suit != count.trump and lacked and count.opponents_may_trump:
        return f"An opponent has no {suit.plural}, and may trump the {chosen.spoken}."
    return f"The {chosen.spoken} is the more useful card to keep."


def _follow_fault(count: Count, chosen: Card, better: Card) -> str:
    winning, played = count.winning.card.spoken, chosen.spoken
    ally = count.ally
    match count.takes_lead(chosen), count.takes_lead(better):
        case True, False if count.partner_is_winning:
            spent = "trump" if count.is_trump(chosen) else "strong card"
            return f"{ally.capitalize()}'s {winning} was winning, so this spends a {spent} on it."
        case True, False:
            return f"Beating the {winning} spends the {played}, which is worth more later."
        case False, True if count.partner_is_winning and count.opponents_to_play:
            return f"This relies on {ally}'s {winning}, with an opponent still to play."
        case False, True if count.partner_is_winning:
            return f"This leaves {ally} to lead, when you could take the lead yourself."
        case False, True:
            return f"This lets the {winning} stand, though you could beat it."
        case True, True if count.beats(chosen, better):
            return f"A weaker card also beats the {winning}, and saves the {played}."
        case True, True if count.opponents_to_play:
            return f"The {played} is too easy for the next player to beat."
        case True, True:
            return f"The {played} is the more useful card to keep."
    return f"Neither card takes the trick, and the {played} is worth more later."
