"""Values actions with every hand face up. Only reviews use this, and never a bot in play."""

from euchre_server.bots.compiling.compiler import structs_of
from euchre_server.bots.game.encoding import encode, encode_action, mask_of
from euchre_server.bots.position import Position
from euchre_server.bots.search.solver import solve
from euchre_server.bots.search.stakes import stakes
from euchre_server.engine import Action, Deal, Verb, observe
from euchre_server.engine.scoring import Score


def hindsight(deal: Deal, score: Score) -> dict[Action, float]:
    """Returns each legal action's points, counting none beyond what wins the game.

    The solver values calls and cards. A pass is worth the best that the next seat can do.
    """
    values, seat = open_hand_points(deal, score), deal.board.steps[0].seat
    for action in deal.legal_actions():
        if action not in values:
            after = deal.apply(action)
            best = 0.0 if after.to_act is None else max(hindsight(after, score).values())
            values[action] = best if after.to_act == seat else 0.0 - best
    return values


def open_hand_points(deal: Deal, score: Score = (0, 0)) -> dict[Action, float]:
    """Returns the acting side's margin after each legal action that leaves the deal a maker."""
    actions = [
        action
        for action in deal.legal_actions()
        if deal.board.contract is not None or action.verb in (Verb.ORDER, Verb.CALL)
    ]
    position = Position(observe(deal, deal.to_act), score)
    state = encode(position)
    for seat, hand in enumerate(deal.hands):
        state.hands[seat] = mask_of(hand, 1, state.strain)
    [endings] = solve(structs_of(state), [encode_action(state, action) for action in actions])
    points = stakes(deal.board.rules, score, 0).points[position.side][endings]
    return dict(zip(actions, points.tolist(), strict=True))
