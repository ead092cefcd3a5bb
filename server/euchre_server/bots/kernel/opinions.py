"""What the net and a club player make of each action, before any search."""

import numpy as np

from euchre_server.bots.kernel.bits import first, has
from euchre_server.bots.kernel.cards import ACTIONS
from euchre_server.bots.kernel.compiler import Doubles, Structs, compiled
from euchre_server.bots.kernel.etiquette import odd_moves
from euchre_server.bots.kernel.habits import habit
from euchre_server.bots.kernel.net import THOUGHT, evaluate
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.state import DealState

NO_OPTION = -1e9
# In points: how far behind a move starts if it is odd, and if it is merely not the habit.
_IF_ODD, _IF_UNUSUAL = 0.06, 0.005


@compiled
def opinions(state: DealState, policy: Structs) -> tuple[Doubles, Doubles]:
    """By action: the net's value in points or else `NO_OPTION`, and its handicap."""
    values, handicaps = np.full(ACTIONS, NO_OPTION), np.zeros(ACTIONS)
    actions, thoughts = options(state), np.empty(1, THOUGHT)
    evaluate(state, actions, policy, thoughts[0])
    odd, usual = odd_moves(state, actions), habit(state, 0)
    while actions:
        action = first(actions)
        actions &= actions - 1
        values[action] = thoughts[0].values[action]
        handicaps[action] = _IF_ODD if has(odd, action) else _IF_UNUSUAL * (action != usual)
    return values, handicaps
