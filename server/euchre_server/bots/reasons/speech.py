"""Names an action in the words of the page's buttons."""

from euchre_sentences import Sentence
from euchre_server.engine import Action, Board, Phase, Verb


def spoken(action: Action, board: Board) -> Sentence:
    """Returns a phrase such as "pick it up alone", for the seat that is to act on `board`."""
    return Sentence("action-words", **arguments_for(action, board))


def arguments_for(action: Action, board: Board) -> dict[str, str | int]:
    """Returns the arguments of action-words, which every message that quotes it needs too."""
    alone = "-alone" if action.alone else ""
    trump = action.suit or ("low" if action.low else "nt")
    match action.verb:
        case Verb.PLAY | Verb.DISCARD | Verb.GIVE | Verb.SWAP:
            if not action.cards:
                return {"action": f"{action.verb}-unknown"}
            return {"action": action.verb, "card": " ".join(action.cards)}
        case Verb.ORDER if board.to_act == board.dealer:
            return {"action": f"pick-up{alone}"}
        case Verb.CALL:
            return {"action": f"call{alone}", "trump": trump}
        case Verb.BID if action.tricks is not None:
            return {"action": "bid", "trump": trump, "count": action.tricks}
        case Verb.BID:
            return {"action": "moon", "trump": trump}
        case Verb.PASS if board.phase in (Phase.DECLARE, Phase.DEFEND):
            return {"action": "with-partner"}
        case Verb.ALONE if board.phase is Phase.DEFEND:
            return {"action": "defend-alone"}
    return {"action": f"{action.verb}{alone}"}
