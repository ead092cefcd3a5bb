"""Who plays, and with whom, when people arrive and leave."""

from collections import Counter

import pytest

from tests.nights.nights import (
    arrive,
    byes,
    go,
    names,
    night,
    night_of,
    play_round,
    rows,
    seated,
    sides,
    skip_round,
    tables,
    until_phase,
)

WAYS_OUT = ["leave", "stand", "remove", "substitute"]


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_the_other_pairs_stay_when_someone_leaves_the_lobby(way_out):
    evening = night_of(8, start=False, partners="fixed")
    go(evening, "P2", way_out)
    assert names(evening) == ["Ann", "P1", "P4", "P5", "P6", "P7", "P3"]
    arrive(evening, "Late")
    evening.do("Ann", "start")
    assert {"P3", "Late"} in sides(evening)


def test_the_pairs_stay_for_the_next_night():
    evening = night_of(8, partners="fixed")
    go(evening, "P1")
    evening.drop("P4")
    evening.do("Ann", "finish_night")
    evening.do("Ann", "abandon")
    assert names(evening) == ["P2", "P3", "P6", "P7", "Ann", "P5"]


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_whoever_sits_out_takes_a_leavers_seat_from_the_next_deal(way_out):
    evening = night_of(5, spare="sit_out")
    until_phase(evening, "playing")
    seat = evening["P1"]["seat"]
    go(evening, "P1", way_out)
    assert (byes(evening), evening["P4"]["table"], evening["P4"]["hand"]) == ([], 0, [])
    assert "P4 takes P1's place." in evening.screens["Ann"].notices
    evening.next_deal()
    assert (evening["P4"]["seat"], len(evening["P4"]["hand"])) == (seat, 5)
    evening.finish()
    deals = {name: row["deals"] for name, row in rows(evening).items()}
    assert deals == {"Ann": 6, "P1": 1, "P2": 6, "P3": 6, "P4": 5}


def test_a_pair_that_sits_out_moves_only_together():
    evening = night_of(6, spare="sit_out", partners="fixed")
    go(evening, "P2")
    assert byes(evening) == ["P4", "P5"]
    go(evening, "P3")
    assert sides(evening) == {frozenset({"Ann", "P1"}), frozenset({"P4", "P5"})}


def test_two_who_lost_their_partners_pair_up_rather_than_keep_a_pair_waiting():
    evening = night_of(10, spare="sit_out", partners="fixed")
    waiting = byes(evening)
    go(evening, "P2")
    go(evening, "P5")
    skip_round(evening)
    assert (byes(evening), None in seated(evening)) == ([], False)
    assert sides(evening) >= {frozenset({"P3", "P4"}), frozenset(waiting)}


def test_someone_who_has_gone_quiet_is_the_one_to_sit_out():
    evening = night_of(5, spare="sit_out", rounds=4)
    evening.drop("P1")
    for _ in range(2):
        play_round(evening)
        assert byes(evening) == ["P1"]
    evening.join("P1")
    play_round(evening)
    assert "P1" in seated(evening)


@pytest.mark.parametrize("partners", ["rotate", "fixed"])
@pytest.mark.parametrize("spare", ["bots", "sit_out"])
def test_a_latecomer_plays_from_the_next_round(spare, partners):
    evening = night_of(4, spare=spare, partners=partners)
    until_phase(evening, "playing")
    arrive(evening, "Late")
    assert "Late" in byes(evening)
    assert "Late joins the night." in evening.screens["Ann"].notices
    play_round(evening)
    assert "Late" in seated(evening)
    assert len(tables(evening)) == (2 if spare == "bots" else 1)
    evening.finish()
    assert rows(evening)["Late"]["deals"] == 4


@pytest.mark.parametrize(("spare", "count"), [("bots", 1), ("sit_out", 4)])
def test_latecomers_get_a_new_table_while_the_round_is_being_seated(spare, count):
    evening, late = night_of(4, spare=spare), [f"Late {n}" for n in range(count)]
    [first] = tables(evening)
    arrive(evening, *late)
    assert (tables(evening)[0], set(tables(evening)[1]) - {None}) == (first, set(late))
    assert evening["Late 0"]["next_commitment"] not in (None, evening["Ann"]["next_commitment"])
    until_phase(evening, "playing")
    assert len(evening["Late 0"]["hand"]) == 5


def test_a_latecomer_at_a_finished_table_relieves_a_bot_at_another():
    evening = night_of(8, spare="sit_out", deals=1)
    evening.play_until(lambda: night(evening)["tables"][0]["done"])
    go(evening, "P1")
    arrive(evening, "Late")
    go(evening, "P5")
    assert "Late" in tables(evening)[1]


def test_a_latecomer_who_goes_again_leaves_no_table_of_bots():
    evening = night_of(4)
    until_phase(evening, "playing")
    arrive(evening, "Late")
    go(evening, "Late")
    skip_round(evening)
    assert (len(tables(evening)), byes(evening)) == (1, [])


@pytest.mark.parametrize("spare", ["bots", "sit_out"])
def test_latecomers_are_taken_up_to_64(spare):
    evening = night_of(60, spare=spare)
    until_phase(evening, "playing")
    arrive(evening, "A", "B", "C", "D")
    evening.join("E")
    assert evening.refusal("E", "enrol") == "no_place"
    skip_round(evening)
    assert len(set(seated(evening)) - {None}) == 64


@pytest.mark.parametrize("count", [5, 6, 7, 9, 12, 14, 23])
def test_a_redrawn_night_keeps_partners_varied_and_sitting_out_fair(count):
    rounds = min(count - 1, 7)
    evening = night_of(count + 1, spare="sit_out", rounds=rounds + 1)
    go(evening, "P1")
    partnerships, rests = Counter(), Counter(dict.fromkeys(set(names(evening)) - {None}, 0))
    for _ in range(rounds):
        partnerships.update(sides(evening))
        rests.update(byes(evening))
        assert max(rests.values()) - min(rests.values()) <= 1
        skip_round(evening)
    repeats = partnerships.total() - len(partnerships)
    assert repeats <= (1 if count < 8 else 0)


def test_redrawn_pairs_meet_new_opponents():
    evening = night_of(12, partners="fixed", rounds=5)
    until_phase(evening, "playing")
    arrive(evening, "A", "B", "C", "D")
    games = []
    for _ in range(5):
        games += map(frozenset, tables(evening))
        skip_round(evening)
    assert len(set(games)) == len(games) == 3 + 4 * 4


def test_a_substituted_player_is_told_at_once_and_when_they_come_back():
    evening = night_of(4)
    until_phase(evening, "playing")
    evening.join("Fan")
    evening.do("Ann", "substitute", place=1, member=evening.member("Fan"))
    assert "Fan takes P1's place." in evening.screens["P1"].notices
    assert evening["P1"]["hand"] == []
    evening.drop("P1")
    skip_round(evening)
    evening.join("P1")
    assert night(evening, "P1")["substituted"] == [{"member": 1, "by": "Fan"}]
    evening.do("P1", "enrol")
    assert night(evening, "P1")["substituted"] == []


def test_the_host_can_step_away_during_a_pause_but_not_for_ever():
    evening = night_of(4)
    evening.do("Ann", "pause", paused=True)
    evening.drop("Ann")
    evening.wait(3599)
    assert evening["P1"]["host"] == evening.member("Ann")
    evening.wait(1)
    assert evening["P1"]["host"] == evening.member("P1")
