"""`casual`: the habits of a sensible club player, in plain Python.

It is also the yardstick that the other levels are measured against, so it must never get weaker.
"""

from random import Random

from euchre_server.bots.casual import bidding, play
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Phase, Verb
from euchre_server.engine.actions import PLAY


def choose(position: Position, random: Random) -> Action:
    if len(position.legal) == 1:
        return position.legal[0]
    trump = position.board.trump
    match position.board.phase:
        case Phase.PLAY:
            return PLAY[play.card_to_play(position)]
        case Phase.DISCARD:
            return Action(Verb.DISCARD, (bidding.card_to_discard(position.hand, trump),))
        case Phase.GIVE:
            return Action(Verb.GIVE, (max(position.hand, key=play.by_worth(trump)),))
        case Phase.BLIND_CALL:
            return random.choice(position.legal)
        case Phase.DECLARE:
            return bidding.declare(position)
        case Phase.DEFEND:
            return bidding.defend(position)
        case _:
            return bidding.bid(position)
