"""Sampled worlds fit what the seat has seen, and are as common as they are likely."""

from collections import Counter
from itertools import combinations, product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from euchre_server.bots.counting import Count
from euchre_server.bots.game.encoding import encode
from euchre_server.bots.search.evidence import evidence_in
from euchre_server.bots.search.playouts import Search
from euchre_server.bots.search.styles import SHARES, SKILLED
from euchre_server.engine import Verb
from euchre_server.engine.cards import FARMERS_CARDS
from euchre_server.engine.knowledge import piles, unseen
from tests.bots.positions import position_of, written
from tests.bots.tables import any_turns, names_in


def hands_in(position, count, reads_moves=True, field="hands"):
    """By [world][seat], the cards' names."""
    state, rules = encode(position), position.board.rules
    known = evidence_in(position, state, piles(position.observation))
    known = known if reads_moves else known._replace(turns=known.turns[:0])
    worlds, _ = Search(position, state, Random(1), known).worlds(count)
    assert len(worlds) == count
    return [[names_in(state, mask, rules) for mask in row] for row in worlds[field].tolist()]


def chance_of_holding(worlds, seat, card):
    return fmean(card in hands[seat] for hands in worlds)


def test_every_world_fits_the_position_in_every_game_and_under_every_rule():
    for deal, score in any_turns(seed=1, deals=60):
        position = position_of(deal, score)
        board, count = deal.board, Count(position.observation)
        [hands] = hands_in(position, 1)
        assert [len(hand) for hand in hands[: len(deal.hands)]] == [*map(len, deal.hands)]
        assert sum(map(Counter, hands), Counter()) <= unseen(position.observation) + Counter(
            position.hand
        )
        assert Counter(position.hand) <= Counter(hands[position.seat])
        for seat in set(board.rules.shape.seats) - {position.seat}:
            assert not count.voids[seat] & set(map(count.suit, hands[seat]))
            was_given_a_card = board.rules.partners_best and seat == board.dealer ^ 2
            assert board.upcard not in hands[seat] or seat == board.dealer or was_given_a_card
        for seat, action in board.bids:
            if action.verb is Verb.SWAP:
                [put_away] = hands_in(position, 1, field="put_away")
                assert len(FARMERS_CARDS.intersection(put_away[seat])) >= 3


def test_unread_worlds_match_a_full_count_when_seats_have_voids():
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
    worlds = hands_in(position, 20_000, reads_moves=False)
    for seat, card in product((1, 2, 3), count.unseen):
        exact = held[seat, card] / len(deals)
        assert chance_of_holding(worlds, seat, card) == pytest.approx(exact, abs=0.015)


def test_with_nothing_known_each_card_is_as_likely_in_any_hand():
    worlds = hands_in(written("9c Tc Jc Qc Kc Ac", None, seat=0, game="bid"), 1500)
    for seat, card in product((1, 2, 3), ("9d", "Jh", "As")):
        assert chance_of_holding(worlds, seat, card) == pytest.approx(1 / 3, abs=0.05)


def test_the_dealer_seldom_discards_the_upcard_but_may_have():
    position = written("Jd Ah Kh As Ks", "9h", "0 order, 3 discard", seat=0)
    assert 0.95 < chance_of_holding(hands_in(position, 2000), 3, "9h") < 1
    history = "0 order, 3 discard, 0 play Jh, 1 play Th, 2 play Qh, 3 play 9c"
    position = written("Jd Ah Kh As", "9h", history, seat=0)
    assert chance_of_holding(hands_in(position, 100, field="put_away"), 3, "9h") == 1


def test_a_loner_probably_holds_the_right_bower_but_not_certainly():
    history = "0 pass, 1 pass, 2 pass, 3 pass, 0 pass, 1 call h alone"
    position = written("9s Ts Qd Kd Ac", "9c", history, seat=0)
    assert chance_of_holding(hands_in(position, 2000, reads_moves=False), 1, "Jh") < 0.35
    assert 0.55 < chance_of_holding(hands_in(position, 2000), 1, "Jh") < 0.98


@pytest.mark.parametrize(("bid", "ranks"), [("low", "9T"), ("nt", "KA"), ("h", "J")])
def test_a_high_bidder_is_imagined_with_the_cards_for_it(bid, ranks):
    def mean_held(said):
        hand = "9c Tc Jc Qc Kc Ac 9d Td Qd Kd Qs As"
        position = written(hand, None, f"0 {said}", seat=1, game="bid", deck=48)
        return fmean(sum(c.rank in ranks for c in hands[0]) for hands in hands_in(position, 400))

    assert mean_held(f"bid 8 {bid}") > mean_held("pass") + 0.8


def test_a_card_that_could_have_won_cheaply_was_probably_not_held():
    history = "0 pass, 1 pass, 2 pass, 3 pass, 0 call h, 0 play Ks, 1 play 9s, 2 play Ts, 3 play Js"
    position = written("Jh Ah 9d Tc", "9c", history, seat=0)
    assert chance_of_holding(hands_in(position, 2000, reads_moves=False), 3, "As") > 0.2
    assert 0 < chance_of_holding(hands_in(position, 2000), 3, "As") < 0.05


def test_the_searcher_plays_with_skill_and_a_seat_that_has_not_moved_may_be_anyone():
    position = written("9s Ts Qd Kd Ac", "Jh", "0 pass", seat=1)
    _, styles = Search(position, encode(position), Random(1)).worlds(2000)
    skilled = np.mean(styles == SKILLED, axis=0)
    assert skilled[1:4] == pytest.approx([1, SHARES[SKILLED], SHARES[SKILLED]], abs=0.05)
