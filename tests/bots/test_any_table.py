"""The game and the search for any table, against the engine."""

import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from euchre_server.bots.any_table import referee
from euchre_server.bots.any_table.cards import arranged, beating, suit_of
from euchre_server.bots.any_table.compiling import structs_of
from euchre_server.bots.any_table.encoding import (
    copies_of,
    decode_action,
    encode,
    encode_action,
    opening,
)
from euchre_server.bots.any_table.habits import habit
from euchre_server.bots.any_table.rollouts import roll_out
from euchre_server.bots.any_table.stakes import ending_of, stake
from euchre_server.bots.any_table.state import OVER
from euchre_server.bots.any_table.worlds import KITTY, evidence_in, likely_worlds
from euchre_server.bots.position import margin
from euchre_server.engine import Deal, Phase, Rules, Suit, ranking
from euchre_server.engine.scoring import no_score
from tests.bots.positions import position_of, written
from tests.bots.tables import masks_of, other_turns, rules_for
from tests.support.deals import random_action


def worlds_of(position, count):
    """Each is the other seats' cards and the kitty's, by name."""
    state = encode(position)
    masks = np.empty((count, KITTY + 1), np.int64)
    assert likely_worlds(evidence_in(position, state), masks, np.random.default_rng(1)) == count
    cards = {card: copies_of(card, state.copies) for card in position.board.rules.pack}
    return [
        [[c for c, bits in cards.items() for _ in range((mask & bits).bit_count())] for mask in row]
        for row in masks.tolist()
    ]


def points_for_seat_0(rules, ending):
    """In a game so long that none are beyond a win."""
    return stake(rules, (-99,) * len(rules.shape.sides), -99, 0, ending).points


@pytest.mark.parametrize(
    "rules", [Rules(players=2, deck=32, joker=True), Rules(game="bid", deck=48)]
)
def test_arranged_cards_rank_as_in_the_engine(rules):
    copies = rules.pack.count("As")
    named = [
        *((suit, False) for suit in Suit),
        *([] if rules.joker else [(None, False), (None, True)]),
    ]
    for strain, (trump, low) in enumerate(named):
        masks = masks_of([[card] for card in rules.pack], copies)
        bits = [
            (c, arranged(mask, strain, copies)) for c, mask in zip(rules.pack, masks, strict=True)
        ]
        assert len({bit for _, bit in bits}) == len(rules.pack)
        for (card, bit), (best, best_bit) in product(bits, bits):
            follows = ranking.suit_of(card, trump) == ranking.suit_of(best, trump)
            assert bool(bit & suit_of(best_bit)) == follows
            assert bool(bit & beating(best_bit, copies)) == ranking.beats(card, best, trump, low)


def test_the_referee_agrees_with_the_engine_on_every_turn_and_score():
    random, phases = Random(1), set()
    for number in range(600):
        rules = rules_for(number, random)
        deal = Deal.shuffled(random.randrange(rules.players), random, rules)
        state = opening(deal.board)
        state.hands[: rules.players] = masks_of(deal.hands, state.copies)
        while deal.to_act is not None:
            assert state.seat == deal.to_act
            phases.add(deal.board.phase)
            if deal.board.phase is not Phase.BLIND_CALL:
                assert decode_action(state, habit(state, 0), deal.legal_actions())
            action = random_action(random, deal)
            referee.apply(state, encode_action(state, action))
            deal = deal.apply(action)
        assert state.phase == OVER
        assert points_for_seat_0(rules, ending_of(state)) == margin(deal.points, 0)
    assert phases == set(Phase) - {Phase.OVER, Phase.GIVE, Phase.DEFEND}


