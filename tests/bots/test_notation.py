"""Positions as JSON."""

import json
from itertools import chain

import pytest

from euchre_server.bots import Position, format_position, parse_position
from euchre_server.bots.spelling import typed_action
from euchre_server.engine import EngineError, observe
from euchre_server.engine.rules import PRESETS
from tests.bots.positions import random_turns, written
from tests.bots.tables import other_turns

EXAMPLE = {
    "rules": {},
    "score": [3, 6],
    "seat": 1,
    "dealer": 3,
    "upcard": "9d",
    "hand": ["Jd", "9h", "Ad", "Kd", "As"],
    "history": [[0, "order"], [3, "discard"], [0, "play Jh"]],
    "legal": ["play Jd", "play Ad", "play Kd"],
}
ORDERED = EXAMPLE["history"][:2]


def test_the_documented_example_reads_and_writes_back():
    assert json.loads(format_position(parse_position(json.dumps(EXAMPLE)))) == EXAMPLE


def test_every_position_survives_the_round_trip_under_random_rules():
    for deal, score in chain(random_turns(seed=1, deals=80), other_turns(seed=1, deals=25)):
        position = Position(observe(deal, deal.to_act), score, (deal.board.rules.deals or 1) - 1)
        assert parse_position(format_position(position)) == position


def test_another_seats_discard_is_kept_from_the_bot():
    history = [[0, "order"], [3, "discard 9c"], [0, "play Jh"]]
    position = parse_position(json.dumps(EXAMPLE | {"history": history}))
    assert position == parse_position(json.dumps(EXAMPLE))


@pytest.mark.parametrize(
    "change",
    [
        {"hand": ["J♦", "9♥\ufe0f", "A♢", "k♦", "A♠"], "upcard": "9♦"},
        {"hand": "Jd 9h  Ad Kd As"},
        {"hand": "J♦,9♥, A♦, K♦, A♠,"},
        {"history": [*ORDERED, [0, "play J♥"]], "legal": ["play J♦", "play A♦", "play K♦"]},
        {"rules": " Standard"},
        {"scores": [1, 1], "hands": [], "id": 4, "deal": 7, "name": "x", "source": "club"},
        {"game": 17, "players": ["Ann", "Bo", "Cy", "Di"]},
        {"target": 10, "rules": {"target": 10}},
    ],
    ids=str,
)
def test_a_position_as_people_type_it_is_the_same_position(change):
    assert parse_position(json.dumps(EXAMPLE | change)) == parse_position(json.dumps(EXAMPLE))


def test_the_rules_may_be_a_presets_name():
    position = parse_position(json.dumps(EXAMPLE | {"rules": "british"}))
    assert position.board.rules == PRESETS["british"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("call spades", "call s"),
        ("Call Spade alone", "call s alone"),
        ("call ♠", "call s"),
        ("call no-trump", "call nt"),
        ("bid 4 hearts", "bid 4 h"),
        ("swap 9♣, 10♦, 9♠", "swap 9c Td 9s"),
    ],
)
def test_a_suit_may_be_a_word_or_a_symbol(typed, meant):
    assert str(typed_action(typed)) == meant


