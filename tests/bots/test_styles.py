"""The players whom the search imagines, and what it makes of their moves."""

from random import Random

import numpy as np
import pytest

from euchre_server.bots import casual
from euchre_server.bots.hindsight import open_state
from euchre_server.bots.kernel.bits import members_of
from euchre_server.bots.kernel.cards import WORTH
from euchre_server.bots.kernel.encoding import NOW, encode, encode_action
from euchre_server.bots.kernel.habits import habit
from euchre_server.bots.kernel.net import THOUGHT
from euchre_server.bots.kernel.referee import legal
from euchre_server.bots.kernel.state import DISCARD
from euchre_server.bots.kernel.styles import SHARES, SKILLED, move_in, witness
from euchre_server.bots.strong import trained_policy
from euchre_server.engine import Deal
from tests.bots.positions import position_of, random_turns

THINKING = trained_policy(), np.empty(1, THOUGHT)[0]


def test_with_no_boldness_the_habits_are_casuals_but_for_the_choice_of_side_suit():
    random = Random(1)
    for number in range(150):
        deal = Deal.shuffled(number % 4, random)
        while deal.to_act is not None:
            position = position_of(deal)
            action, state = casual.choose(position, random), encode(position).states[NOW]
            moves = [habit(state, 0), encode_action(action, deal.board.upcard)]
            ours, theirs = moves if state["phase"] < DISCARD else WORTH[state["trump"], moves]
            assert ours == theirs
            deal = deal.apply(action)


def test_every_style_moves_legally_from_its_own_cards_and_no_move_is_ruled_out():
    for deal, _ in random_turns(seed=4, deals=40):
        own, face_up = encode(position_of(deal)).states[NOW], open_state(deal)[0]
        moves = [move_in(style, own, *THINKING) for style in range(len(SHARES))]
        assert moves == [move_in(style, face_up, *THINKING) for style in range(len(SHARES))]
        assert set(moves) <= set(members_of(legal(own)))
        for move in members_of(legal(own)):
            odds = SHARES.copy()
            assert 0 < witness(own, move, odds, *THINKING) <= 1 + 1e-9
            assert odds.sum() == pytest.approx(1)


def test_a_move_shifts_the_odds_towards_the_styles_that_make_it():
    shifts = {True: [], False: []}
    for deal, _ in random_turns(seed=5, deals=20):
        state = encode(position_of(deal)).states[NOW]
        with_skill, by_habit = (
            move_in(style, state, *THINKING) for style in (SKILLED, SKILLED + 1)
        )
        for move in {with_skill, by_habit} if with_skill != by_habit else ():
            odds = SHARES.copy()
            witness(state, move, odds, *THINKING)
            shifts[move == with_skill].append(odds[SKILLED] - SHARES[SKILLED])
    assert np.mean(shifts[True]) > 0.15
    assert np.mean(shifts[False]) < -0.15
