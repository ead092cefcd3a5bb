"""What every level owes a table: legal moves, no peeking, good sense, and strength."""

import json
from random import Random

import numpy as np
import pytest

from euchre_server.arena.report import run_match
from euchre_server.arena.teams import enter_team
from euchre_server.bots import parse_position
from euchre_server.bots.levels import NAMES, bot_named, try_legal_actions
from euchre_server.bots.trials import gaps
from euchre_server.engine import Action, Phase, Rules
from euchre_server.engine.rules import PRESETS
from tests.bots.positions import (
    PARTNER_CASES,
    SCORE_CASES,
    SENSE_CASES,
    position_of,
    random_turns,
    written,
)
from tests.support.deals import reshuffle_hidden
from tests.support.sweeps import sweep

LEVELS = ("casual", "strong", "expert")


def choices(level, position):
    return {str(bot_named(level)(position, Random(seed))) for seed in range(5)}


def is_too_slow(level, deal):
    """Solving all seven tricks hundreds of times a move would take minutes."""
    searches = deal.board.phase not in (Phase.BLIND_CALL, Phase.DECLARE)
    return level == "pimc" and searches and deal.board.rules.hand_size - len(deal.board.tricks) > 5


def margin(a, b, deals, rules=PRESETS["standard"]):
    """The bottom of the 95% interval of A's edge."""
    with enter_team(a) as team_a, enter_team(b) as team_b:
        report = run_match(team_a, team_b, rules, seed=1, deals=deals, games=0)
    return report.points_per_hand - report.ci95


@pytest.mark.parametrize("level", sweep(NAMES, "casual", "strong"))
def test_acts_legally_under_random_rules(level):
    bot, random, phases = bot_named(level), Random(1), set()
    for deal, score in random_turns(seed=1, deals=50):
        if is_too_slow(level, deal):
            continue
        assert bot(position_of(deal, score), random) in deal.legal_actions()
        phases.add(deal.board.phase)
    assert phases == set(Phase) - {Phase.OVER, Phase.BID}  # Bid Euchre has tests of its own.


@pytest.mark.parametrize("level", NAMES)
def test_exchanging_unseen_cards_does_not_change_a_seeded_choice(level):
    bot, random, changed = bot_named(level), Random(2), 0
    for seed, (deal, score) in enumerate(random_turns(seed=2, deals=15)):
        if is_too_slow(level, deal):
            continue
        twin = reshuffle_hidden(deal, deal.to_act, random)
        changed += twin.hands != deal.hands
        first, second = (bot(position_of(each, score), Random(seed)) for each in (deal, twin))
        assert first == second
    assert changed > 200


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "case", SENSE_CASES + PARTNER_CASES + SCORE_CASES, ids=lambda case: case["name"]
)
def test_has_sense(level, case):
    assert not choices(level, parse_position(json.dumps(case["position"]))) & set(case["wrong"])


@pytest.mark.parametrize("level", LEVELS)
def test_goes_alone_only_while_the_extra_points_can_matter(level):
    def bid(score, **rules):
        history = "0 pass, 1 pass, 2 pass"
        return choices(
            level, written("Js Jc As Ks 9d", "Qs", history, seat=3, score=score, **rules)
        )

    assert bid((0, 7)) == {"order alone"}
    assert bid((0, 8)) == {"order"}
    assert bid((9, 8), win_by_two=True) == {"order alone"}
    assert bid((0, 8), deals=8) == {"order alone"}


@pytest.mark.parametrize("level", LEVELS)
def test_plays_the_lower_of_two_equal_cards(level):
    position = written("Kc Qc 9s Ts 9d", "9h", "0 order, 3 discard, 0 play Ac", seat=1)
    assert choices(level, position) == {"play Qc"}


def test_the_search_sees_that_five_sure_tricks_are_worth_four_alone_and_two_together():
    position = written("Js Jc As Ks 9d", "Qs", "0 pass, 1 pass, 2 pass", seat=3)
    trials = try_legal_actions(position, 100, Random(1))
    alone = position.legal.index(Action.parse("order alone"))
    behind, errors = gaps(trials.points, alone)
    assert np.all(trials.points[:, alone] == 4)
    assert behind[position.legal.index(Action.parse("order"))] == pytest.approx(-2)
    assert behind[position.legal.index(Action.parse("pass"))] < -2 - 3 * errors.max()


def test_casual_beats_random():
    assert margin("casual", "random", 100) > 1


@pytest.mark.long
def test_strong_beats_casual():
    assert margin("strong", "casual", 1000) > 0.1


def test_strong_beats_casual_under_house_rules():
    rules = Rules(deck=28, no_trump=True, partners_best=True, defend_alone=True)
    assert margin("strong", "casual", 400, rules) > 0


@pytest.mark.long
def test_expert_beats_casual():
    assert margin("expert", "casual", 150) > 0
