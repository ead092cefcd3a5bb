"""Claiming the rest, skipping ahead, and faces."""

from random import Random

import pytest

from euchre_server.engine import Action, Deal, observe
from euchre_server.rooms.claims import can_claim, played_out
from euchre_server.rooms.deadlines import of_play
from tests.nights.nights import night_of, rows, until_phase
from tests.support.deals import random_other_game, random_rules, random_walk, reshuffle_hidden
from tests.support.evening import Evening


def on_lead(hand, *actions):
    """Seat 0 has called hearts, and leads."""
    rest = [card for card in Deal.shuffled(0, Random(0)).board.rules.pack if card not in hand]
    rest.sort(key=lambda card: card == "9c")
    hands = [hand, *(" ".join(rest[at : at + 5]) for at in (0, 5, 10))]
    deal = Deal.parse(3, hands, " ".join(rest[:14:-1]))
    for action in (*["pass"] * 4, "call h", *actions):
        deal = deal.apply(Action.parse(action))
    return can_claim(observe(deal, 0))


@pytest.mark.parametrize(
    ("hand", "is_sure"),
    [
        ("Jh Jd Ah Kh Qh", True),
        ("Jh Jd Ah Kh As", True),
        ("Jh Jd Ah Th 9h", True),  # Two rounds draw the king and the queen.
        ("Jh Ah Kh Qh Th", False),
        ("Jh Jd Ah As Ks", False),  # One seat may hold four trumps.
        ("Jh Jd Ah Kh Ks", False),
    ],
)
def test_a_claim_must_hold_against_the_worst_lie_of_the_cards(hand, is_sure):
    assert on_lead(hand) == is_sure


@pytest.mark.parametrize("draw_rules", [random_rules, random_other_game])
def test_a_claim_takes_every_trick_whatever_the_others_hold_and_play(draw_rules):
    random, claims = Random(1), 0
    for _ in range(800):
        for deal in random_walk(random, draw_rules(random)):
            seat = deal.to_act
            if seat is None or not can_claim(observe(deal, seat)):
                continue
            claims, left = claims + 1, len(deal.hands[seat])
            assert can_claim(observe(reshuffle_hidden(deal, seat, random), seat))
            end = deal
            while end.to_act is not None:
                others = end.legal_actions()
                end = end.apply(played_out(end)[0] if end.to_act == seat else random.choice(others))
            assert {trick.winner for trick in end.board.tricks[-left:]} == {seat}
    assert claims > 30


def until_a_claim(evening, names):
    evening.play_until(lambda: any(evening[name]["can_claim"] for name in names))
    return next(name for name in names if evening[name]["can_claim"])


def test_a_claim_plays_every_card_and_the_table_is_told():
    names = ("Ann", "Bo", "Cy", "Di")
    evening = Evening.of(*names, rules={"deals": 32})
    evening.join("Fan")
    evening.do("Ann", "start")
    claimant = until_a_claim(evening, names)
    view, other = evening[claimant], next(name for name in names if name != claimant)
    expected = view["tricks_won"][view["seat"]] + len(view["hand"])
    assert not evening["Fan"]["can_claim"]
    assert evening.refusal(other, "claim", turn=view["turn"]) == "not_your_turn"
    assert evening.refusal(claimant, "claim", turn=view["turn"] - 1) == "stale_turn"
    evening.do(claimant, "claim", turn=view["turn"])
    assert evening["Fan"]["tricks_won"][evening[claimant]["seat"]] == expected
    assert f"The rest of the tricks go to {claimant}." in evening.screens["Fan"].notices
    assert (evening["Fan"]["phase"], sum(evening["Fan"]["tricks_won"])) == ("over", 5)
    assert evening.read_back() == evening.state
    assert evening[other] == evening.fresh_view(other)


def test_a_claim_that_is_not_sure_is_refused():
    evening = Evening.of("Ann", "Bo", rules={"players": 2})
    evening.do("Ann", "start")
    mover = "Ann" if evening["Ann"]["legal"] else "Bo"
    assert evening.refusal(mover, "claim", turn=evening[mover]["turn"]) == "cannot_claim"


def test_a_claim_counts_in_a_nights_standings():
    evening = night_of(4, deals=32, rounds=1)
    until_phase(evening, "playing")
    claimant = until_a_claim(evening, ("Ann", "P1", "P2", "P3"))
    evening.do(claimant, "claim", turn=evening[claimant]["turn"])
    view = evening["Ann"]
    assert rows(evening)["Ann"]["points"] == view["score"][view["seat"] % 2]


def pause_left(evening):
    return of_play(evening.state, evening.policy).at - evening.now


def test_the_only_person_can_skip_once_they_have_no_card_to_play():
    evening = Evening(rules={"deals": 32})
    evening.join("Fan")
    evening.do("Ann", "start")

    def sits_out():
        contract = evening["Ann"]["contract"]
        return contract and 0 in contract["sitting_out"] and evening["Ann"]["phase"] == "play"

    assert evening.refusal("Ann", "skip", turn=evening["Ann"]["turn"]) == "cannot_skip"
    for is_idle in (lambda: evening["Ann"]["phase"] == "over", sits_out):
        evening.play_until(is_idle)
        turn = evening["Ann"]["turn"]
        assert pause_left(evening) > 0
        assert evening.refusal("Fan", "skip", turn=turn) == "cannot_skip"
        evening.do("Ann", "skip", turn=turn)
        assert pause_left(evening) == 0


def test_nobody_can_skip_a_pause_that_another_player_may_want():
    evening = Evening.of("Ann", "Bo")
    evening.do("Ann", "start")
    evening.play_until(lambda: evening["Ann"]["phase"] == "over")
    assert evening.refusal("Ann", "skip", turn=evening["Ann"]["turn"]) == "cannot_skip"
    evening.drop("Bo")
    evening.do("Ann", "cover", seat=1)
    evening.do("Ann", "skip", turn=evening["Ann"]["turn"])


@pytest.mark.parametrize("kind", [{}, {"night": {}}], ids=["room", "night"])
def test_a_face_goes_with_its_person(kind):
    evening = Evening.of("Ann", "Bo", **kind)
    evening.do("Bo", "choose_face", face=7)
    evening.do("Ann", "draw_partners")
    evening.do("Ann", "start")
    evening.play_until(lambda: evening["Ann"]["hand"])
    evening.drop("Bo")
    faces = {seat["name"]: seat["face"] for seat in evening["Ann"]["seats"]}
    assert (faces.pop("Bo"), set(faces.values())) == (7, {None})
    assert evening.read_back() == evening.state
