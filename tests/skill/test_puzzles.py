"""The bank, how it is drawn, and how puzzles and mistakes follow the player."""

from collections import Counter
from random import Random
from statistics import mean
from typing import get_args

import pytest

from euchre_protocol.skill import DecisionKind
from euchre_server.bots.levels import try_legal_actions
from euchre_server.bots.position import position_in
from euchre_server.profiles.grades import Example
from euchre_server.skill.puzzles.bank import Bank, shipped_bank
from euchre_server.skill.puzzles.drawing import draw
from euchre_server.skill.puzzles.practice import MOST_MISTAKES, WAITS, Mistake, SavedPractice
from euchre_server.skill.puzzles.problem import SUITINGS
from euchre_server.skill.puzzles.views import values_view
from tests.support.sweeps import sweep

BANK = shipped_bank()
LISTINGS = [*BANK.listings.values()]


def mistake(step=0):
    return Mistake(LISTINGS[0].problem, "leading", Example("replay", 0, 0, step, 0.5))


def test_the_bank_has_every_theme_and_every_difficulty():
    assert {each.theme for each in LISTINGS} == set(get_args(DecisionKind))
    assert {each.difficulty for each in LISTINGS} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("every", sweep([10, 1]))
def test_each_puzzle_has_one_clear_answer_and_a_reason_in_any_suits(every):
    assert len(SUITINGS) == 8
    for number, listing in enumerate(LISTINGS[::every]):
        _, problem = BANK.find(f"{listing.name}{number % 8}")
        position = position_in(problem.playthrough().end)
        best, *others = values = values_view(problem, position)
        assert position.seat == 0
        assert sorted(each["action"] for each in values) == sorted(map(str, position.legal))
        assert {each["grade"] for each in others} == {"worse"}
        assert all(best["points"] - each["points"] > 0.1 for each in others)
        assert all(each["reason"] for each in values)


def test_a_fresh_search_agrees_with_the_bank_in_other_suits():
    sample, agreed = Random(1).sample(LISTINGS, 40), 0
    for number, listing in enumerate(sample):
        problem = listing.problem.in_suits(SUITINGS[number % 8])
        position = position_in(problem.playthrough().end)
        trials = try_legal_actions(position, 600, Random(number))
        agreed += position.legal[trials.points.mean(axis=0).argmax()] == problem.best
    assert agreed >= 36


def test_drawing_again_carries_on_and_gives_the_same_bank(tmp_path):
    whole, parts = tmp_path / "whole.tsv", tmp_path / "parts.tsv"
    for file, deals in ((whole, 12), (parts, 6), (parts, 12)):
        assert len([*draw(file, deals)]) == deals
    assert Bank.read(whole).listings
    assert parts.read_bytes() == whole.read_bytes()


def test_a_theme_is_gone_through_before_any_position_returns_and_never_runs_out():
    size = Counter(each.theme for each in LISTINGS)["discarding"]
    practice, random, names = SavedPractice(0), Random(1), []
    for _ in range(2 * size):
        names.append(BANK.choose("discarding", practice.level, practice.seen, random)[:-1])
        practice = practice.after_showing(names[-1])
    assert len(set(names[:size])) == size
    assert names[size:] == names[:size]


def test_puzzles_follow_the_players_level():
    def later_difficulties(solves_up_to):
        practice, random, met = SavedPractice(0), Random(1), []
        for _ in range(60):
            listing, _ = BANK.find(BANK.choose(None, practice.level, practice.seen, random))
            practice = practice.after_puzzle(listing.name, listing.difficulty <= solves_up_to)
            met.append(listing.difficulty)
        return mean(met[30:])

    assert later_difficulties(0) < 1.5 < later_difficulties(3) < 4 < later_difficulties(5)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt():
    practice, key, now, waits = SavedPractice(0).with_mistakes([mistake()]), mistake().key, 5, []
    for is_right in (True, False, True, True, True):
        assert [each.key for each in practice.due(now)] == [key]
        practice = practice.after_mistake(key, is_right, now)
        assert practice.due(now) == []
        assert practice.after_mistake(key, not is_right, now) == practice
        assert practice.with_mistakes([mistake()]) == practice
        waits.append(practice.mistakes[key].due - now)
        now += waits[-1]
    assert waits == [WAITS[1], *WAITS] and list(WAITS) == sorted(set(WAITS))
    assert practice.after_mistake(key, True, now).mistakes == {}


def test_only_the_latest_mistakes_are_kept():
    practice = SavedPractice(0).with_mistakes(map(mistake, range(MOST_MISTAKES + 3)))
    steps = [each.source.step for each in practice.mistakes.values()]
    assert steps == [*range(3, MOST_MISTAKES + 3)]