def test_the_habits_play_the_same_when_compiled():
    random = Random(2)
    for number in range(300):
        rules = rules_for(number, random)
        deal = Deal.shuffled(0, random, rules)
        state = opening(deal.board)
        state.hands[: rules.players] = masks_of(deal.hands, state.copies)
        action = encode_action(state, random_action(random, deal))
        world, endings = np.array([[*state.hands, 0]]), np.empty((1, 1), np.int64)
        roll_out(structs_of([state] * 2), world, np.zeros((1, 6)), np.array([action]), endings)
        referee.apply(state, action)
        while state.phase != OVER:
            referee.apply(state, habit(state, 0))
        assert ending_of(state) == endings[0, 0]


def test_casual_needs_no_numba():
    script = """
import sys
from euchre_server.bots import parse_position
from euchre_server.bots.levels import decide
decide("casual", parse_position(sys.argv[1]))
assert not {"numba", "numpy"} & sys.modules.keys()
"""
    line = '{"rules": {"players": 2}, "seat": 0, "dealer": 1, "upcard": "9h", "hand": %s}'
    hand = '["Jh", "Jd", "Ah", "9c", "Ts"]'
    subprocess.run([sys.executable, "-c", script, line % hand], check=True)


def test_every_world_fits_what_the_seat_has_seen():
    for deal, score in other_turns(seed=3, deals=30):
        board, seat = deal.board, deal.to_act
        if board.phase is Phase.BLIND_CALL:
            continue
        lacks = {
            (player, ranking.suit_of(plays[0].card, board.trump))
            for plays in (*(trick.plays for trick in board.tricks), board.trick)
            for player, card in plays
            if ranking.suit_of(card, board.trump) != ranking.suit_of(plays[0].card, board.trump)
        }
        known = [*deal.hands[seat], *(play.card for play in board.plays)]
        known += [secret.action.card for secret in deal.secrets if seat in secret.witnesses]
        known += [board.upcard] if board.upcard and not board.upcard_taken else []
        for world in worlds_of(position_of(deal, score), 3):
            assert sum(map(Counter, world), Counter(known)) == Counter(board.rules.pack)
            for other in set(board.rules.shape.seats) - {seat}:
                assert len(world[other]) == len(deal.hands[other])
                assert not {(other, ranking.suit_of(c, board.trump)) for c in world[other]} & lacks
                assert board.upcard not in world[other] or other == board.dealer


def test_the_dealer_is_taken_to_have_kept_the_upcard():
    position = written("Jh Ah Kh 9c Ts", "9h", "0 order, 2 discard", seat=0, dealer=2, players=3)
    assert all("9h" in world[2] for world in worlds_of(position, 50))


def test_with_nothing_known_each_card_is_as_likely_in_any_hand():
    position = written("9c Tc Jc Qc Kc Ac", None, seat=0, game="bid")
    worlds = worlds_of(position, 1500)
    for seat, card in product((1, 2, 3), ("9d", "Jh", "As")):
        assert fmean(card in world[seat] for world in worlds) == pytest.approx(1 / 3, abs=0.05)


@pytest.mark.parametrize(("bid", "ranks"), [("low", "9T"), ("nt", "KA"), ("h", "J")])
def test_a_high_bidder_is_imagined_with_the_cards_for_it(bid, ranks):
    def mean_held(said):
        hand = "9c Tc Jc Qc Kc Ac 9d Td Qd Kd Qs As"
        position = written(hand, None, f"0 {said}", seat=1, game="bid", deck=48)
        return fmean(sum(c.rank in ranks for c in world[0]) for world in worlds_of(position, 200))

    assert mean_held(f"bid 8 {bid}") > mean_held("pass") + 0.8


def test_no_points_count_beyond_a_win():
    rules = Rules(players=3)
    position = written("Jh Jd Ah Kh Qh", "9h", seat=0, dealer=2, players=3)
    state = encode(position)
    state.maker, state.makers_tricks = 0, 5
    assert stake(rules, no_score(rules), 0, 0, ending_of(state)).points == 3
    assert stake(rules, (9, 0, 0), 0, 0, ending_of(state)).points == 1
