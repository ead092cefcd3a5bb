"""What an action is worth with every hand face up. For looking back, never for play."""

import numpy as np

from euchre_server.bots.kernel.cards import mask_of
from euchre_server.bots.kernel.compiler import Structs
from euchre_server.bots.kernel.encoding import NOW, encode, encode_action
from euchre_server.bots.kernel.solver import solve
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Deal, Verb, observe


def open_hand_points(deal: Deal) -> dict[Action, int]:
    """For each legal action that leaves a maker: the acting team's points, less the other's."""
    actions = [
        action
        for action in deal.legal_actions()
        if deal.board.contract is not None or action.verb in (Verb.ORDER, Verb.CALL)
    ]
    numbers = np.array(
        [encode_action(action, deal.board.turned_up) for action in actions], np.int64
    )
    points = np.empty((1, len(actions)), np.int64)
    solve(open_state(deal), numbers, points)
    return dict(zip(actions, points[0].tolist(), strict=True))


def open_state(deal: Deal) -> Structs:
    """An array of one `DealState`, with every hand filled in."""
    states = encode(Position(observe(deal, deal.to_act), (0, 0))).states[NOW:]
    states["hands"] = [mask_of(hand) for hand in deal.hands]
    states["kitty"] = mask_of(card for card in deal.kitty if card != deal.board.turned_up)
    return states
