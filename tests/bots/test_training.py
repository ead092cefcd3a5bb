"""The parts of training that are easy to get silently wrong."""

import numpy as np
import pytest

from euchre_server.bots.kernel.bits import members_of
from euchre_server.bots.kernel.cards import ACTIONS
from euchre_server.bots.kernel.compiler import allocate
from euchre_server.bots.kernel.encoding import NOW, encode
from euchre_server.bots.kernel.net import CARD_PLAY, NET, NETS, THOUGHT, evaluate
from euchre_server.bots.kernel.options import options
from euchre_server.bots.strong import trained_policy
from euchre_server.training import gate, run
from euchre_server.training.gradient import accumulate
from tests.bots.positions import written

PLAN = run.Plan(seed=1, rounds=2, steps=3)


def test_the_gradient_is_the_slope_of_the_error():
    state = encode(written("Jh Ah 9s Tc Qd", "9h", "0 order, 3 discard", seat=0)).states[NOW]
    actions, random = options(state), np.random.default_rng(1)
    payoffs = random.normal(size=ACTIONS).astype(np.float32)
    policy, gradients, (thought, spare) = (
        trained_policy().copy(),
        allocate(NET, NETS),
        allocate(THOUGHT, 2),
    )

    def error():
        evaluate(state, actions, policy, thought)
        misses = (thought["values"] - payoffs)[members_of(actions)].astype(float)
        return ((misses - misses.mean()) ** 2).sum() / 2

    before = error()
    accumulate(policy[CARD_PLAY], thought, actions, payoffs, gradients[CARD_PLAY], spare)
    for layer in NET.names:
        policy[:] = trained_policy()
        length = np.linalg.norm(gradients[layer])
        policy[layer] += 1e-3 * gradients[layer] / length
        assert (error() - before) / 1e-3 == pytest.approx(length, rel=0.05), layer


@pytest.mark.long
def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path):
    assert [progress.round for progress in run.train(PLAN, tmp_path / "whole")] == [1, 2]
    next(run.train(PLAN, tmp_path / "halves"))
    assert [progress.round for progress in run.train(PLAN, tmp_path / "halves")] == [2]
    whole, halves = (np.load(tmp_path / name / "weights.npy") for name in ("whole", "halves"))
    assert np.array_equal(whole, halves)
    with pytest.raises(run.OtherPlan):
        next(run.train(PLAN._replace(seed=2), tmp_path / "halves"))


@pytest.mark.long
def test_a_round_that_clearly_loses_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(gate, "over_past_self", lambda *_: gate.Edge(-0.5, 0.1))
    assert [progress.kept for progress in run.train(PLAN, tmp_path)] == [False, False]
    assert len(run.Checkpoint.load(tmp_path / "checkpoint.npz").selves) == 1
