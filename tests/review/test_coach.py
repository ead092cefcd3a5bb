import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from euchre_server.bots import parse_position
from euchre_server.engine import Action, Rules
from euchre_server.review.chances import chance_of_winning
from euchre_server.review.coach import analyse, judge
from euchre_server.review.egn import read_egn
from euchre_server.review.luck import luck_of
from tests.review.games import TRICKS, as_expert, egn, random_record
from tests.support.deals import random_rules

CASES = (Path(__file__).parents[1] / "cases/bot-sense.jsonl").read_text("utf-8").splitlines()


def verdict(case, action):
    return judge(
        parse_position(json.dumps(json.loads(CASES[case])["position"])), Action.parse(action)
    )


@pytest.mark.parametrize("action", ["play Ah", "play Jh"])
def test_trumping_the_partners_ace_is_flagged(action):
    assert "partner's ace of spades was winning" in verdict(0, action)["why"]


@pytest.mark.parametrize("case", [1, 3, 4])
def test_passing_on_a_strong_hand_is_flagged(case):
    assert verdict(case, "pass")["why"].startswith(("Better to call", "Better to order"))


def test_points_beyond_the_win_do_not_count():
    assert max(option["points"] for option in verdict(1, "pass")["options"]) == 1


def test_the_experts_own_choices_are_almost_never_flagged():
    deals = random_record(Random(0), Rules(), as_expert).deals
    verdicts = [verdict for deal in deals for verdict in analyse(deal.line)]
    assert sum(bool(verdict["why"]) for verdict in verdicts) <= 0.02 * len(verdicts)


def test_hidden_cards_change_nothing_but_hindsight():
    other = ["9s As Ts Ah", "Jh Jd Qh Th", *TRICKS[2:]]
    lines = [read_egn(egn(tricks)).deals[0].line for tricks in (TRICKS, other)]
    assert set(lines[0].start.deal.hands[0]) != set(lines[1].start.deal.hands[0])
    ours, theirs = (next(v for v in analyse(line) if v["step"] == 11) for line in lines)
    for option in (*ours["options"], *theirs["options"]):
        del option["hindsight"]
    assert ours == theirs


def test_nobody_is_judged_on_guessed_cards():
    assert analyse(read_egn(egn(TRICKS[:1])).deals[0].line) == []


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_choice_is_valued_under_any_rules(seed):
    random = Random(seed)
    line = random_record(random, random_rules(random)).deals[0].line
    verdicts = analyse(line)
    assert verdicts
    for each in verdicts:
        legal = line.games()[each["step"]].deal.legal_actions()
        assert {option["action"] for option in each["options"]} == set(map(str, legal))


@pytest.mark.parametrize("rules", [Rules(), Rules(win_by_two=True), Rules(deals=8)])
def test_the_two_teams_chances_add_up(rules):
    ahead = chance_of_winning(rules, (7, 3), 4, 0)
    assert ahead > 0.7
    assert ahead + chance_of_winning(rules, (3, 7), 4, 1) == pytest.approx(1)


def test_luck_counts_against_the_rest_of_the_pack():
    di = luck_of(read_egn(egn()))[3]
    assert (di["aces"]["dealt"], di["aces"]["expected"]) == (2, round(5 * 4 / 23, 2))
    assert (di["bowers"]["dealt"], di["bowers"]["expected"]) == (1, round(5 * 2 / 23, 2))


def command(tmp_path, data, *flags):
    (file := tmp_path / "game.egn").write_bytes(data)
    arguments = [sys.executable, "-m", "euchre_server", "review", file, *flags]
    return subprocess.run(arguments, capture_output=True, encoding="utf-8")


def test_the_command_scores_coaches_and_refuses(tmp_path):
    assert json.loads(command(tmp_path, egn(), "--json", "--no-analysis").stdout)["score"] == [0, 1]
    coached = command(tmp_path, egn()).stdout
    assert "Trick 1, Di, play the ace of hearts: Costs" in coached
    assert "<b>Why</b> trump that?" in coached
    refused = command(tmp_path, egn(["Td"]), "--json")
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (1, "", 1)
