"""Trying actions in many likely worlds, and what the results say."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel.compiler import Doubles
from euchre_server.bots.kernel.encoding import Knowledge, encode, encode_action
from euchre_server.bots.kernel.inference import blank_readings, likely_worlds
from euchre_server.bots.kernel.rollouts import roll_out
from euchre_server.bots.kernel.state import DEAL_STATE
from euchre_server.bots.position import Position
from euchre_server.bots.strong import trained_policy
from euchre_server.engine.scoring import ends_game
from euchre_server.engine.seats import team_of


class Trials(NamedTuple):
    """[world, action], for the side to act. Every action met the same worlds."""

    payoffs: Doubles  # The change in the chance of winning the game, scaled to points.
    points: Doubles  # Less the mean of the other sides'.
    weights: Doubles  # By world, with a mean of 1.
    fates: Doubles | None = None  # Each a `Fate`, in games whose points do not tell it.


class Search:
    """Tries actions in one position, and reuses what it has inferred from batch to batch."""

    def __init__(self, known: Knowledge, random: Random) -> None:
        self._known, self._random, self._readings = known, generator(random), blank_readings()

    def try_actions(self, actions: Sequence[int], count: int) -> Trials:
        """In up to `count` worlds: fewer if they are rare, and none if the history is false."""
        worlds, weights, policy = np.empty(count, DEAL_STATE), np.empty(count), trained_policy()
        styles = np.empty((count, 4), np.int64)
        count = likely_worlds(
            self._known, policy, self._readings, worlds, styles, weights, self._random
        )
        payoffs, points = np.empty((count, len(actions))), np.empty((count, len(actions)), np.int64)
        roll_out(worlds[:count], styles, np.array(actions), policy, payoffs, points)
        shares = weights[:count] / (weights[:count].mean() if count else 1)
        return Trials(payoffs, points.astype(float), shares)


def try_legal_actions(position: Position, worlds: int, random: Random) -> Trials:
    """A column for each of `position.legal`. All swaps count as that of the three lowest cards."""
    actions = [encode_action(action, position.board.turned_up) for action in position.legal]
    trials = Search(encode(position), random).try_actions(actions, worlds)
    return trials._replace(points=np.clip(trials.points, *worth_scoring(position)))


def worth_scoring(position: Position) -> tuple[int, int]:
    """The lowest and highest results that count: none beyond what wins the game."""

    def need(team: int) -> int:
        for points in (1, 2, 3):
            score = (position.score[team] + points, position.score[1 - team])
            if score[0] > score[1] and ends_game(position.board.rules, score, 0):
                return points
        return 4

    return -need(team_of(position.seat + 1)), need(team_of(position.seat))


def gaps(results: Doubles, weights: Doubles, column: int) -> tuple[Doubles, Doubles]:
    """How far each action is ahead of the one in `column`, and the standard error of that."""
    shares = weights / weights.sum()
    differences = results - results[:, [column]]
    means = shares @ differences
    return means, np.sqrt(shares**2 @ (differences - means) ** 2)


def generator(random: Random) -> Generator:
    return np.random.default_rng(random.getrandbits(64))
