"""The bots' referee against the engine, in every game and under every rule."""

import subprocess
import sys
from dataclasses import asdict
from itertools import product
from random import Random

import pytest

from euchre_server.bots.game import referee
from euchre_server.bots.game.actions import ACTIONS, members_of
from euchre_server.bots.game.cards import arranged, beating, suit_of
from euchre_server.bots.game.encoding import decode_action, encode, encode_action, needs
from euchre_server.bots.game.state import DISCARD, FAR, OVER
from euchre_server.bots.habits.options import options
from euchre_server.bots.habits.player import habit
from euchre_server.bots.net.opinions import NO_OPTION, opinions
from euchre_server.bots.position import margin
from euchre_server.bots.search.stakes import ending_of, stakes
from euchre_server.engine import Deal, Phase, Rules, Suit, Verb, ranking
from euchre_server.engine.actions import REDEAL
from tests.bots.positions import position_of
from tests.bots.tables import any_rules, any_turns, masks_of, names_in, open_state
from tests.support.deals import random_action
from tests.support.sweeps import sweep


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


def moves_of(deal, state, random):
    """Plays both out at random, and yields each deal and the action that is about to be taken."""
    while deal.to_act is not None:
        action = random_action(random, deal)
        if REDEAL in deal.legal_actions():  # It is too rare to leave to chance.
            action = REDEAL
        assert decode_action(state, encode_action(state, action), deal.legal_actions()) == action
        yield deal, action
        referee.apply(state, encode_action(state, action))
        deal = deal.apply(action)
    yield deal, None


@pytest.mark.parametrize("deals", sweep([700, 5000]))
def test_it_agrees_with_the_engine_on_every_move_and_score(deals):
    random, phases, verbs = Random(1), set(), set()
    for number in range(deals):
        rules = any_rules(number, random)
        start = Deal.shuffled(random.randrange(rules.players), random, rules)
        state = open_state(start)
        for deal, action in moves_of(start, state, random):
            held = [names_in(state, hand, rules) for hand in state.hands[: rules.players]]
            assert held == [sorted(hand) for hand in deal.hands]
            if action is None:
                break
            assert state.seat == deal.to_act
            if state.phase >= DISCARD:
                legal = {each.card for each in deal.legal_actions()}
                assert set(names_in(state, referee.legal(state), rules)) == legal
            else:
                legal = {encode_action(state, each.public) for each in deal.legal_actions()}
                assert set(members_of(referee.legal(state))) == legal & set(range(ACTIONS - 1))
            phases.add(deal.board.phase)
            verbs.add(action.verb)
        assert state.phase == OVER
        endless = Rules.parse(rules.changes() | {"deals": 32})  # No points are beyond a win.
        points = stakes(endless, (0,) * state.sides, 0).points
        for side in rules.shape.sides:
            assert points[side, ending_of(state, state.makers_tricks)] == margin(deal.points, side)
    assert phases == set(Phase) - {Phase.OVER}
    assert verbs == set(Verb)


def test_a_position_encodes_as_the_true_state_without_the_hidden_cards():
    random = Random(2)
    for number in range(200):
        rules = any_rules(number, random)
        start = Deal.shuffled(random.randrange(rules.players), random, rules)
        state = open_state(start)
        if state.copies > 1:
            continue  # A position does not say which copy of a card is which.
        for deal, action in moves_of(start, state, random):
            if action and deal.board.phase is not Phase.BLIND_CALL:
                own = {
                    name: [cards * (seat == state.seat) for seat, cards in enumerate(by_seat)]
                    for name, by_seat in (("hands", state.hands), ("put_away", state.put_away))
                }
                assert asdict(encode(position_of(deal))) == asdict(state) | own | {"kitty": 0}


def test_the_options_are_legal_and_the_habits_choose_the_same_one_when_compiled():
    for deal, score in any_turns(seed=1, deals=150):
        state = encode(position_of(deal, score))
        values, compiled_habit = opinions(state, deal.board.rules)
        assert (values > NO_OPTION).nonzero()[0].tolist() == members_of(options(state))
        assert options(state) & ~referee.legal(state) == 0
        assert compiled_habit == habit(state, options(state), 0.0)
        for boldness in (-1.0, 0.0, 3.0):
            assert habit(state, options(state), boldness) in members_of(options(state))


def test_casual_needs_no_numba():
    script = """
import sys
from euchre_server.bots import parse_position
from euchre_server.bots.levels import decide
decide("casual", parse_position(sys.argv[1]))
assert not {"numba", "numpy"} & sys.modules.keys()
"""
    line = '{"seat": 0, "dealer": 3, "upcard": "9h", "hand": "Jh Jd Ah 9c Ts"}'
    subprocess.run([sys.executable, "-c", script, line], check=True)


def test_needs_follow_the_way_the_game_ends():
    assert needs(Rules(), (9, 6)) == (1, 4)
    assert needs(Rules(target=25), (3, 20)) == (22, 5)
    assert needs(Rules(win_by_two=True), (10, 11)) == (3, 1)
    assert needs(Rules(players=3), (10, 10, 4)) == (1, 1, 7)
    assert needs(Rules(deals=8), (9, 9)) == (FAR, FAR)
