import json
import re
from pathlib import Path
from random import Random

import pytest

from euchre_server.bots import parse_position
from euchre_server.bots.chances import chance_of_winning
from euchre_server.bots.levels import decide
from euchre_server.engine import Action, Rules
from euchre_server.review import coach
from euchre_server.review.coach import analyse, judge
from euchre_server.review.egn import read_egn
from euchre_server.review.valuation import value
from euchre_server.skill.habits import habit_of
from tests.bots.positions import written
from tests.review.games import TRICKS, as_expert, egn, random_replay
from tests.support.deals import random_rules

CASES = (Path(__file__).parents[1] / "cases/bot-sense.jsonl").read_text("utf-8").splitlines()


@pytest.fixture
def few_worlds(monkeypatch):
    """For what holds however many there are."""
    monkeypatch.setattr(coach, "WORLDS", 30)
    monkeypatch.setattr(coach, "SECOND_LOOK", 30)


def verdict(case, action):
    return judge(
        parse_position(json.dumps(json.loads(CASES[case])["position"])), Action.parse(action)
    )


@pytest.mark.parametrize("action", ["play Ah", "play Jh"])
def test_trumping_the_partners_ace_is_flagged(action):
    assert "Your partner is winning the trick, so leave it to them." in verdict(0, action)["why"]


@pytest.mark.parametrize("case", [1, 3, 4])
def test_passing_on_a_strong_hand_is_flagged(case):
    assert verdict(case, "pass")["why"].startswith(
        ("Better to call", "Better to order", "Better to pick")
    )


def test_going_under_is_valued_by_the_cards_that_are_given_up():
    position = written(
        "9h Th 9c Tc 9s", "Jh", "0 pass, 1 pass, 2 pass", seat=3, farmers_hand="swap"
    )
    keeping_trumps, losing_them = Action.parse("swap 9c Tc 9s"), Action.parse("swap 9h Th 9s")
    assert judge(position, keeping_trumps)["why"] is None
    found = judge(position, losing_them)
    assert found["options"][0]["action"] == str(keeping_trumps)
    assert found["loss"] > 0.5
    assert found["why"].startswith("Better to go under with the nine of clubs")
    assert habit_of(position, losing_them, keeping_trumps) == "discards_wrong_card"


def test_a_choice_in_bid_euchre_is_worse_only_if_it_loses_enough_to_be_flagged():
    history = "0 bid 3 h, 1 pass, 2 pass, 3 pass"
    position = written("Jh Ah 9h As Kc 9d", None, history, seat=0, game="bid", target=32)
    values = value(position, None)
    losses = [(values[0]["points"] - each["points"], each) for each in values]
    small = [each for loss, each in losses if max(0.12, 3 * each["error"]) < loss < 0.39]
    assert {each["grade"] for each in small} == {"sound"}


@pytest.mark.parametrize("stuck", [True, False])
@pytest.mark.parametrize("score", [(7, 8), (8, 7)])
def test_the_hint_is_not_flagged_however_the_hand_is_sorted(score, stuck):
    def first_seat(hand):
        return written(hand, "Qh", seat=0, score=score, stick_the_dealer=stuck)

    hint = decide("expert", first_seat("Jd Ah 9h Ks Tc"))
    assert judge(first_seat("Tc Ks 9h Ah Jd"), hint)["why"] is None


def test_a_choice_that_the_search_dislikes_is_spared_only_if_it_is_the_hint(monkeypatch):
    assert verdict(0, "play Ah")["why"]
    monkeypatch.setattr(coach, "decide", lambda *_: Action.parse("play Ah"))
    assert verdict(0, "play Ah")["why"] is None


def test_a_reason_says_what_was_wrong_and_how_the_deal_then_ends():
    hopeless = written("9s Ts 9c Tc Qd", "Ah", seat=0)
    why = judge(hopeless, Action.parse("order"))["why"]
    assert why.startswith("Better to pass. You hold no trumps, and an order gives the upcard to")
    ending = re.search(r"euchred (\d+)% of the time, against (\d+)% if you order it up", why)
    assert int(ending[2]) > int(ending[1]) + 20


