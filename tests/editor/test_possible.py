"""The editor offers all that could have happened, and nothing else."""

from contextlib import suppress
from random import Random

import pytest

from euchre_server.engine import (
    Action,
    Deal,
    EngineError,
    IllegalAction,
    Phase,
    Rules,
    Verb,
    observe,
)
from euchre_server.review.editor.recollection import Recollection
from tests.editor.sketches import as_remembered, checked, possible
from tests.support.deals import random_action, random_rules


def opening(deal):
    return Recollection.opening(deal.board, deal.hands[0])


def test_every_move_of_a_real_deal_is_offered_and_leads_to_what_the_seat_observes():
    random = Random(1)
    for _ in range(150):
        deal = Deal.shuffled(random.randrange(4), random, random_rules(random))
        known = opening(deal)
        while deal.to_act is not None:
            if deal.to_act == 0 and deal.board.phase is not Phase.BLIND_CALL:
                assert known.observation == observe(deal, 0)
            action = random_action(random, deal)
            for text in as_remembered(deal, action):
                assert text in known.possible()
                known, spelt = known.after(text)
                assert spelt == text
            deal = deal.apply(action)
        assert known.board == deal.board


def random_story(random, known):
    """Any taps on what is offered. It fails if the editor comes to a dead end."""
    told = []
    while known.board.to_act is not None:
        offered = known.possible()
        told.append(
            "pass" if "pass" in offered and random.random() < 0.6 else random.choice(offered)
        )
        known, _ = known.after(told[-1])
    return known, told


def test_whatever_is_offered_leads_on_to_the_end_of_the_deal():
    random = Random(2)
    for _ in range(150):
        deal = Deal.shuffled(random.randrange(4), random, random_rules(random))
        end, told = random_story(random, opening(deal))
        assert told
        assert end.possible() == []


def engine_accepts(random, first, end):
    """Deals each seat the cards that it played and others at random, until the engine agrees."""
    board, rules = end.board, end.board.rules
    shown = [[c for s, c in board.plays if s == seat and c != board.upcard] for seat in range(4)]
    shown[0] = list(first.hands[0])
    rest = [c for c in rules.pack if c != board.upcard and not any(c in own for own in shown)]
    for _ in range(300):
        spare = random.sample(rest, len(rest))
        hands = [[*own, *(spare.pop() for _ in range(5 - len(own)))] for own in shown]
        pack = [*(card for hand in hands for card in hand), board.upcard, *spare]
        deal = Deal.from_pack(board.dealer, pack, rules)
        with suppress(IllegalAction):
            for seat, action in end.observation.history:
                if action.verb is Verb.DISCARD and not action.cards:
                    idle = [card for card in deal.hands[seat] if (seat, card) not in board.plays]
                    action = Action(Verb.DISCARD, (random.choice(idle),))
                deal = deal.apply(action)
            return True
    return False


@pytest.mark.parametrize("rules", [Rules(), Rules(must_hold_trump=True, joker=True)])
def test_whatever_is_offered_can_be_played_with_real_cards(rules):
    random = Random(3)
    for _ in range(60):
        deal = Deal.shuffled(random.randrange(4), random, rules)
        end, told = random_story(random, opening(deal))
        assert engine_accepts(random, deal, end), told


def test_another_seat_cannot_play_a_card_that_is_held_played_or_with_the_dealer():
    offered = possible(actions="order, play Ks")
    assert len(offered) == 18
    assert offered.isdisjoint({"play Ks", "play Jh", "play 9h"})
    assert "play 9h" in possible(actions="order, play Ks, play 9s, play Qs")


def test_a_seat_that_did_not_follow_trump_is_not_offered_the_left_bower():
    offered = possible(actions="order, play Jh, play 9d, play Th, play 9h, play Ah")
    assert offered.isdisjoint({"play Jd", "play Qh", "play Kh"})
    assert "play Qd" in offered


def test_a_seat_must_follow_when_the_suit_has_nowhere_else_to_be():
    # Six trumps are unseen, two seats have none, and the kitty holds only three cards.
    story = "pass, pass, pass, pass, call s, play 9s, play 9c, play Tc"
    assert possible(hand="9s Ah Kh Qh Jh", actions=story) == {
        f"play {card}" for card in ("Ts", "Qs", "Ks", "As", "Js", "Jc")
    }


