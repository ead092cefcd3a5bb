import pytest

from euchre_server.engine import Action, Deal, InvalidRules, Malformed, Rules
from euchre_server.engine.cards import parse_cards
from euchre_server.engine.ranking import sort_hand

HANDS = ["Jh Ah 9s Tc Qd", "Jd 9h Ad Kd As", "Kh Qh Ac Kc Ts", "Th Js Jc Qs Td"]
ACTIONS = "pass,order,order alone,call h,call nt alone,discard 9c,play B,alone,give Jh,redeal"


@pytest.mark.parametrize("text", [*ACTIONS.split(","), "swap 9c 9d Ts"])
def test_an_action_prints_as_it_was_written(text):
    assert str(Action.parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  PLAY   jH\r\n", "play Jh"),
        ("Call H Alone", "call h alone"),
        ("play 10s", "play Ts"),
        ("swap Ts 9c 9d", "swap 9c 9d Ts"),
    ],
)
def test_letter_case_spacing_and_order_do_not_matter(typed, clean):
    assert Action.parse(typed) == Action.parse(clean)


@pytest.mark.parametrize(
    "text", ["", "play", "play Jx", "play Jh Ah", "call", "call x", "pass alone", "swap 9c 9d"]
)
def test_nonsense_is_malformed_rather_than_illegal(text):
    with pytest.raises(Malformed):
        Action.parse(text)


@pytest.mark.parametrize(
    ("dealer", "hands", "kitty", "cause"),
    [
        (4, HANDS, "9d Ks 9c Qc", "seat from 0 to 3"),
        (0, HANDS[:3], "9d Ks 9c Qc", "four hands of 5"),
        (0, HANDS, "9d Ks 9c Jh", "1 of Jh, but this deal has 2"),
        (0, HANDS, "9d Ks 9c", "1 of Qc, but this deal has 0"),
        (0, HANDS, "9d Ks 9c Qc 7c", "0 of 7c, but this deal has 1"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(dealer, hands, kitty, cause):
    with pytest.raises(Malformed, match=cause):
        Deal.parse(dealer, hands, kitty)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": 9}, "target is one of"),
        ({"deals": True}, "deals is one of"),
        ({"joker": 1}, "joker is one of"),
        ({"jocker": True}, "no rule called 'jocker'"),
        ({"hand_size": 7, "deck": 28}, "32-card deck"),
        ({"farmers_hand": "swap", "deck": 28}, "24-card deck"),
        ({"farmers_hand": "swap", "joker": True}, "with the joker"),
        ({"joker": True, "no_trump": True}, "with no trump"),
    ],
)
def test_impossible_rules_are_refused_with_their_cause(options, cause):
    with pytest.raises(InvalidRules, match=cause):
        Rules.parse(options)


@pytest.mark.parametrize(("deck", "lowest"), [(24, "9"), (28, "8"), (32, "7")])
def test_a_larger_deck_adds_lower_ranks(deck, lowest):
    pack = Rules(deck=deck).pack
    assert (len(set(pack)), pack[0].rank) == (deck, lowest)


def test_a_sorted_hand_keeps_the_left_bower_and_the_joker_among_the_trumps():
    hand = parse_cards("Ad 9h Jd Ks B Jh Ac")
    assert " ".join(sort_hand(hand, hand[1].suit)) == "B Jh Jd 9h Ac Ad Ks"
