"""A training run: rounds of practice, each one gated and saved.

Each round draws its chance from the seed and its own number, so a run that is stopped and resumed
ends with the same weights as one that is not.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from euchre_server.bots.kernel.compiler import Floats, Integers, Structs, allocate
from euchre_server.bots.kernel.net import NARROW, NET, NETS, WIDE, save_policy, weights_of
from euchre_server.training import gate
from euchre_server.training.curriculum import draw_states
from euchre_server.training.gradient import descend
from euchre_server.training.players import LEARNER, PAST_SELF, draw_lineups
from euchre_server.training.practice import practise

_DEALS_PER_STEP = 400
_STEPS_PER_RIVAL = 25
_PEAK_RATE = 1e-3
_WARM_UP_STEPS = 200
_PAST_SELVES = 12
_STATES_PER_ROUND = 5000


class Plan(NamedTuple):
    seed: int
    rounds: int
    steps: int  # In each round.


class Progress(NamedTuple):
    round: int
    kept: bool
    over_last_round: gate.Edge
    over_rule_bot: gate.Edge


class OtherPlan(ValueError):
    """The folder holds a run that was started with other settings."""


@dataclass
class Checkpoint:
    plan: Integers
    rounds_done: Integers
    selves: Floats  # The weights after the latest rounds that were kept, the newest last.
    moments: Floats  # Adam's.

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, **vars(self))
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> "Checkpoint":
        with np.load(path) as saved:
            return Checkpoint(*(saved[field.name] for field in fields(Checkpoint)))


def train(plan: Plan, folder: Path) -> Iterator[Progress]:
    """Runs the rounds that are still to do. `weights.npy` is always the latest that was kept."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "checkpoint.npz"
    saved = Checkpoint.load(path) if path.exists() else _start(plan)
    if (started := Plan(*saved.plan.tolist())) != plan:
        raise OtherPlan(f"{folder} holds a run with other settings: {started}.")
    policies = allocate(NET, 2 * NETS).reshape(2, NETS)
    weights = weights_of(policies)
    for number in range(int(saved.rounds_done), plan.rounds):
        random = np.random.default_rng([plan.seed, 1 + number])
        weights[LEARNER], moments = saved.selves[-1], saved.moments.copy()
        _practise_round(plan, number, policies, saved.selves, moments, random)

        weights[PAST_SELF] = saved.selves[-1]
        gate_deals = 20 * plan.steps
        edge = gate.over_past_self(policies, gate_deals, random)
        if kept := bool(np.isfinite(weights).all()) and not edge.is_clear_loss:
            saved.selves = np.vstack([saved.selves, weights[LEARNER]])[-_PAST_SELVES:]
            saved.moments = moments
            save_policy(policies[LEARNER], folder / "weights.npy")
        saved.rounds_done = np.array(number + 1)
        saved.save(path)
        yield Progress(number + 1, kept, edge, gate.over_rule_bot(policies, gate_deals, random))


def _start(plan: Plan) -> Checkpoint:
    random = np.random.default_rng([plan.seed, 0])
    policy = allocate(NET, NETS)
    spreads = {"to_wide": 0.05, "to_narrow": (2 / WIDE) ** 0.5, "to_value": 0.2 / NARROW**0.5}
    for layer, spread in spreads.items():
        policy[layer] = random.normal(0, spread, policy[layer].shape)
    weights = weights_of(policy)
    moments = np.zeros((2, len(weights)), np.float32)
    return Checkpoint(np.array(plan), np.array(0), weights[np.newaxis], moments)


def _practise_round(
    plan: Plan, number: int, policies: Structs, selves: Floats, moments: Floats, random: Generator
) -> None:
    weights, gradients = weights_of(policies), allocate(NET, NETS)
    states = draw_states(min(_STATES_PER_ROUND, plan.steps * _DEALS_PER_STEP), random)
    for step in range(plan.steps):
        if step % _STEPS_PER_RIVAL == 0:
            weights[PAST_SELF] = selves[random.integers(len(selves))]
        batch = random.choice(states, _DEALS_PER_STEP)
        practise(batch, draw_lineups(_DEALS_PER_STEP, random), policies, gradients, random)
        rate = _rate(number * plan.steps + step, plan.rounds * plan.steps)
        descend(weights[LEARNER], weights_of(gradients), moments[0], moments[1], rate)


def _rate(step: int, steps: int) -> float:
    """Up quickly, then down in a straight line to nothing."""
    return _PEAK_RATE * min((step + 1) / _WARM_UP_STEPS, 1 - step / steps)
