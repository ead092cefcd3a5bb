"""Sampled worlds fit what the seat has seen, and are weighted as they should be."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from euchre_server.bots.counting import Count
from euchre_server.bots.kernel.bits import members_of
from euchre_server.bots.kernel.cards import FARMERS_CARDS, NUMBER, mask_of
from euchre_server.bots.kernel.encoding import DEAL_STATE, NOW, encode
from euchre_server.bots.kernel.inference import blank_readings, likely_worlds
from euchre_server.bots.kernel.styles import SHARES, SKILLED
from euchre_server.bots.kernel.worlds import uniform_worlds
from euchre_server.bots.strong import trained_policy
from euchre_server.engine import Verb
from euchre_server.engine.cards import ALL_CARDS
from tests.bots.positions import position_of, random_turns, written


def uniform(position, count):
    worlds, weights = np.empty(count, DEAL_STATE), np.empty(count)
    found = uniform_worlds(encode(position), worlds, weights, np.random.default_rng(1))
    return worlds[:found], weights[:found]


def likely(position, count):
    worlds, _, weights = likely_with_styles(position, count, blank_readings())
    return worlds, weights


def likely_with_styles(position, count, readings):
    arrays = np.empty(count, DEAL_STATE), np.empty((count, 4), np.int64), np.empty(count)
    random = np.random.default_rng(1)
    found = likely_worlds(encode(position), trained_policy(), readings, *arrays, random)
    return [array[:found] for array in arrays]


def chance_of_holding(sample, seat, card):
    worlds, weights = sample
    return np.average(worlds["hands"][:, seat] >> NUMBER[card] & 1, weights=weights)


@pytest.mark.parametrize("draw", [uniform, likely])
def test_every_world_fits_the_position_under_random_rules(draw):
    for deal, _ in random_turns(seed=1, deals=80):
        position = position_of(deal)
        board, count, known = deal.board, Count(position.observation), encode(position).states[NOW]
        worlds, _ = draw(position, 8)
        assert len(worlds) > 0
        for world in worlds[:2]:
            hands = [[ALL_CARDS[card] for card in members_of(int(hand))] for hand in world["hands"]]
            assert [len(hand) for hand in hands] == [len(hand) for hand in deal.hands]
            assert len({card for hand in hands for card in hand}) == sum(map(len, hands))
            assert set(position.hand) <= set(hands[position.seat])
            for seat in {0, 1, 2, 3} - {position.seat}:
                assert set(hands[seat]) <= count.unseen
                assert not count.voids[seat] & set(map(count.suit, hands[seat]))
                assert board.upcard not in hands[seat] or seat % 2 == board.dealer % 2
            for field in ("phase", "seat", "trump", "sitting_out", "trick", "tricks", "played"):
                assert (world[field] == known[field]).all(), field
            for seat, action in board.bids:
                if action.verb is Verb.SWAP:
                    assert int(world["put_away"][seat] & FARMERS_CARDS).bit_count() >= 3


def test_uniform_worlds_match_a_full_count_when_seats_have_voids():
    position = written(
        "Qs 9s",
        "9c",
        "0 pass, 1 pass, 2 pass, 3 pass, 0 call h, 0 play Jh, 1 play 9h, 2 play Tc, 3 play Th, "
        "0 play Ad, 1 play 9d, 2 play Td, 3 play Jc, 0 play As, 1 play Qd, 2 play Ts, 3 play Js",
        seat=0,
    )
    count = Count(position.observation)

    def hands(seat, taken):
        cards = [card for card in count.unseen - taken if count.suit(card) not in count.voids[seat]]
        return map(set, combinations(cards, 2))

    deals = [(a, b, c) for a in hands(1, set()) for b in hands(2, a) for c in hands(3, a | b)]
    held = Counter((seat, card) for deal in deals for seat in (1, 2, 3) for card in deal[seat - 1])
    sample = uniform(position, 20_000)
    for seat in (1, 2, 3):
        for card in count.unseen:
            exact = held[seat, card] / len(deals)
            assert chance_of_holding(sample, seat, card) == pytest.approx(exact, abs=0.015)


def test_the_dealer_keeps_the_upcard_until_showing_no_trump():
    ordered = "0 order, 3 discard, 0 play Jh, 1 play Th, 2 play Qh"
    position = written("Jd Ah Kh As Ks", "9h", "0 order, 3 discard", seat=0)
    assert chance_of_holding(likely(position, 100), 3, "9h") == 1
    position = written("Jd Ah Kh As", "9h", f"{ordered}, 3 play 9c", seat=0)
    worlds, _ = likely(position, 100)
    assert set(worlds["put_away"][:, 3]) == {mask_of(["9h"])}


def test_a_loner_probably_holds_the_right_bower_but_not_certainly():
    history = "0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 call h alone"
    position = written("9s Ts Qd Kd Ac", "9c", history, seat=0)
    assert chance_of_holding(uniform(position, 2000), 1, "Jh") < 0.35
    assert 0.55 < chance_of_holding(likely(position, 2000), 1, "Jh") < 0.98


def test_the_searcher_plays_with_skill_and_a_seat_that_has_not_moved_may_be_anyone():
    position = written("9s Ts Qd Kd Ac", "Jh", "0 pass", seat=1)
    _, styles, weights = likely_with_styles(position, 2000, blank_readings())
    skilled = np.average(styles == SKILLED, axis=0, weights=weights)
    assert skilled[1:] == pytest.approx([1, SHARES[SKILLED], SHARES[SKILLED]], abs=0.05)


def test_remembered_readings_are_those_that_would_be_worked_out_afresh():
    for deal, _ in random_turns(seed=3, deals=12):
        if any(action.verb is Verb.SWAP for _, action in deal.board.bids):
            continue
        position, readings = position_of(deal), blank_readings()
        likely_with_styles(position, 60, readings)
        warm = likely_with_styles(position, 20, readings)
        cold = likely_with_styles(position, 20, blank_readings())
        assert all(np.array_equal(a, b) for a, b in zip(warm, cold, strict=True))
