from collections import Counter
from math import ceil

import pytest

from euchre_server.schedule import Round, full_rotation, full_round_robin, rotation, round_robin
from euchre_server.schedule.spreading import spread_over_tables


def most_rounds_at_one_table(schedule):
    visits = Counter(
        (player, number)
        for tables, _ in schedule
        for number, table in enumerate(tables)
        for player in table
    )
    return max(visits.values())


def fair_share(schedule):
    return ceil(len(schedule) / len(schedule[0].tables))


@pytest.mark.parametrize("players", range(8, 65))
def test_rotating_partners_move_around_the_room(players):
    for rounds in (7, full_rotation(players)):
        schedule = rotation(players, rounds)
        assert most_rounds_at_one_table(schedule) <= min(fair_share(schedule) + 2, rounds - 1)


@pytest.mark.parametrize("players", range(10, 65, 2))
def test_fixed_pairs_move_around_the_room(players):
    """Not with four pairs: however their three rounds are numbered, one pair never moves."""
    schedule = round_robin(players, full_round_robin(players))
    assert most_rounds_at_one_table(schedule) <= fair_share(schedule) + 1


def test_spreading_changes_only_the_numbers_of_the_tables():
    before = [Round(tuple(sorted(tables)), byes) for tables, byes in rotation(18, 12)]
    after = spread_over_tables(before, 18)
    assert most_rounds_at_one_table(after) < most_rounds_at_one_table(before)
    assert after[0] == before[0]
    assert [Round(tuple(sorted(tables)), byes) for tables, byes in after] == before