def test_points_beyond_the_win_do_not_count():
    assert max(option["points"] for option in verdict(1, "pass")["options"]) == 1


@pytest.mark.long
def test_the_experts_own_choices_are_almost_never_flagged():
    deals = random_replay(Random(0), Rules(), as_expert).deals
    verdicts = [verdict for deal in deals for verdict in analyse(deal.playthrough)]
    assert sum(bool(verdict["why"]) for verdict in verdicts) <= 0.02 * len(verdicts)


def test_hidden_cards_change_nothing_but_hindsight(few_worlds):
    other = ["9s As Ts Ah", "Jh Jd Qh Th", *TRICKS[2:]]
    playthroughs = [read_egn(egn(tricks)).deals[0].playthrough for tricks in (TRICKS, other)]
    assert set(playthroughs[0].start.deal.hands[0]) != set(playthroughs[1].start.deal.hands[0])
    ours, theirs = (
        next(v for v in analyse(playthrough) if v["step"] == 11) for playthrough in playthroughs
    )
    for option in (*ours["options"], *theirs["options"]):
        del option["hindsight"]
    assert ours == theirs


def test_nobody_is_judged_on_guessed_cards():
    assert analyse(read_egn(egn(TRICKS[:1])).deals[0].playthrough) == []


# Di picks up the ten of hearts, and the file does not say what she put away.
PICKED_UP = ["9s As Ts Ah", "Jh Kh 9h Qh", "Jd Tc Qd 9d", "Th Qs Ks Js", "Ad Qc Jc Kc"]


def dealers_bid():
    file = egn(PICKED_UP, calls=["Pass"] * 3 + ["Order"], upcard="Th")
    by_step = {each["step"]: each for each in analyse(read_egn(file).deals[0].playthrough)}
    assert 4 not in by_step  # The discard.
    return by_step[3]


def test_a_dealers_bid_is_judged_without_the_discard(monkeypatch):
    monkeypatch.setattr(coach, "SECOND_LOOK", 30)
    bid = dealers_bid()
    assert bid["why"].startswith("Better to pick it up alone.")
    assert [option["hindsight"] for option in bid["options"]] == [None] * 3


def test_a_dealers_bid_is_flagged_only_if_it_is_whatever_the_discard_was(monkeypatch):
    tried = []

    def judge_by_the_missing_card(position, action, step):
        tried.extend(position.hand[-1:] if step == 3 else ())
        return {"step": step, "options": [], "why": None if "Ac" in position.hand else "Bad."}

    monkeypatch.setattr(coach, "judge", judge_by_the_missing_card)
    assert dealers_bid()["why"] is None
    assert tried == ["9c", "Td", "Kd", "Ac"]


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_choice_is_valued_under_any_rules(seed, few_worlds):
    random = Random(seed)
    playthrough = random_replay(random, random_rules(random)).deals[0].playthrough
    verdicts = analyse(playthrough)
    assert verdicts
    for each in verdicts:
        legal = playthrough.games()[each["step"]].deal.legal_actions()
        assert {option["action"] for option in each["options"]} == set(map(str, legal))


@pytest.mark.parametrize("rules", [Rules(), Rules(win_by_two=True), Rules(deals=8)])
def test_the_two_teams_chances_add_up(rules):
    ahead = chance_of_winning(rules, (7, 3), 4, 0)
    assert ahead > 0.7
    assert ahead + chance_of_winning(rules, (3, 7), 4, 1) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rules", "score", "deals_played", "chance"),
    [
        (Rules(), (10, 9), 0, 1),
        (Rules(), (-999, 9), 0, 0),
        (Rules(win_by_two=True), (10, 12), 0, 0),
        (Rules(deals=8), (6, 6), 8, 0.5),
        (Rules(deals=32), (200, 0), 0, 1),
    ],
)
def test_a_game_that_is_settled_has_no_chance_left_in_it(rules, score, deals_played, chance):
    assert chance_of_winning(rules, score, deals_played, 0) == pytest.approx(chance, abs=1e-9)