def test_nobody_else_can_call_a_suit_of_which_the_player_sees_every_card():
    seen = {"hand": "Ah Kh Qh Jh Th", "upcard": "9h", "dealer": 0}
    assert possible(**seen, must_hold_trump=True) == {"pass"}
    assert possible(**seen) == {"pass", "order", "order alone"}


def test_going_under_asks_for_the_cards_taken():
    sketch = {"hand": "9c 9d Ts Ah Kh", "farmers_hand": "swap"}
    assert "take Jh" in possible(**sketch, actions="swap 9c 9d Ts")
    moment = checked(**sketch, actions="swap 9c 9d Ts, take Jh, take Jd, take Qs").moment
    assert (moment["hand"], moment["is_choice"]) == (["Qs", "Ah", "Kh", "Jh", "Jd"], True)


@pytest.mark.parametrize(
    ("sketch", "cause"),
    [
        ({"hand": "Jh Jh 9c Ts Ks"}, "The jack of hearts is there twice."),
        ({"upcard": "Jh"}, "The jack of hearts is there twice."),
        ({"hand": "7h Ah 9c Ts Ks"}, "The seven of hearts is not in the pack"),
        ({"hand": "Jh Ah 9c Ts Ks As"}, "A hand has 5 cards"),
        ({"hand": "Jx Ah 9c Ts Ks"}, "'Jx' is not a card."),
        ({"score": (10, 3)}, "no deal begins at 10 to 3."),
        ({"score": (-1, 3)}, "no deal begins at -1 to 3."),
        ({"actions": "pass, pas"}, "Move 2 is not possible. 'pas' is not an action."),
        ({"actions": "pass, play As"}, "Move 2 is not possible. You cannot do that now."),
        ({"actions": "pass, pass, pass, pass, call h"}, "Hearts were turned down."),
        ({"actions": "order, play As"}, "You do not hold the ace of spades."),
        ({"actions": "order, play Ks, play Jh"}, "The jack of hearts is in your hand."),
        ({"actions": "order, play Ks, play Ks"}, "The king of spades was already played."),
        ({"actions": "order, play Ks, play 9h"}, "the dealer picked it up."),
        ({"actions": "order, play Ks, play 7s"}, "not in the pack"),
        (
            {"actions": "order, play Jh, play 9d, play Th, play 9h, play Ah, play Jd"},
            "The player on your left did not follow hearts earlier",
        ),
        ({"actions": ["pass"] * 9, "stick_the_dealer": False}, "The deal was already over."),
    ],
)
def test_what_is_impossible_is_named(sketch, cause):
    assert cause in checked(**sketch).fault


def test_what_comes_before_a_fault_is_kept():
    answer = checked(actions="order, play Ks, play Jh, play As")
    assert [move["action"] for move in answer.moves] == ["order", "play Ks"]
    assert answer.moment["to_act"] == 1


def test_case_spacing_and_the_order_of_the_hand_change_nothing():
    untidy = checked(hand="10S ks JH ah 9C", upcard=" 9H", actions=" ORDER, Play  10s")
    assert untidy == checked(actions="order, play Ts")


def test_only_scores_at_which_the_game_goes_on_are_offered():
    assert checked().scores == [list(range(10))] * 2
    assert checked(score=(9, 10), win_by_two=True).scores == [[9, 10, 11], list(range(11))]


def test_any_word_at_any_moment_is_accepted_only_if_it_was_offered():
    random = Random(4)
    words = ["", "pass", "order", "order alone", "alone", "redeal", "swap", "discard", "give"]
    words += ["call nt", "call s", "call h alone", "bid 3 h", "take", "take 9c 9d", "take x"]
    for _ in range(10):
        deal = Deal.shuffled(random.randrange(4), random, random_rules(random))
        known = opening(deal)
        for told in random_story(random, known)[1]:
            cards = ["B", "7c", *random.sample(deal.board.rules.pack, 6)]
            moves = [f"{verb} {c}" for verb in ("play", "give", "discard", "take") for c in cards]
            offered = known.possible()
            for text in words + moves:
                try:
                    known.after(text)
                except EngineError:
                    assert text not in offered
                else:
                    assert text in offered
            known, _ = known.after(told)
