"""One ranking, and whose name is on each game."""

from dataclasses import replace

import pytest

from euchre_server.nights.standings import Account, standings
from euchre_server.rooms.people import People
from tests.nights.nights import arrive, go, night, night_of, rows, until_phase


def ranked(*accounts):
    table = standings({account.name: account for account in accounts}, People(), 8)
    return [(row["name"], row["rank"], row["tie_break"]) for row in table]


def pair(first, points=8, conceded=8, loners=(0, 0), euchres=0):
    return [
        Account(member, f"P{member}", points, conceded, 8, own, euchres, {member ^ 1: 8})
        for member, own in zip((first, first + 1), loners, strict=True)
    ]


def deals_on(evening, count):
    evening.play_until(lambda: len(evening["Ann"]["sheet"]) == count)


def test_a_pair_shares_its_rank_though_only_one_made_a_loner():
    evening = night_of(4, rounds=1, partners="fixed")
    evening.finish()
    ledger = evening.state.ledger  # Random play hardly ever makes a loner.
    with_loner = ledger | {"member 0": replace(ledger["member 0"], loners=9)}
    evening.state = evening.state._replace(ledger=with_loner)
    rank = {row["name"]: row["rank"] for row in evening.fresh_view("Ann")["night"]["standings"]}
    assert (rank["Ann"], rank["P2"]) == (rank["P1"], rank["P3"])
    assert {rank["Ann"], rank["P2"]} == {1, 3}


def test_each_pair_says_which_tie_break_decided():
    table = ranked(
        *pair(0, points=9),
        *pair(2, conceded=7),
        *pair(4, loners=(2, 1)),
        *pair(6, loners=(0, 2), euchres=1),
        *pair(8, loners=(1, 1)),
        *pair(10, loners=(2, 0)),
    )
    expected = [(1, None), (3, "conceded"), (5, "loners"), (7, "euchres"), (9, None), (9, None)]
    assert table == [(f"P{member}", *expected[member // 2]) for member in range(12)]


@pytest.mark.parametrize(("played", "together", "last"), [(1, "Late", "P1"), (6, "P1", "Late")])
def test_a_substitute_is_ranked_with_the_pair_only_for_most_of_the_night(played, together, last):
    evening = night_of(4, deals=8, rounds=1, partners="fixed")
    deals_on(evening, played)
    go(evening, "P1")
    arrive(evening, "Late")
    evening.finish()
    assert rows(evening)["Ann"]["rank"] == rows(evening)[together]["rank"]
    assert rows(evening)[last]["rank"] == 5


def test_under_half_of_a_short_night_comes_last():
    table = ranked(
        Account(0, "Lucky", 12, deals=3),
        Account(1, "Half", 2, deals=4),
        Account(2, "All", 1, deals=8),
    )
    assert table == [("Half", 1, None), ("All", 2, None), ("Lucky", 3, None)]


def test_someone_who_came_for_the_last_deal_has_neither_the_game_nor_the_night():
    evening = night_of(4, deals=4, rounds=1)
    deals_on(evening, 3)
    go(evening, "P1")
    arrive(evening, "Late")
    evening.finish()
    [game] = evening["Ann"]["night_games"]
    assert (game["names"], game["sides"]) == (
        ["Ann", "P1", "P2", "P3"],
        [["Ann", "P2"], ["P1", "P3"]],
    )
    last = night(evening)["standings"][-1]
    assert (last["name"], last["rank"], last["under_half"]) == ("Late", 5, True)


def test_two_who_each_played_half_a_game_are_both_named():
    evening = night_of(4, deals=2, rounds=2)
    until_phase(evening, "playing")
    go(evening, "P1")
    arrive(evening, "Late")
    evening.finish()
    shared, whole = evening["Ann"]["night_games"]
    assert shared["sides"] == [["Ann", "P2"], ["P1", "Late", "P3"]]
    assert (shared["names"], whole["sides"]) == (["Ann", "Late", "P2", "P3"], None)
