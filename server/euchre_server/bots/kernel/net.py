"""The net: facts in, and for each action what it is worth in points, next to the other actions.

A policy is three nets of one shape: for bidding, for card play, and for card play at no trump.
Few facts hold and most units are off, so each layer adds up only the rows that are switched on.
"""

from pathlib import Path
from typing import Annotated

import numpy as np

from euchre_server.bots.kernel.bits import first, size
from euchre_server.bots.kernel.cards import ACTIONS, NO_TRUMP
from euchre_server.bots.kernel.compiler import Floats, Integers, Structs, allocate, compiled, layout
from euchre_server.bots.kernel.features import FEATURES, SLOT, Facts, describe
from euchre_server.bots.kernel.options import options
from euchre_server.bots.kernel.state import DISCARD, DealState

WIDE, NARROW = 256, 64
BIDDING, CARD_PLAY, NO_TRUMP_PLAY = range(NETS := 3)


class Net:
    to_wide: Annotated[Floats, np.float32, (FEATURES, WIDE)]
    to_narrow: Annotated[Floats, np.float32, (WIDE, NARROW)]
    narrow_bias: Annotated[Floats, np.float32, NARROW]
    to_value: Annotated[Floats, np.float32, (ACTIONS, NARROW)]


class Thought(Facts):
    """One pass through a net. Training reads the inner layers back."""

    wide: Annotated[Floats, np.float32, WIDE]
    narrow: Annotated[Floats, np.float32, NARROW]
    values: Annotated[Floats, np.float32, ACTIONS]
    lit: Annotated[Integers, np.int64, WIDE + 7]  # The wide units that are on.
    lit_count: int


NET, THOUGHT = layout(Net), layout(Thought)


@compiled
def net_for(state: DealState) -> int:
    if state.phase < DISCARD:
        return BIDDING
    return NO_TRUMP_PLAY if state.trump == NO_TRUMP else CARD_PLAY


@compiled
def favourite(state: DealState, policy: Structs, thought: Thought) -> int:
    """The policy's move."""
    actions = options(state)
    return first(actions) if size(actions) == 1 else evaluate(state, actions, policy, thought)


@compiled
def evaluate(state: DealState, actions: int, policy: Structs, thought: Thought) -> int:
    """Fills in `thought.values` for these actions, and returns the best of them."""
    net = policy[net_for(state)]
    describe(state, thought)
    _wide_layer(net, thought)
    _narrow_layer(net, thought)
    best = first(actions)
    while actions:
        action = first(actions)
        actions &= actions - 1
        slot, value = SLOT[thought.naming, action], np.float32(0)
        for unit in range(NARROW):
            value += net.to_value[slot, unit] * max(thought.narrow[unit], np.float32(0))
        thought.values[action] = value
        if value > thought.values[best]:
            best = action
    return best


# Both layers take four rows at a time, which stores each sum a quarter as often.


@compiled
def _wide_layer(net: Net, thought: Thought) -> None:
    weights, rows, sums = net.to_wide, thought.rows, thought.wide
    for unit in range(WIDE):
        sums[unit] = 0
    odd = thought.count % 4
    for i in range(odd):
        a = rows[i]
        for unit in range(WIDE):
            sums[unit] += weights[a, unit]
    for i in range(odd, thought.count, 4):
        a, b, c, d = rows[i], rows[i + 1], rows[i + 2], rows[i + 3]
        for unit in range(WIDE):
            sums[unit] += weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]


@compiled
def _narrow_layer(net: Net, thought: Thought) -> None:
    weights, wide, lit, sums = net.to_narrow, thought.wide, thought.lit, thought.narrow
    count = 0
    for unit in range(WIDE):
        lit[count] = unit
        count += wide[unit] > 0  # Without a branch, which could not be predicted.
    thought.lit_count = count
    for unit in range(NARROW):
        sums[unit] = net.narrow_bias[unit]
    for i in range(count % 4):
        a = lit[i]
        on_a = wide[a]
        for unit in range(NARROW):
            sums[unit] += on_a * weights[a, unit]
    for i in range(count % 4, count, 4):
        a, b, c, d = lit[i], lit[i + 1], lit[i + 2], lit[i + 3]
        on_a, on_b, on_c, on_d = wide[a], wide[b], wide[c], wide[d]
        for unit in range(NARROW):
            sums[unit] += (
                on_a * weights[a, unit]
                + on_b * weights[b, unit]
                + on_c * weights[c, unit]
                + on_d * weights[d, unit]
            )


def weights_of(policy: Structs) -> Floats:
    """Every weight, as one flat view."""
    return policy.view(np.float32)


def save_policy(policy: Structs, path: Path) -> None:
    with path.open("wb") as file:
        np.save(file, weights_of(policy).astype(np.float16))


def load_policy(path: Path) -> Structs:
    policy = allocate(NET, NETS)
    weights_of(policy)[:] = np.load(path)
    return policy
