"""The results of a search, in any game, and the comparisons that are made from them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from euchre_server.bots.compiling.compiler import Doubles, Integers
from euchre_server.bots.fates import FATES, WE_FALL_SHORT
from euchre_server.bots.reasons import Contest
from euchre_server.bots.reasons.edges import Prospect
from euchre_server.engine import Action
from euchre_server.engine.actions import PASS

# Each world is made from the one before, so a mean varies about this much more than if it were not.
_ALIKE = 1.3


class Trials(NamedTuple):
    """Holds the acting side's results by [world, action]. Every action met the same worlds."""

    payoffs: Doubles  # The change in the chance of winning the game, scaled to points.
    points: Doubles  # The side's points, less the mean of the other sides' points.
    fates: Integers  # See `fates.py`.

    @staticmethod
    def joined(parts: Sequence["Trials"]) -> "Trials":
        return Trials(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def worlds(self) -> int:
        """It is 0 if no deal fits what the seat has seen."""
        return len(self.fates)

    def prospect(self, column: int) -> Prospect:
        fates = self.fates[:, column]
        return Prospect(
            (np.bincount(fates, minlength=FATES) / self.worlds).tolist(),
            (np.bincount(fates, self.payoffs[:, column], FATES) / self.worlds).tolist(),
            float(self.points[:, column].mean()),
        )

    def contest(self, actions: Sequence[Action], chosen: Action) -> Contest | None:
        """Compares `chosen` with the next best action, or with a pass if it will probably fail."""
        rivals = [column for column, action in enumerate(actions) if action != chosen]
        if not rivals or not self.worlds:
            return None
        own, means = self.prospect(actions.index(chosen)), self.payoffs.mean(axis=0)
        rival = max(rivals, key=lambda column: means[column])
        if chosen != PASS and PASS in actions and own.chances[WE_FALL_SHORT] > 0.5:
            rival = actions.index(PASS)
        return Contest(own, actions[rival], self.prospect(rival))


def gaps(results: Doubles, column: int) -> tuple[Doubles, Doubles]:
    """Returns how far each action is ahead of the one in `column`, and the standard errors."""
    differences = results - results[:, [column]]
    shares = np.full(len(results), 1 / len(results))  # Quicker than `mean` and `var`.
    means = shares @ differences
    return means, np.sqrt(_ALIKE * shares**2 @ (differences - means) ** 2)
