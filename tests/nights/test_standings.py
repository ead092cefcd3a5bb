"""What a night counts for each person, and the order that it puts them in."""

from collections import Counter

import pytest

from euchre_server.engine import Contract, DealResult, Outcome
from euchre_server.nights.standings import Account, Holder, credited, standings
from euchre_server.rooms.people import People
from tests.nights.nights import night, night_of, rows, until_phase
from tests.support.evening import Evening


def test_each_round_carries_everyone_to_their_seat_and_the_standings_sum_the_games():
    evening, partners = night_of(8), set()
    for number in (1, 2, 3):
        until_phase(evening, "seating")
        assert (night(evening)["round"], evening["Ann"]["hand"]) == (number, [])
        until_phase(evening, "playing")
        view = evening["Ann"]
        assert night(evening)["tables"][view["table"]]["places"][view["seat"]] == 0
        partners.add(view["seats"][(view["seat"] + 2) % 4]["name"])
    evening.finish()
    points = Counter()
    for game in evening["Ann"]["night_games"]:
        for seat, name in enumerate(game["names"]):
            points[name] += game["score"][seat % 2]
    assert {name: row["points"] for name, row in rows(evening).items()} == points
    assert (len(partners), len(evening["Ann"]["night_games"])) == (3, 6)


def test_a_night_of_bid_euchre_adds_up_its_sets_as_well_as_its_tricks():
    rules = {"game": "bid", "deck": 48, "deals": 2}
    evening = Evening.of("Ann", "Bo", "Cy", "Di", "Ed", night={"rounds": 2}, rules=rules)
    evening.do("Ann", "start")
    until_phase(evening, "playing")
    assert len(evening["Ann"]["hand"]) == 12
    evening.finish()
    points = Counter()
    for game in evening["Ann"]["night_games"]:
        for seat, name in enumerate(game["names"]):
            points[name] += game["score"][seat % 2]
    assert min(points.values()) < 0
    assert {name: row["points"] for name, row in rows(evening).items()} == points


def test_a_leaver_keeps_their_results_and_the_schedule_stands():
    evening = night_of(8)
    schedule = evening.state.schedule
    evening.play_until(lambda: night(evening)["round"] == 2)
    evening.do("P3", "leave")
    evening.finish()
    assert (rows(evening)["P3"]["deals"], rows(evening)["Ann"]["deals"]) == (2, 6)
    assert evening.state.schedule == schedule


@pytest.mark.parametrize("way_out", ["stand", "leave"])
def test_stepping_out_of_a_deal_does_not_escape_its_result(way_out):
    evening = night_of(4, rounds=1)
    until_phase(evening, "playing")
    seat = evening["P1"]["seat"]
    evening.do("P1", way_out)
    assert evening["Ann"]["seats"][seat]["name"] == "P1"
    evening.next_deal()
    assert evening["Ann"]["seats"][seat]["name"] == "Rose"
    [result] = evening["Ann"]["sheet"]
    row = rows(evening)["P1"]
    assert (row["deals"], row["points"]) == (1, result["points"][seat % 2])
    assert "Rose" not in rows(evening)


def test_ending_a_round_or_the_night_early_counts_the_finished_deals():
    evening = night_of(4, deals=8)
    evening.play_until(lambda: len(evening["Ann"]["sheet"]) == 3)
    evening.do("Ann", "end_round", round=1)
    assert evening.refusal("Ann", "end_round", round=1) == "stale_round"
    evening.play_until(lambda: len(evening["Ann"]["sheet"]) == 1)
    evening.do("Ann", "finish_night")
    assert (evening["P1"]["status"], evening["P1"]["table"]) == ("finished", None)
    assert (rows(evening)["Ann"]["deals"], len(evening["Ann"]["night_games"])) == (4, 2)


def test_a_loner_counts_for_its_maker_and_a_euchre_for_both_defenders():
    table = [Holder(n, n, str(n)) for n in range(4)]
    lone_march = DealResult(0, Contract(1, None, True), Outcome.MARCH, (0, 5), (0, 4), (0, 4))
    euchre = DealResult(1, Contract(1, None), Outcome.EUCHRE, (3, 2), (2, 0), (2, 4))
    ledger = credited(credited({}, lone_march, table), euchre, table)
    tallies = [(a.points, a.conceded, a.loners, a.euchres) for a in ledger.values()]
    assert tallies == [(2, 4, 0, 1), (4, 2, 1, 0), (2, 4, 0, 1), (4, 2, 0, 0)]


def test_the_order_is_points_per_round_then_the_tie_breaks():
    accounts = [
        Account(0, "sat out a round", points=7, conceded=9, deals=8),
        Account(1, "conceded less", points=12, conceded=2, deals=16),
        Account(2, "had a loner", points=12, conceded=6, deals=16, loners=1),
        Account(3, "had a euchre", points=12, conceded=6, deals=16, euchres=1),
        Account(4, "tied", points=12, conceded=6, deals=16),
        Account(5, "tied too", points=12, conceded=6, deals=16),
        Account(6, "played one lucky deal", points=4, deals=1),
    ]
    table = standings({a.name: a for a in reversed(accounts)}, People(), deals_per_round=8)
    assert {row["member"]: row["rank"] for row in table} == dict(enumerate([1, 2, 3, 4, 5, 5, 7]))
    assert [row["per_round"] for row in table] == [7, 6, 6, 6, 6, 6, 4]


def test_leaving_after_one_good_round_does_not_win_the_night():
    ledger = {"left": Account(0, "Left", 16, deals=8), "stayed": Account(1, "Stayed", 9, deals=48)}
    assert [row["name"] for row in standings(ledger, People(), 8)] == ["Stayed", "Left"]
