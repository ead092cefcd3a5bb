from itertools import combinations

import pytest

from euchre_server.schedule import ImpossibleSchedule, full_round_robin, round_robin

every_even_count = pytest.mark.parametrize("players", range(4, 65, 2))


def full(players):
    return round_robin(players, full_round_robin(players))


@every_even_count
def test_everyone_appears_once_a_round_across_from_their_own_partner(players):
    for tables, byes in full(players):
        assert sorted(sum(tables, byes)) == list(range(players))
        assert all(a // 2 == c // 2 and b // 2 == d // 2 for a, b, c, d in tables)


@every_even_count
def test_every_pair_meets_every_other_once(players):
    met = [sorted((a // 2, b // 2)) for tables, _ in full(players) for a, b, _, _ in tables]
    assert sorted(map(tuple, met)) == list(combinations(range(players // 2), 2))


@every_even_count
def test_an_odd_pair_out_sits_out_in_turn(players):
    sat_out = sorted(player for _, byes in full(players) for player in byes)
    assert sat_out == (list(range(players)) if players % 4 else [])


@every_even_count
def test_it_starts_over_once_everyone_has_met(players):
    assert round_robin(players, 100) == (full(players) * 100)[:100]


@pytest.mark.parametrize(
    ("players", "rounds", "reason"),
    [(9, 3, "even number"), (2, 1, "fill a table"), (66, 1, "at most 64"), (8, 0, "not 0")],
)
def test_impossible_numbers_are_refused_with_the_reason(players, rounds, reason):
    with pytest.raises(ImpossibleSchedule, match=reason):
        round_robin(players, rounds)
