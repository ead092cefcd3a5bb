"""Every slip can be put right."""

from collections import Counter
from random import Random

import pytest

from euchre_server.rooms.events import Forgotten
from tests.nights.nights import byes, names, night, night_of, rows, seated, sides, until_phase
from tests.nights.real import drop, enter, place_of, real_night, score_round
from tests.nights.teams import event_of, games, restart
from tests.support.evening import Evening
from tests.support.sweeps import sweep


def member_called(evening, name):
    return night(evening)["roster"][place_of(evening, name)]["member"]


@pytest.mark.parametrize("by", ["Lou", "Ann"])
def test_a_wrong_claim_is_undone_with_the_results_and_both_names(by):
    evening = real_night(phones=2, listed=6)
    score_round(evening)
    before, listed = night(evening), member_called(evening, "L3")
    evening.join("Lou")
    evening.do("Lou", "claim_place", member=listed)
    restart(evening)
    assert evening.refusal("P1", "undo_claim", member=evening.member("Lou")) == "not_host"
    evening.do(by, "undo_claim", member=evening.member("Lou"))
    assert night(evening) == before
    assert evening.people.members[evening.member("Lou")].name == "Lou"
    evening.do("Lou", "claim_place", member=member_called(evening, "L4"))
    assert member_called(evening, "L4") == evening.member("Lou")


def test_claiming_a_second_name_in_the_lobby_gives_the_first_one_back():
    evening = real_night(start=False)
    before = names(evening)
    evening.join("Lou")
    for name in ("L3", "L4"):
        evening.do("Lou", "claim_place", member=member_called(evening, name))
    assert names(evening) == before


@pytest.mark.parametrize("rounds", [1, 2])
def test_the_last_table_has_five_minutes_to_correct_its_score(rounds):
    evening = real_night(phones=4, listed=0, rounds=rounds)
    enter(evening, 0, [3, 9], by="P1")
    evening.wait(60)
    enter(evening, 0, [9, 3], by="P1", round=1, revision=1)
    assert evening["Ann"]["night_games"][0]["score"] == [9, 3]
    evening.wait(300)
    late = {"round": 1, "table": 0, "points": [1, 1], "revision": 2}
    assert evening.refusal("P1", "enter_score", **late) == "stale_round"


def test_a_score_on_the_wrong_table_is_cleared_and_the_round_waits_for_it():
    evening = real_night()
    before = night(evening)["standings"]
    enter(evening, 0, [7, 3])
    evening.do("Ann", "clear_score", round=1, table=0)
    assert night(evening)["standings"] == before
    enter(evening, 1, [7, 3])
    evening.wait(60)
    assert [table["done"] for table in night(evening)["tables"]] == [False, True]


def test_a_night_that_finishes_with_a_score_missing_says_which():
    evening = real_night()
    enter(evening, 0, [7, 3])
    evening.do("Ann", "finish_night")
    assert night(evening)["missing_scores"] == [{"round": 1, "table": 1}]
    enter(evening, 1, [9, 1])
    assert night(evening)["missing_scores"] == []


def test_a_round_that_nobody_played_before_the_finish_is_not_missing():
    evening = real_night()
    score_round(evening)
    evening.do("Ann", "finish_night")
    assert night(evening)["missing_scores"] == []


def next_night_planned():
    evening = Evening.of("Ann", "Bo", night={"cards": "real", "rounds": 1}, league="LEAGUE")
    for name in ("Cy", "Dianna"):
        evening.do("Ann", "add_player", name=name)
    evening.do("Ann", "start")
    score_round(evening)
    evening.do("Ann", "abandon")
    evening.do("Ann", "replan", night={"cards": "real", "rounds": 5})
    return evening


def test_the_last_night_is_corrected_from_the_next_ones_lobby_and_its_league_is_told():
    evening = next_night_planned()
    evening.do("Ann", "rename_player", member=member_called(evening, "Dianna"), name="Diana")
    enter(evening, 0, [8, 8], round=1)
    report = evening.state.unsent[-1]
    assert (report.night, report.stage, evening.state.report.night) == (0, "finished", 1)
    assert {f.name: f.points for f in report.finishers} == dict.fromkeys(names(evening), 8)
    assert (night(evening)["phase"], names(evening)[-1]) == ("lobby", "Diana")
    evening.check_log()


