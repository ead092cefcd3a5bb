"""Trying actions in many likely worlds, and choosing by the results."""

from collections.abc import Sequence
from itertools import compress
from random import Random

import numpy as np
from numpy.typing import NDArray

from euchre_server.bots.any_table import casual
from euchre_server.bots.any_table.chances import deal_swing
from euchre_server.bots.any_table.compiling import structs_of
from euchre_server.bots.any_table.encoding import encode, encode_action
from euchre_server.bots.any_table.options import options
from euchre_server.bots.any_table.rollouts import roll_out
from euchre_server.bots.any_table.stakes import stake
from euchre_server.bots.any_table.worlds import KITTY, evidence_in, likely_worlds
from euchre_server.bots.fates import WE_FALL_SHORT
from euchre_server.bots.kernel.compiler import Doubles, generator
from euchre_server.bots.position import Position
from euchre_server.bots.trials import Trials, gaps
from euchre_server.engine import Action, Phase, Verb

_BOLDNESS = 0.25  # In tricks: the standard deviation of what imagined players add to their hands.
_DOUBT = (
    2.0  # An action stays in the race while it is within this many standard errors of the best.
)
_WORTH_FINDING = 0.005  # Of a deal's swing. A smaller gain is not searched for.
# The best of many noisy means flatters itself, so the habit keeps this many standard errors' start.
_HABITS_START = 0.7
_MOST_RISK = 0.45  # Of being set, for a bid that the bot need not make.


class Search:
    def __init__(self, position: Position, random: Random) -> None:
        self._position, self._random = position, generator(random)
        self.state = encode(position)
        self._known = evidence_in(position, self.state)

    def try_actions(self, actions: Sequence[Action], count: int) -> Doubles:
        """[field of `Stake`, world, action], in up to `count` worlds."""
        position, state = self._position, self.state
        worlds = np.empty((count, KITTY + 1), np.int64)
        count = likely_worlds(self._known, worlds, self._random)
        boldness = self._random.normal(0, _BOLDNESS, (count, KITTY))
        numbers = np.array([encode_action(state, action) for action in actions], np.int64)
        endings = np.empty((count, len(actions)), np.int64)
        roll_out(structs_of([state, state]), worlds[:count], boldness, numbers, endings)
        distinct, places = np.unique(endings, return_inverse=True)
        table = position.board.rules, position.score, position.deals_played, position.seat
        stakes = np.array([stake(*table, ending) for ending in distinct.tolist()]).reshape(-1, 3)
        return stakes.T[:, places.reshape(endings.shape)]


def best_action(position: Position, batches: Sequence[int], random: Random) -> Action:
    """`batches` are numbers of worlds. After each, the actions that are clearly behind drop out."""
    habit = casual.choose(position, random)
    if len(position.legal) == 1 or position.board.phase is Phase.BLIND_CALL:
        return habit
    search = Search(position, random)
    actions = list(dict.fromkeys([habit, *options(position, search.state)]))
    results, best = np.empty((3, 0, len(actions))), habit
    for worlds in batches:
        if len(actions) == 1:
            break
        results = np.concatenate([results, search.try_actions(actions, worlds)], axis=1)
        if not results.size:
            break
        merits, racing = _standings(position, actions, habit, results)
        best = actions[int(merits.argmax())]
        actions, results = list(compress(actions, racing)), results[:, :, racing]
    return best


def _standings(
    position: Position, actions: list[Action], habit: Action, results: Doubles
) -> tuple[Doubles, NDArray[np.bool_]]:
    """Each action's merit, and whether it could yet be the best."""
    _, payoffs, fates = results
    swing, worlds = deal_swing(position.board.rules), np.ones(len(payoffs))
    merits = payoffs.mean(axis=0)
    is_bid = np.array([action.verb is Verb.BID for action in actions])
    merits -= (
        is_bid * swing * 10 * np.maximum((fates == WE_FALL_SHORT).mean(axis=0) - _MOST_RISK, 0)
    )
    # Worlds that all agree prove little while they are few, so allow for one that differs.
    unseen_swing = swing / 2 / len(worlds)
    if habit in actions:
        errors = gaps(payoffs, worlds, actions.index(habit))[1]
        merits -= _HABITS_START * errors
    errors = gaps(payoffs, worlds, int(merits.argmax()))[1]
    hopes = merits + _DOUBT * np.hypot(errors, unseen_swing)
    return merits, (hopes > merits.max() + _WORTH_FINDING * swing) | (merits == merits.max())


def sensible_actions(position: Position) -> list[Action]:
    return options(position, encode(position))


def try_actions(
    position: Position, actions: Sequence[Action], worlds: int, random: Random
) -> Trials:
    """A column for each action."""
    points, payoffs, fates = Search(position, random).try_actions(actions, worlds)
    return Trials(payoffs, points, np.ones(len(points)), fates.astype(np.int64))
