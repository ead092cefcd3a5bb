"""The solver against plain minimax on the engine."""

from random import Random

import pytest

from euchre_server.bots.hindsight import open_hand_points
from euchre_server.engine import Action, Phase, Rules
from euchre_server.engine.actions import PASS
from tests.support.deals import after, dealt, random_rules, random_walk


def minimax(deal):
    """Team 0's points less team 1's, with no pruning of any kind."""
    if deal.to_act is None:
        return deal.points[0] - deal.points[1]
    declines = deal.board.phase in (Phase.DECLARE, Phase.DEFEND)
    values = [
        minimax(deal.apply(action)) for action in ([PASS] if declines else deal.legal_actions())
    ]
    return max(values) if deal.to_act % 2 == 0 else min(values)


def assert_solved(deal):
    sign = 1 if deal.to_act % 2 == 0 else -1
    expected = {action: sign * minimax(deal.apply(action)) for action in deal.legal_actions()}
    assert open_hand_points(deal) == expected
    return len(set(expected.values())) > 1


def test_endings_under_random_rules():
    random, choices_that_matter = Random(1), 0
    for _ in range(150):
        for deal in random_walk(random, random_rules(random)):
            tricks_left = deal.board.rules.hand_size - len(deal.board.tricks)
            if deal.board.phase is Phase.PLAY and tricks_left <= 3:
                choices_that_matter += assert_solved(deal)
    assert choices_that_matter > 30


@pytest.mark.long
def test_whole_deals_from_the_first_lead():
    random = Random(2)
    deals = (deal for _ in range(100) for deal in random_walk(random, Rules()))
    leads = [deal for deal in deals if deal.board.phase is Phase.PLAY and not deal.board.plays]
    # Four full hands take minimax seconds, and a loner's three a fraction of that.
    together = [deal for deal in leads if not deal.board.sitting_out][:1]
    alone = [deal for deal in leads if deal.board.sitting_out][:3]
    for deal in together + alone:
        assert_solved(deal)


def test_a_call_is_solved_through_the_dealers_best_discard():
    deal = after(dealt({3: "Jh Jd Ah Kh 9s"}, kitty="Qh"), "pass", "pass", "pass")
    assert open_hand_points(deal) == {Action.parse("order"): 2, Action.parse("order alone"): 4}


def test_a_loner_is_solved_through_partners_best():
    deal = dealt({0: "Jh Jd Ah Kh 9s", 2: "Qh 9c Tc Ts 9d"}, kitty="9h", partners_best=True)
    assert open_hand_points(deal)[Action.parse("order alone")] == 4