def test_reopening_shows_the_last_podium_and_leaves_the_lobby_as_it_was():
    evening = next_night_planned()
    evening.do("Bo", "leave")
    evening.do("Ann", "add_player", name="Ed")
    evening.do("Ann", "configure", rules={"deals": 4})
    lobby = evening["Ann"]
    evening.do("Ann", "reopen_night")
    assert (night(evening)["phase"], evening["Ann"]["rules"]["deals"]) == ("finished", 8)
    assert set(rows(evening)) == {"Ann", "Bo", "Cy", "Dianna"}
    restart(evening)
    evening.do("Ann", "abandon")
    assert evening["Ann"] == lobby
    evening.record(Forgotten("Bo"))
    evening.do("Ann", "reopen_night")
    assert set(rows(evening)) == {"Ann", "Former player", "Cy", "Dianna"}
    evening.do("Ann", "abandon")
    evening.do("Ann", "start")
    assert evening.refusal("Ann", "reopen_night") == "no_game"


def test_a_corrected_name_keeps_its_results_even_after_leaving():
    evening = real_night()
    score_round(evening)
    points, member = rows(evening)["L2"]["points"], member_called(evening, "L2")
    assert evening.refusal("Ann", "rename_player", member=member, name="l3") == "name_taken"
    assert evening.refusal("Ann", "rename_player", member=0, name="Al") == "no_such_member"
    drop(evening, "L2")
    evening.do("Ann", "rename_player", member=member, name="Lou")
    evening.do("Ann", "add_player", name="Lou")
    assert (member_called(evening, "Lou"), rows(evening)["Lou"]["points"]) == (member, points)
    assert b"L2" not in evening.stored(checkpoint=True)


def test_someone_with_no_phone_who_is_added_again_is_no_longer_listed_as_removed():
    evening = real_night(start=False)
    evening.do("Ann", "remove", member=member_called(evening, "L2"))
    assert evening["Ann"]["removed"]
    evening.do("Ann", "add_player", name="L2")
    assert not evening["Ann"]["removed"]


@pytest.mark.parametrize("seed", sweep(range(16), 0, 1, 2))
def test_a_pair_that_leaves_a_round_robin_causes_no_rematch(seed):
    random, met = Random(seed), Counter()
    count = random.choice([6, 8, 12])
    evening = event_of(count, seed=seed, rounds=count - 1)
    leaves_in, leaver = random.randint(1, count - 3), random.randrange(count)
    for number in range(1, count):
        met.update(map(frozenset, games(evening)))
        if number == leaves_in:
            drop(evening, f"A{leaver}")
            drop(evening, f"B{leaver}")
        score_round(evening)
    assert set(met.values()) == {1}


@pytest.mark.parametrize("seed", sweep(range(16), 0, 1, 2))
def test_dropping_one_player_and_adding_another_repeats_no_partner(seed):
    random, partners = Random(seed), Counter()
    count = random.choice([8, 12])
    evening = real_night(listed=count - 1, rounds=count - 1)
    evening.random.seed(seed)
    changes_in = random.randint(1, count - 3)
    for number in range(1, count):
        partners.update(sides(evening))
        if number == changes_in:
            drop(evening, f"L{random.randrange(1, count)}")
            evening.do("Ann", "add_player", name="New")
        score_round(evening)
    assert set(partners.values()) == {1}


def test_someone_who_is_waiting_takes_over_from_a_covering_bot_at_the_next_deal():
    evening = night_of(5, deals=4, spare="sit_out")
    until_phase(evening, "playing")
    [waiter], away = byes(evening), next(name for name in seated(evening) if name != "Ann")
    evening.drop(away)
    evening.play_until(lambda: evening[waiter]["hand"])
    assert (byes(evening), night(evening)["round"]) == ([away], 1)
    assert night(evening)["tables"][0]["deals"] == 1
    notices = [text for text in evening.screens["Ann"].notices if "place" in text]
    assert notices == [f"{waiter} takes {away}'s place."]