@pytest.mark.parametrize(
    ("rules", "score"),
    [({"win_by_two": True}, [12, 12]), ({"players": 3}, [10, 10, 4]), ({"deals": 8}, [14, 3])],
)
def test_a_score_past_the_target_is_allowed_where_play_goes_on(rules, score):
    position = written("Jd 9h Ad Kd As", "9d", seat=1, dealer=0, score=score, **rules)
    assert position.score == tuple(score)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seat": 2}, "Seat 2 is not to act. It is seat 1's turn."),
        ({"seat": 4}, '"seat" must be a seat from 0 to 3'),
        ({"dealer": "3"}, '"dealer" must be a seat'),
        ({"score": [1]}, '"score" must be like [3, 6]'),
        ({"score": [-1, 0]}, '"score" must be like [3, 6]'),
        ({"score": [True, 0]}, '"score" must be like [3, 6]'),
        ({"score": [10**30, 0]}, '"score" must be like [3, 6]'),
        ({"deals_played": -1}, '"deals_played" must be a number of deals, not -1.'),
        ({"upcard": None}, 'The position has no "upcard".'),
        ({"history": [[4, "pass"]]}, 'is like [0, "pass"], not [4, "pass"].'),
        ({"history": "order"}, '"history" must be a list of moves'),
        ({"rules": {"deck": 30}}, "deck is one of 24, 28, 32"),
        ({"rules": {"jokers": True}}, "no rule called 'jokers'"),
        ({"upcard": "1x"}, "'1x' is not a card"),
        ({"hand": 5}, '"hand" must be a list'),
        ({"hand": "Jd 9h"}, "should have 5 cards, not 2"),
        ({"rules": "welsh"}, 'no preset "welsh". Use one of standard, quick'),
        ({"rules": 5}, '"rules" must be an object or a preset'),
        ({"score": None, "scores": [3, 6]}, 'has "scores" and no "score"'),
        ({"history": None, "histroy": []}, 'has "histroy" and no "history"'),
        ({"hand": None, "hnad": []}, 'has "hnad" and no "hand"'),
        ({"rules": None, "rule": {}}, 'has "rule" and no "rules"'),
        ({"dealsPlayed": 2}, 'and no "deals_played"'),
        ({"target": 11}, 'write it as "rules": {"target": 11}'),
        ({"Stick the dealer": False}, '"rules": {"stick_the_dealer": false}'),
        ({"game": "bid"}, '"game" is a rule'),
        ({"score": [12, 12]}, '"score" is [12, 12], so a game to 10 is over'),
        ({"score": [3, 10]}, "a game to 10 is over"),
        ({"score": [12, 10], "rules": {"win_by_two": True}}, "a game to 10 is over"),
        ({"deals_played": 4, "rules": {"deals": 4}}, "a game of 4 is over"),
        ({"hand": ["Jd", "9h"]}, "should have 5 cards, not 2"),
        ({"hand": ["Jd", "Jh", "Ad", "Kd", "As"]}, "Jh is in two places"),
        ({"hand": ["Jd", "7h", "Ad", "Kd", "As"]}, "7h is not in the pack"),
        ({"hand": ["Jd", "9d", "Ad", "Kd", "As"]}, "The dealer took 9d"),
        ({"history": [[0, "order"], [0, "play Jh"]]}, 'Move 2, [0, "play Jh"]: It is seat 3'),
        ({"history": [[0, "call h"]]}, "Move 1"),
        ({"history": [*ORDERED, [0, "play"]]}, "'play' is not an action"),
        ({"history": ["order"]}, 'A move in "history" is like'),
        ({"legal": ["play As"]}, "which allow: play Jd, play Ad, play Kd"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(change, complaint):
    with pytest.raises(EngineError) as refusal:
        parse_position(json.dumps(EXAMPLE | change))
    assert complaint in str(refusal.value)


@pytest.mark.parametrize("line", ["", "{", "[]", "null", "{}", "[" * 100_000], ids=len)
def test_a_line_that_is_no_position_is_malformed(line):
    with pytest.raises(EngineError) as refusal:
        parse_position(line)
    assert refusal.value.code == "malformed_position"


BID = {
    "rules": {"game": "bid", "players": 6, "deck": 48},
    "score": [-4, 7],
    "seat": 5,
    "dealer": 3,
    "upcard": None,
    "hand": ["Jh", "Jh", "Jd", "Ah", "9c", "9c", "Ts", "Kd"],
    "history": [[4, "bid 4 low"]],
}


def test_a_bid_position_has_no_upcard_and_may_hold_a_card_twice():
    assert json.loads(format_position(parse_position(json.dumps(BID)))).items() >= BID.items()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"upcard": "9d"}, 'deals every card, so "upcard" must be null'),
        ({"seat": 6}, '"seat" must be a seat from 0 to 5'),
        ({"score": [1, 2, 3]}, '"score" must be like [3, 6],'),
        ({"score": []}, '"score" must be like [3, 6],'),
        ({"rules": {"players": 3}, "seat": 0, "dealer": 2}, '"score" must be like [3, 6, 2]'),
        ({"hand": ["Jh", "Jh", "Jh", *BID["hand"][3:]]}, "Jh is in 3 places"),
        ({"hand": BID["hand"][:5]}, "should have 8 cards, not 5"),
        ({"history": [[4, "bid 9 h"]]}, "There are only 8 tricks"),
    ],
)
def test_a_bad_position_in_another_game_is_refused_with_its_cause(change, complaint):
    with pytest.raises(EngineError) as refusal:
        parse_position(json.dumps(BID | change))
    assert complaint in str(refusal.value)


def test_a_revoke_is_refused():
    history = "0 order, 3 discard, 0 play As, 1 play Th, 2 play 9s, 3 play Ts"
    with pytest.raises(EngineError, match="Seat 1 played Th, but could have followed suit"):
        written("Ks Ac Kc Qc", "9h", history, seat=1)


def test_a_dealer_must_account_for_the_upcard():
    history = "0 order, 3 discard 9c, 0 play As, 1 play Ks, 2 play 9s"
    with pytest.raises(EngineError, match="Seat 3 took 9h"):
        written("Ts Ac Kc Qc Jc", "9h", history, seat=3)
