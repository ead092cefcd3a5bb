"""An action in the words of the page's buttons."""

from euchre_server.bots.reasons.holdings import NUMBERS
from euchre_server.engine import Action, Board, Phase, Verb


def spoken(action: Action, board: Board) -> str:
    """For the seat that is to act on `board`."""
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
