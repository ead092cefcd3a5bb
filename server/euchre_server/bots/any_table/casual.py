"""`casual`: the habits as they are, in plain Python."""

from random import Random

from euchre_server.bots.any_table.encoding import decode_action, encode
from euchre_server.bots.any_table.habits import habit
from euchre_server.bots.any_table.options import is_needless_loner
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Phase
from euchre_server.engine.actions import ALONE, PASS


def choose(position: Position, random: Random) -> Action:
    if len(position.legal) == 1 or position.board.phase is Phase.BLIND_CALL:
        return random.choice(position.legal)
    state = encode(position)
    action = decode_action(state, habit(state, 0.0), position.legal)
    if is_needless_loner(position, action):
        return PASS if action == ALONE else action._replace(alone=False)
    return action
