"""Entering and correcting scores at a night with real cards, and how its rounds go by."""

import pytest

from euchre_protocol.codec import BadMessage
from tests.nights.nights import night, night_of, rows, tables
from tests.nights.real import enter, real_night, score_round
from tests.support.evening import Evening, command


def test_one_phone_runs_a_whole_night_with_no_cards_and_no_bots():
    evening = real_night(listed=8)
    evening.do("Ann", "finish_night")
    evening.do("Ann", "abandon")
    evening.do("Ann", "stand")
    evening.do("Ann", "start")
    for _ in range(3):
        assert (evening["Ann"]["hand"], evening["Ann"]["table"]) == ([], None)
        score_round(evening)
    assert evening["Ann"]["status"] == "finished"
    assert set(rows(evening)) == {f"L{number}" for number in range(1, 9)}
    assert all(row["rank"] and row["deals"] == 24 for row in rows(evening).values())
    assert sum(row["points"] for row in rows(evening).values()) == 3 * 2 * 2 * 10
    assert len(evening["Ann"]["night_games"]) == 6


def test_points_go_by_side_and_loners_by_seat():
    evening = real_night()
    enter(evening, 1, [9, 4], loners=[0, 1, 0, 0])
    figures = [rows(evening)[name] for name in tables(evening)[1]]
    assert [(row["points"], row["conceded"], row["loners"]) for row in figures] == [
        (9, 4, 0),
        (4, 9, 1),
        (9, 4, 0),
        (4, 9, 0),
    ]
    assert [table["done"] for table in night(evening)["tables"]] == [False, True]


def test_a_bare_entry_corrects_the_last_and_the_table_sees_both():
    evening = real_night(phones=8, listed=0)
    first, second, *_ = tables(evening)[1]
    enter(evening, 1, [9, 4], by=first, loners=[1, 0, 0, 0])
    enter(evening, 1, [4, 9], by=second)
    table = night(evening, first)["tables"][1]
    assert [(e["by"], e["points"]) for e in table["entries"]] == [(first, [9, 4]), (second, [4, 9])]
    assert (table["score"], rows(evening)[first]["points"]) == ([4, 9], 4)
    assert rows(evening)[first]["loners"] == 1
    assert evening.screens[first].notices == [f"{second} changed 9-4 to 4-9 at table 2, round 1."]


def test_of_two_entries_at_once_the_second_is_refused_unless_they_agree():
    evening = real_night(phones=8, listed=0)
    first, second, third, _ = tables(evening)[1]
    enter(evening, 1, [9, 4], by=first, revision=0)
    enter(evening, 1, [9, 4], by=second, revision=0)
    sent = {"round": 1, "table": 1, "points": [8, 4]}
    assert evening.refusal(third, "enter_score", revision=0, **sent) == "score_changed"
    assert night(evening)["tables"][1]["score"] == [9, 4]
    evening.do(third, "enter_score", revision=1, **sent)
    assert night(evening)["tables"][1]["score"] == [8, 4]


def test_a_table_corrects_until_the_round_ends_and_the_host_even_after_the_podium():
    evening = real_night(phones=8, listed=0, rounds=2)
    player, stranger = tables(evening)[1][0], tables(evening)[0][1]
    sent = {"round": 1, "table": 1, "points": [99, 0]}
    assert evening.refusal(stranger, "enter_score", **sent) == "not_seated"
    assert evening.refusal("Ann", "enter_score", **sent | {"round": 2}) == "no_such_table"
    assert evening.refusal("Ann", "enter_score", **sent | {"table": 2}) == "no_such_table"
    score_round(evening)
    assert evening.refusal(player, "enter_score", **sent) == "stale_round"
    score_round(evening)
    before = rows(evening)[player]["points"]
    evening.do("Ann", "enter_score", **sent)
    assert (rows(evening)[player]["points"], rows(evening)[player]["rank"]) == (before + 92, 1)
    assert evening[player]["night_games"][1]["score"] == [99, 0]
    assert (evening[player]["status"], evening.deadline) == ("finished", None)


@pytest.mark.parametrize(
    "points", [[100, 0], [0, -1], [1], [1, 2, 3], [1.5, 2], ["7", 3], [True, 1]]
)
def test_a_score_is_two_whole_numbers_from_0_to_99(points):
    with pytest.raises(BadMessage, match="points"):
        command("enter_score", round=1, table=0, points=points)


def test_the_round_waits_for_every_table_and_then_goes_on_with_every_phone_asleep():
    evening = real_night()
    enter(evening, 0, [5, 5])
    evening.wait(3600)
    assert night(evening)["round"] == 1
    enter(evening, 1, [0, 0])
    evening.drop("Ann")
    evening.wait(60)
    assert (evening.state.round, evening.state.phase) == (2, "playing")


def test_a_correction_gives_the_table_its_pause_again():
    evening = real_night(listed=3)
    enter(evening, 0, [5, 6])
    evening.wait(4)
    enter(evening, 0, [6, 5])
    evening.wait(4)
    assert night(evening)["round"] == 1


def test_a_table_that_the_host_did_not_wait_for_can_be_scored_later():
    evening = real_night()
    late = tables(evening)[1][0]
    enter(evening, 0, [5, 6])
    evening.do("Ann", "end_round", round=1)
    assert [game["revision"] for game in evening["Ann"]["night_games"]] == [1, 0]
    assert rows(evening)[late]["deals"] == 0
    enter(evening, 1, [8, 2], round=1)
    assert (rows(evening)[late]["points"], night(evening)["phase"]) == (8, "seating")


def test_a_pause_takes_scores_but_holds_the_round_and_the_timer():
    evening = real_night(listed=3)
    evening.do("Ann", "set_timer", seconds=600)
    assert night(evening)["timer"]["ends_at"] == evening.now + 600_000
    evening.wait(100)
    evening.do("Ann", "pause", paused=True)
    score_round(evening)
    assert night(evening)["timer"] == {"ends_at": None, "left": 500_000}
    evening.do("Ann", "pause", paused=False)
    assert night(evening)["timer"]["ends_at"] == evening.now + 500_000
    evening.wait(5)
    assert (night(evening)["round"], night(evening)["timer"]) == (2, None)


def test_the_host_keeps_the_role_while_their_phone_sleeps_through_a_round():
    evening = real_night(phones=4, listed=0)
    evening.drop("Ann")
    evening.wait(20 * 60)
    assert evening["P1"]["host"] == 0
    evening.wait(11 * 60)
    assert evening["P1"]["host"] == evening.member("P1")


def test_only_the_host_adds_people_and_sets_the_timer():
    evening = real_night(phones=4)
    assert evening.refusal("P1", "add_player", name="Zed") == "not_host"
    assert evening.refusal("P1", "set_timer", seconds=60) == "not_host"


def test_other_rooms_take_no_scores_and_no_names():
    for evening in (night_of(4), Evening()):
        sent = {"round": 1, "table": 0, "points": [1, 2]}
        assert evening.refusal("Ann", "enter_score", **sent) == "wrong_kind_of_room"
        assert evening.refusal("Ann", "add_player", name="Zed") == "wrong_kind_of_room"
