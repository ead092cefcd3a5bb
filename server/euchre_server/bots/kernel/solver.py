"""The exact result of a contract when everyone sees every card.

Points depend only on whether the makers take most tricks or all, so it asks those two questions,
each of which ends at the first move that settles it. The stack is explicit because numba cannot
load a recursive function from its cache.
"""

import numpy as np

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.bits import has, size
from euchre_server.bots.kernel.cards import ABOVE, BEATEN_BY, PASS, cheapest, dearest, distinct
from euchre_server.bots.kernel.compiler import Integers, Structs, compiled
from euchre_server.bots.kernel.encoding import DEAL_STATE
from euchre_server.bots.kernel.state import DISCARD, GIVE, PLAY, DealState, trumps

_DEEPEST = 36  # Twenty-eight cards, and the steps before the first lead.
_NO, _YES, _OPEN = range(3)


@compiled
def solve(worlds: Structs, actions: Integers, points: Integers) -> None:
    """Fills in [world, action] the points of the team to act, less the other's, after best play.

    Each action must leave a maker. Anyone who is later asked to play alone declines.
    """
    stack, untried = np.empty(_DEEPEST, DEAL_STATE), np.empty(_DEEPEST, np.int64)
    root = stack[0]
    for world in range(len(worlds)):
        for column, action in enumerate(actions):
            stack[0] = worlds[world]
            referee.apply(root, action)
            tricks = 0
            for target in (root.hand_size // 2 + 1, root.hand_size):
                if not _makers_can_take(target, stack, untried):
                    break
                tricks = target
            sign = 1 if root.maker % 2 == worlds[world].seat % 2 else -1
            points[world, column] = sign * referee.makers_points(root, tricks)


@compiled
def _makers_can_take(target: int, stack: Structs, untried: Integers) -> bool:
    """Searches from `stack[0]`, which it leaves as it was."""
    depth, makers = 0, stack[0].maker % 2
    while True:
        verdict = _verdict(stack[depth], target)
        if verdict == _OPEN:
            untried[depth] = _moves(stack[depth])
        else:
            # Back up to the latest seat that dislikes this verdict and has something else to try.
            depth -= 1
            while depth >= 0 and (
                not untried[depth] or (stack[depth].seat % 2 == makers) == (verdict == _YES)
            ):
                depth -= 1
            if depth < 0:
                return verdict == _YES
        move = _most_promising(stack[depth], untried[depth])
        untried[depth] &= ~(1 << move)
        stack[depth + 1] = stack[depth]
        depth += 1
        referee.apply(stack[depth], move)


@compiled
def _verdict(state: DealState, target: int) -> int:
    if state.trick or state.phase < PLAY:
        return _OPEN
    makers = state.maker % 2
    if state.tricks[makers] + _sure_tricks(state, makers) >= target:
        return _YES
    if state.tricks[1 - makers] + _sure_tricks(state, 1 - makers) > state.hand_size - target:
        return _NO
    return _OPEN


@compiled
def _sure_tricks(state: DealState, team: int) -> int:
    """One hand's trumps that are above all of the opponents' each take a trick."""
    theirs = (_in_play(state, 1 - team) | _in_play(state, 3 - team)) & trumps(state)
    masters = ABOVE[state.trump, dearest(theirs, state.trump)] if theirs else trumps(state)
    return max(size(_in_play(state, team) & masters), size(_in_play(state, team + 2) & masters))


@compiled
def _in_play(state: DealState, seat: int) -> int:
    return 0 if has(state.sitting_out, seat) else state.hands[seat]


@compiled
def _moves(state: DealState) -> int:
    if state.phase < DISCARD:
        return 1 << PASS
    held = state.hands[0] | state.hands[1] | state.hands[2] | state.hands[3]
    rivals = held & ~state.hands[state.seat] | state.trick
    return distinct(referee.legal(state), rivals, state.trump)


@compiled
def _most_promising(state: DealState, moves: int) -> int:
    if state.phase < DISCARD:
        return PASS
    if state.phase == GIVE or (state.phase == PLAY and not state.trick):
        return dearest(moves, state.trump)
    if state.trick and state.winner != state.seat ^ 2:
        moves = moves & BEATEN_BY[state.trump, state.best_card] or moves
    return cheapest(moves, state.trump)
