"""Backpropagation through one net, and the Adam step."""

import numpy as np

from euchre_server.bots.kernel.bits import first, size
from euchre_server.bots.kernel.compiler import Floats, compiled
from euchre_server.bots.kernel.features import SLOT
from euchre_server.bots.kernel.net import NARROW, WIDE, Net, Thought

_MOMENTUM, _MEMORY = np.float32(0.9), np.float32(0.998)
# Large for Adam, so that a row that is seldom used does not leap whenever it is.
_EPSILON = np.float32(0.01)
_WEIGHT_DECAY = np.float32(0.01)
_TINY = np.float32(1e-15)  # Keeps the averages of unused rows from going subnormal, which is slow.


@compiled
def accumulate(
    net: Net, thought: Thought, actions: int, payoffs: Floats, gradient: Net, blame: Thought
) -> None:
    """Adds the gradient of the squared error between the values and payoffs of these actions.

    Only differences between actions count, so the luck that they shared teaches nothing.
    """
    shared, left = np.float32(0), actions
    while left:
        shared += thought.values[first(left)] - payoffs[first(left)]
        left &= left - 1
    shared /= np.float32(size(actions))

    for unit in range(NARROW):
        blame.narrow[unit] = 0
    while actions:
        action = first(actions)
        actions &= actions - 1
        slot, error = (
            SLOT[thought.naming, action],
            thought.values[action] - payoffs[action] - shared,
        )
        for unit in range(NARROW):
            passed_on = error if thought.narrow[unit] > 0 else np.float32(0)
            gradient.to_value[slot, unit] += passed_on * thought.narrow[unit]
            blame.narrow[unit] += passed_on * net.to_value[slot, unit]
    _through_narrow_layer(net, thought, gradient, blame)
    for i in range(thought.count):
        row = thought.rows[i]
        for unit in range(WIDE):
            gradient.to_wide[row, unit] += blame.wide[unit]


@compiled
def _through_narrow_layer(net: Net, thought: Thought, gradient: Net, blame: Thought) -> None:
    for unit in range(NARROW):
        gradient.narrow_bias[unit] += blame.narrow[unit]
    for source in range(WIDE):
        blame.wide[source] = 0
    for i in range(thought.lit_count):
        source = thought.lit[i]
        strength, total = thought.wide[source], np.float32(0)
        for unit in range(NARROW):
            gradient.to_narrow[source, unit] += strength * blame.narrow[unit]
        for unit in range(NARROW):
            total += net.to_narrow[source, unit] * blame.narrow[unit]
        blame.wide[source] = total


@compiled
def descend(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """One step of AdamW, which also clears the gradient."""
    step, one = np.float32(rate), np.float32(1)
    for i in range(len(weights)):
        slope = gradient[i] + _TINY
        mean[i] = _MOMENTUM * mean[i] + (one - _MOMENTUM) * slope
        square[i] = _MEMORY * square[i] + (one - _MEMORY) * slope * slope
        weights[i] -= step * (
            mean[i] / (np.sqrt(square[i]) + _EPSILON) + _WEIGHT_DECAY * weights[i]
        )
        gradient[i] = 0
