"""No level makes the kinds of move that cost a partner's trust."""

from random import Random

import pytest

from euchre_server.bots.levels import bot_named, try_legal_actions
from tests.bots.faults import LEVELS, faulty, invitations
from tests.support.sweeps import sweep

NEVER = {
    "passing_a_sure_win": 20,
    "wasting_a_high_card": 60,
    "alone_on_junk": 40,
    "giving_less_than_the_best_trump": 30,
    "ruffing_low_as_a_loner": 20,
    "letting_them_bid_out": 10,
    "a_needless_moon": 5,
    "euchring_for_the_other_defender": 3,
    "leading_the_side_card_first": 3,
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", NEVER)
def test_never(level, kind):
    assert faulty(level, kind, NEVER[kind]) == []


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_choice_is_not_dominated(level):
    assert faulty(level, "dominated_at_the_fourth_trick", 300) == []


@pytest.mark.parametrize(
    ("kind", "sample"),
    sweep(
        [
            ("trumping_a_partners_ace", 80),
            ("turning_down_the_right_bower", 30),
            ("passing_with_the_right_and_another", 30),
            ("baring_the_left", 5),
        ]
    ),
)
def test_casual_does_nothing_that_a_beginner_would_laugh_at(kind, sample):
    assert faulty("casual", kind, sample) == []


@pytest.mark.parametrize("kind", ["trumping_a_partners_ace", "throwing_an_ace"])
def test_the_expert_makes_an_odd_move_only_where_a_larger_search_agrees(kind):
    for position, faults in invitations(kind, 80):
        if (action := bot_named("expert")(position, Random(0))) in faults:
            trials = try_legal_actions(position, 2000, Random(1))
            means = dict(zip(position.legal, trials.payoffs.sum(axis=0), strict=True))
            assert means[action] >= max(means[plain] for plain in set(position.legal) - faults)
