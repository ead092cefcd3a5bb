"""Fixed pairs are ranked as teams, by points or by wins."""

from random import Random

import pytest

from euchre_sentences import ExplainedError
from euchre_server.rooms.events import Forgotten
from tests.nights.nights import (
    arrive,
    byes,
    names,
    night,
    night_of,
    rows,
    sides,
    skip_round,
    until_phase,
)
from tests.nights.real import drop, enter, place_of, real_night, score_round
from tests.nights.teams import (
    add_team,
    event_of,
    games,
    lower_numbers_win,
    ranks_by_wins,
    restart,
    teams,
)
from tests.support.evening import Evening
from tests.support.sweeps import sweep


def test_ranks_count_teams_and_an_unnamed_team_is_called_after_its_people():
    evening = real_night(partners="fixed", rounds=1, title="  Spring\nCup ")
    first, second = games(evening)
    enter(evening, 0, [9, 2])
    enter(evening, 1, [6, 5])
    assert teams(evening, "rank", "name", "wins", "points") == [
        (1, first[0], 1, 9),
        (2, second[0], 1, 6),
        (3, second[1], 0, 5),
        (4, first[1], 0, 2),
    ]
    assert ("Ann & L1", [0, 1], False) in teams(evening, "name", "places", "named")
    assert night(evening)["plan"]["title"] == "Spring Cup"


@pytest.mark.parametrize("plan", [{"rank_by": "wins"}, {"playoff": 4}])
def test_wins_and_a_playoff_need_fixed_partners(plan):
    with pytest.raises(ExplainedError) as refused:
        Evening(night=plan)
    assert refused.value.code == "needs_fixed_partners"
    assert Evening(night={}).refusal("Ann", "replan", night=plan) == "needs_fixed_partners"


@pytest.mark.parametrize("seed", sweep(range(12), 0, 1, 2, 3))
def test_ranking_by_wins_agrees_with_a_count_by_hand(seed):
    random, results = Random(seed), []
    count = random.choice([4, 6, 8])
    evening = event_of(count, rank_by="wins", rounds=random.randint(2, count - 1))
    names = teams(evening)
    while night(evening)["phase"] != "finished":
        for table, game in enumerate(games(evening)):
            points = random.choice([[10, 8], [8, 10], [10, 8], [8, 10], [9, 9]])
            enter(evening, table, points)
            results.append((*game, *points))
        evening.wait(60)
        shown = {
            name: tuple(row) for name, *row in teams(evening, "name", "rank", "wins", "points")
        }
        assert shown == ranks_by_wins(names, results)
    best = night(evening)["teams"][0]["names"]
    assert [rows(evening)[name]["rank"] for name in best] == [1, 1]


def test_the_game_between_two_level_teams_parts_them():
    evening = event_of(4, rank_by="wins")
    winners = {"T0T1": "T1", "T0T2": "T0", "T0T3": "T0", "T1T2": "T2", "T1T3": "T1", "T2T3": "T3"}
    for _ in range(3):
        for table, game in enumerate(games(evening)):
            enter(evening, table, [10 if t == winners["".join(sorted(game))] else 5 for t in game])
        evening.wait(60)
    assert teams(evening, "rank", "name", "tie_break") == [
        (1, "T1", "head_to_head"),
        (2, "T0", None),
        (3, "T3", "head_to_head"),
        (4, "T2", None),
    ]


def test_a_bye_does_not_put_an_unbeaten_team_behind_a_beaten_one():
    evening = event_of(5, rank_by="wins", rounds=4)
    lower_numbers_win(evening, rounds=4)
    figures = teams(evening, "name", "games", "wins", "byes")
    assert all(played + byes == 4 for _, played, _, byes in figures)
    shares = [wins / played for _, played, wins, _ in figures]
    assert shares == sorted(shares, reverse=True)
    assert figures[0][0] == "T0"


def test_a_substitute_carries_on_the_teams_name_and_record():
    evening = event_of(4, rank_by="wins")
    lower_numbers_win(evening)
    evening.join("Sue")
    evening.do("Ann", "substitute", place=place_of(evening, "B0"), member=evening.member("Sue"))
    lower_numbers_win(evening, rounds=2)
    assert teams(evening, "name", "names", "wins")[0] == ("T0", ["A0", "Sue"], 3)
    assert len(teams(evening)) == 4


def test_a_new_team_in_the_places_of_one_that_left_starts_from_nothing():
    evening = event_of(4, rank_by="wins")
    lower_numbers_win(evening, tables=[0])
    drop(evening, "A0")
    drop(evening, "B0")
    add_team(evening, 9)
    score_round(evening)
    figures = {name: rest for name, *rest in teams(evening, "name", "games", "places")}
    assert figures["T0"] == [1, []]
    assert figures["T9"] == [0, [place_of(evening, "A9"), place_of(evening, "B9")]]


