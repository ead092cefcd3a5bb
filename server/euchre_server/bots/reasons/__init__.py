"""Says why an action makes sense, in one sentence.

A net or a search has no reasons to give, so no bot is asked for its own. Each sentence here states
facts that the seat can check, and is used only when they hold, whichever level chose the action.
"""

from euchre_server.bots.counting import Count
from euchre_server.bots.position import Choice, Position
from euchre_server.bots.reasons import auction, play
from euchre_server.bots.reasons.holdings import holding, holding_for
from euchre_server.engine import Action, Verb

__all__ = ["explain", "holding_for"]


def explain(position: Position, action: Action) -> Choice:
    return Choice(action, _reason(position, action))


def _reason(position: Position, action: Action) -> str:
    if len(position.legal) == 1:
        return f"It is your only legal {'card' if action.cards else 'choice'}."
    board = position.board
    match action.verb:
        case Verb.PLAY:
            why = play.following if board.trick else play.leading
            return why(position, Count(position.observation), action.card)
        case Verb.ORDER | Verb.CALL:
            return auction.calling(position, action)
        case Verb.BID:
            return auction.bidding(position, action)
        case Verb.PASS:
            return auction.passing(position)
        case Verb.ALONE:
            return f"Play alone: you hold {holding(position.hand, board.trump, board.rules)}."
        case Verb.DISCARD:
            return play.discarding(position, action.card)
        case Verb.GIVE:
            return play.giving(position, action.card)
        case Verb.SWAP:
            return "Trade three low cards for the three hidden in the kitty."
        case Verb.REDEAL:
            return "You hold nothing above a ten, so ask for new cards."
