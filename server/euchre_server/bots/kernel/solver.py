"""The exact result of a contract when everyone sees every card.

Points depend only on whether the makers take most tricks or all, so it asks those two questions,
each of which ends at the first move that settles it. The stack is explicit because numba cannot
load a recursive function from its cache.
"""

import numpy as np

from euchre_server.bots.kernel import referee
from euchre_server.bots.kernel.bits import has, size
from euchre_server.bots.kernel.cards import ABOVE, BEATEN_BY, PASS, cheapest, dearest, distinct
from euchre_server.bots.kernel.compiler import Integers, Records, compiled
from euchre_server.bots.kernel.table import DISCARD, GIVE, PLAY, TABLE, Table, trumps

_DEEPEST = 36  # Twenty-eight cards, and the steps before the first lead.
_NO, _YES, _OPEN = range(3)


@compiled
def solve(worlds: Records, actions: Integers, points: Integers) -> None:
    """Fills in [world, action] the points of the team to act, less the other's, after best play.

    Each action must leave a maker. Anyone who is later asked to play alone declines.
    """
    stack, untried = np.empty(_DEEPEST, TABLE), np.empty(_DEEPEST, np.int64)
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
def _makers_can_take(target: int, stack: Records, untried: Integers) -> bool:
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
def _verdict(table: Table, target: int) -> int:
    if table.trick or table.phase < PLAY:
        return _OPEN
    makers = table.maker % 2
    if table.tricks[makers] + _sure_tricks(table, makers) >= target:
        return _YES
    if table.tricks[1 - makers] + _sure_tricks(table, 1 - makers) > table.hand_size - target:
        return _NO
    return _OPEN


@compiled
def _sure_tricks(table: Table, team: int) -> int:
    """One hand's trumps that are above all of the opponents' each take a trick."""
    theirs = (_in_play(table, 1 - team) | _in_play(table, 3 - team)) & trumps(table)
    masters = ABOVE[table.trump, dearest(theirs, table.trump)] if theirs else trumps(table)
    return max(size(_in_play(table, team) & masters), size(_in_play(table, team + 2) & masters))


@compiled
def _in_play(table: Table, seat: int) -> int:
    return 0 if has(table.sitting_out, seat) else table.hands[seat]


@compiled
def _moves(table: Table) -> int:
    if table.phase < DISCARD:
        return 1 << PASS
    held = table.hands[0] | table.hands[1] | table.hands[2] | table.hands[3]
    rivals = held & ~table.hands[table.seat] | table.trick
    return distinct(referee.legal(table), rivals, table.trump)


@compiled
def _most_promising(table: Table, moves: int) -> int:
    if table.phase < DISCARD:
        return PASS
    if table.phase == GIVE or (table.phase == PLAY and not table.trick):
        return dearest(moves, table.trump)
    if table.trick and table.winner != table.seat ^ 2:
        moves = moves & BEATEN_BY[table.trump, table.best_card] or moves
    return cheapest(moves, table.trump)