def test_a_team_is_named_by_its_people_or_the_host_and_forgetting_takes_the_name_away():
    evening = night_of(4, partners="fixed", start=False)
    assert evening.refusal("P1", "name_team", place=2, name="Duds") == "not_host"
    evening.do("P3", "name_team", place=2, name="Zebedee's")
    assert evening.refusal("P1", "name_team", place=0, name="zebedee's") == "name_taken"
    evening.do("Ann", "start")
    evening.do("P3", "leave")
    assert "Zebedee's" in teams(evening)
    restart(evening)
    evening.record(Forgotten("P3"))
    assert b"Zebedee" not in evening.stored(checkpoint=True)


def test_a_late_couple_stay_together_even_while_someone_has_no_partner():
    evening = event_of(4, rounds=4)
    drop(evening, "B1")
    score_round(evening)
    for name in ("Cy", "Di"):
        evening.do("Ann", "add_player", name=name)
    add_team(evening, 9)
    score_round(evening)
    assert {frozenset({"Cy", "Di"}), frozenset({"A9", "B9"})} <= sides(evening)


@pytest.mark.parametrize("phase", ["seating", "playing"])
@pytest.mark.parametrize("spare", ["bots", "sit_out"])
@pytest.mark.parametrize("people", [1, 3, 5, 6, 7, 8])
def test_a_late_couple_stay_together_when_a_bots_place_is_free(people, spare, phase):
    evening = night_of(people, partners="fixed", spare=spare)
    until_phase(evening, phase)
    arrive(evening, "Cy")
    restart(evening)
    arrive(evening, "Di", "Ed", "Flo")
    for _ in range(2):
        couples = {frozenset(team["names"]) for team in night(evening)["teams"]}
        assert {frozenset({"Cy", "Di"}), frozenset({"Ed", "Flo"})} <= couples
        skip_round(evening)
    evening.check_log()


@pytest.mark.parametrize("settled_by", ["playing", "pair_up", "substitute"])
def test_a_latecomer_who_has_found_a_partner_keeps_them(settled_by):
    evening = night_of(7, deals=8, partners="fixed")
    arrive(evening, "Cy")
    if settled_by == "playing":
        evening.play_until(lambda: rows(evening)["Cy"]["deals"])
    elif settled_by == "pair_up":
        evening.do("Ann", "pair_up", members=[evening.member("Cy"), evening.member("P6")])
    else:
        evening.do("P6", "stand")
        evening.do("Ann", "substitute", place=6, member=evening.member("P6"))
    arrive(evening, "Di")
    assert {"Cy", "P6"} in sides(evening)


def test_someone_who_comes_back_is_not_taken_for_half_of_a_couple():
    evening = night_of(7, partners="fixed")
    until_phase(evening, "playing")
    arrive(evening, "Cy")
    evening.do("P1", "stand")
    evening.do("P1", "enrol")
    assert {frozenset({"Ann", "P1"}), frozenset({"Cy", "P6"})} <= sides(evening)
    assert byes(evening) == []


def test_the_host_pairs_up_two_who_were_not_partners():
    evening = night_of(5, partners="fixed")
    until_phase(evening, "playing")
    arrive(evening, "Cy")
    evening.do("Ann", "pair_up", members=[evening.member("Cy"), evening.member("P1")])
    assert {frozenset({"Cy", "P1"}), frozenset({"P4", None})} <= sides(evening)


def test_the_next_nights_pairs_stay_when_someone_leaves_while_the_last_is_reopened():
    evening = real_night(phones=8, listed=0, partners="fixed", rounds=1)
    score_round(evening)
    evening.do("Ann", "abandon")
    evening.do("Ann", "reopen_night")
    evening.do("P2", "leave")
    evening.do("Ann", "abandon")
    assert names(evening) == ["Ann", "P1", "P4", "P5", "P6", "P7", "P3"]


def test_forgetting_reaches_the_last_night_of_a_name_that_was_claimed_since():
    evening = real_night(listed=2, start=False, rounds=1)
    evening.do("Ann", "add_player", name="Zebedee")
    evening.do("Ann", "start")
    score_round(evening)
    evening.do("Ann", "abandon")
    evening.join("Lou")
    evening.do("Lou", "claim_place", member=rows(evening)["Zebedee"]["member"])
    evening.record(Forgotten("Lou"))
    assert b"zebedee" not in evening.stored(checkpoint=True).lower()
    evening.do("Ann", "reopen_night")
    assert sorted(row["points"] for row in night(evening)["standings"]) == [3, 3, 7, 7]


@pytest.mark.parametrize("rules", [{}, {"stick_the_dealer": False}, {"target": 5, "deals": 8}])
def test_a_round_is_a_number_of_deals_unless_the_rules_give_only_a_target(rules):
    assert Evening(night={}, rules=rules)["Ann"]["rules"]["deals"] == 8


def test_games_go_to_a_target_and_points_are_averaged_by_the_game():
    evening = Evening.of("Ann", "Bo", "Cy", "Di", night={"rounds": 2}, rules={"target": 5})
    evening.do("Ann", "configure", settings={"hints": True})
    evening.do("Ann", "start")
    evening.finish()
    played = evening["Ann"]["night_games"]
    assert [max(game["score"]) >= 5 > min(game["score"]) for game in played] == [True, True]
    for name, row in rows(evening).items():
        points = sum(game["score"][game["names"].index(name) % 2] for game in played)
        assert (row["points"], row["per_round"]) == (points, points / 2)
