"""The knockout: its seeds, ties and walkovers."""

from random import Random

import pytest

from tests.nights.nights import night
from tests.nights.real import drop, enter
from tests.nights.teams import (
    add_team,
    event_of,
    games,
    in_playoff,
    lower_numbers_win,
    ranks_by_wins,
    restart,
    teams,
)
from tests.support.evening import Evening
from tests.support.sweeps import sweep

FIRST_GAMES = {
    2: [(1, 2)],
    4: [(1, 4), (2, 3)],
    8: [(1, 8), (4, 5), (2, 7), (3, 6)],
    16: [(1, 16), (8, 9), (4, 13), (5, 12), (2, 15), (7, 10), (3, 14), (6, 11)],
}


@pytest.mark.parametrize("size", [2, 4, 8, 16])
@pytest.mark.parametrize("seed", sweep(range(4)))
def test_a_whole_event_agrees_with_a_count_by_hand_through_restarts(size, seed):
    random, results = Random(seed), []
    evening = event_of(16, rank_by="wins", rounds=3, playoff=size)
    names = teams(evening)

    def play_round():
        played = []
        for table, game in enumerate(games(evening)):
            points = random.sample([random.randint(10, 13), random.randrange(10)], 2)
            enter(evening, table, points)
            played.append((*game, *points))
        restart(evening)
        evening.wait(60)
        return played

    for _ in range(3):
        results += play_round()
    table = ranks_by_wins(names, results)
    seeded = dict(teams(evening, "seed", "name"))
    seeds = [seeded[number] for number in range(1, size + 1)]
    assert [table[name][0] for name in seeds] == sorted(r for r, _, _ in table.values())[:size]
    due, ranks = [(seeds[a - 1], seeds[b - 1]) for a, b in FIRST_GAMES[size]], {}
    while due:
        assert games(evening) == due
        played = play_round()
        winners = [a if x > y else b for a, b, x, y in played]
        ranks |= {name: 1 if name in winners else len(due) + 1 for game in due for name in game}
        due = list(zip(winners[::2], winners[1::2], strict=False))
    assert night(evening)["phase"] == "finished"
    for name, rank, wins, points in teams(evening, "name", "rank", "wins", "points"):
        assert (rank, wins, points) == (
            ranks.get(name, max(size + 1, table[name][0])),
            *table[name][1:],
        )
    evening.check_log()


def test_with_too_few_teams_the_best_seeds_have_byes():
    evening = in_playoff(6, playoff=16)
    assert games(evening) == [("T3", "T4"), ("T2", "T5")]
    lower_numbers_win(evening, rounds=3)
    assert teams(evening, "rank") == [(1,), (2,), (3,), (3,), (5,), (5,)]


def test_a_playoff_game_needs_a_winner():
    evening = in_playoff(4, playoff=4)
    assert (
        evening.refusal("Ann", "enter_score", round=4, table=0, points=[9, 9]) == "tie_in_playoff"
    )
    assert evening.refusal("Ann", "end_round", round=4) == "score_missing"


def test_the_playoff_waits_for_a_missing_score():
    evening = event_of(4, rounds=2, playoff=2)
    lower_numbers_win(evening, tables=[0])
    evening.do("Ann", "end_round", round=1)
    lower_numbers_win(evening)
    assert (night(evening)["round"], night(evening)["bracket"]) == (2, [])
    enter(evening, 1, [10, 0], round=1)
    evening.wait(60)
    assert night(evening)["round"] == 3


def test_a_withdrawal_is_a_walkover_which_a_late_score_undoes():
    evening = in_playoff(4, playoff=4)
    drop(evening, "A0")
    game = night(evening)["bracket"][0]["games"][0]
    assert (game["winner"], game["walkover"]) == (4, True)
    lower_numbers_win(evening, tables=[1])
    assert (games(evening), night(evening)["missing_scores"]) == ([("T3", "T1")], [])
    evening.do("Ann", "add_player", name="A0")
    enter(evening, 0, [10, 2], round=4, confirm=True)
    assert games(evening) == [("T0", "T1")]


def test_a_team_that_was_dropped_between_rounds_gets_its_game_when_it_is_put_back():
    evening = in_playoff(8, playoff=8)
    for table in range(4):
        enter(evening, table, [10, 4])
    drop(evening, "A0")
    evening.wait(60)
    assert games(evening) == [("T1", "T2")]
    evening.do("Ann", "add_player", name="A0")
    assert games(evening) == [("T0", "T3"), ("T1", "T2")]


def test_a_finalist_who_goes_home_is_second_and_a_qualifier_who_does_is_not_seeded():
    evening = event_of(6, rank_by="wins", rounds=5, playoff=4)
    lower_numbers_win(evening, rounds=4)
    for table, (one, other) in enumerate(games(evening)):
        enter(evening, table, [10, 4] if one < other else [4, 10])
    drop(evening, "A1")
    evening.wait(60)
    assert games(evening) == [("T0", "T4"), ("T2", "T3")]
    enter(evening, 0, [10, 3])
    drop(evening, "B0")
    lower_numbers_win(evening, tables=[1])
    assert night(evening)["phase"] == "finished"
    assert teams(evening, "rank", "name")[:2] == [(1, "T2"), (2, "T0")]


def test_a_league_gets_the_final_ranks_and_the_points_from_before_the_playoff():
    plan = {"cards": "real", "partners": "fixed", "rounds": 3, "playoff": 2}
    evening = Evening("Ann", night=plan, league="LEAGUE")
    evening.do("Ann", "stand")
    for number in range(4):
        add_team(evening, number)
    evening.do("Ann", "start")
    lower_numbers_win(evening, rounds=3)
    enter(evening, 0, [3, 10])
    evening.wait(60)
    finishers = {f.name: (f.rank, f.points, f.bye_points) for f in evening.state.report.finishers}
    assert [finishers[f"A{n}"] for n in range(4)] == [
        (2, 30, 0),
        (1, 24, 0),
        (3, 18, 0),
        (4, 12, 0),
    ]
