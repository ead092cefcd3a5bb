"""A refusal tells a player what to do next."""

import pytest

from euchre_server.engine import IllegalAction
from tests.support.deals import after, dealt

HEARTS = ["pass"] * 4 + ["call h"]


def refusal(deal, action):
    with pytest.raises(IllegalAction) as refused:
        after(deal, action)
    return refused.value.code, refused.value.message


@pytest.mark.parametrize(
    ("lead", "hand", "attempt", "sentence"),
    [
        ("Ah", "Jd As Ks Qs Js", "As", "your jack of diamonds is a heart in this deal. Play it."),
        ("Ad", "Jd Kd Ks Qs Js", "Jd", "diamonds is a heart in this deal. Play a diamond."),
        ("Jd", "9h Kd Ks Qs Js", "Kd", "was led, and it is a heart in this deal. Play a heart."),
        ("As", "9h Kd Ks Qs Js", "9h", "Spades were led, and you must follow suit. Play a spade."),
    ],
)
def test_failing_to_follow_suit_is_explained(lead, hand, attempt, sentence):
    deal = after(dealt({0: lead, 1: hand}), *HEARTS, f"play {lead}")
    code, message = refusal(deal, f"play {attempt}")
    assert code == "must_follow_suit"
    assert message.endswith(sentence)


@pytest.mark.parametrize(
    ("options", "before", "action", "code"),
    [
        ({}, [], "call h", "wrong_phase"),
        ({}, [], "play Jh", "wrong_phase"),
        ({}, [], "redeal", "wrong_phase"),
        ({}, HEARTS, "play As", "card_not_held"),
        ({}, HEARTS, "pass", "wrong_phase"),
        ({}, ["pass"] * 4, "call d", "suit_turned_down"),
        ({}, ["pass"] * 4, "call nt", "no_trump_off"),
        ({}, ["pass"] * 7, "pass", "dealer_stuck"),
        ({"stick_the_dealer": False}, ["pass"] * 8, "pass", "deal_over"),
        ({"canadian_loner": True}, ["pass"], "order", "must_go_alone"),
        ({"must_hold_trump": True}, [], "order", "must_hold_trump"),
        ({"farmers_hand": "redeal"}, [], "redeal", "not_a_farmers_hand"),
    ],
)
def test_each_broken_rule_has_its_own_code(options, before, action, code):
    assert refusal(after(dealt({0: "Jh"}, **options), *before), action)[0] == code


def test_a_dealer_who_must_call_blind_cannot_probe_for_their_cards():
    deal = dealt({3: "Jh", 0: "As"}, kitty="B", joker=True)
    assert refusal(deal, "discard Jh") == refusal(deal, "discard As")
