"""Who plays at a night with real cards, with or without a phone, as people come and go."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from pydantic import TypeAdapter

from euchre_protocol.view import View
from euchre_server.nights.phoneless import player_of
from euchre_server.venue.refusal import Refusal
from tests.nights.nights import arrive, byes, names, night, rows, seated, sides, tables
from tests.nights.real import drop, enter, place_of, real_night, score_round
from tests.support.sweeps import sweep


@pytest.mark.parametrize("people", [5, 6, 7, 9])
def test_spare_players_sit_out_in_turn_whatever_the_plan_says_of_bots(people):
    evening, rests = real_night(listed=people - 1, rounds=people, spare="bots"), Counter()
    for _ in range(people):
        rests.update(byes(evening))
        score_round(evening)
    assert rests == dict.fromkeys(names(evening), people % 4)


def test_it_takes_four_to_start_and_whole_pairs():
    assert real_night(listed=2, start=False).refusal("Ann", "start") == "no_players"
    odd = real_night(listed=4, start=False, partners="fixed")
    assert odd.refusal("Ann", "start") == "odd_players"


@pytest.mark.parametrize("again", ["José Ruiz", "jose  RUIZ", "Jose\u0301Ruiz", "ann"])
def test_a_repeated_name_is_pointed_out(again):
    evening = real_night(listed=0, start=False)
    evening.do("Ann", "add_player", name="José Ruiz")
    assert evening.refusal("Ann", "add_player", name=again) == "name_taken"
    assert evening.refusal("Ann", "add_player", name="  ") == "blank"


def test_the_roster_holds_sixty_four():
    evening = real_night(listed=63, start=False)
    assert evening.refusal("Ann", "add_player", name="One more") == "no_place"


def test_someone_added_or_dropped_in_a_round_is_so_from_the_next():
    evening = real_night()
    before = tables(evening)
    drop(evening, "L2")
    evening.do("Ann", "add_player", name="Late")
    assert (tables(evening), byes(evening)) == (before, ["Late"])
    score_round(evening)
    assert set(seated(evening)) == {"Ann", "Late", "L1", "L3", "L4", "L5", "L6", "L7"}
    assert (rows(evening)["L2"]["deals"], rows(evening)["Late"]["deals"]) == (8, 0)


def test_someone_who_is_added_again_has_their_results_again():
    evening = real_night()
    drop(evening, "L2")
    score_round(evening)
    evening.do("Ann", "add_player", name="l2")
    score_round(evening)
    score_round(evening)
    assert (len(rows(evening)), rows(evening)["l2"]["deals"]) == (8, 16)


def test_someone_who_sits_out_takes_the_seat_of_a_no_show_at_once():
    evening = real_night(listed=4)
    [spare], place = night(evening)["byes"], place_of(evening, "L1")
    evening.do("Ann", "substitute", place=place, member=night(evening)["roster"][spare]["member"])
    assert byes(evening) == ["L1"]
    score_round(evening)
    assert (rows(evening)["L1"]["deals"], rows(evening)["L4"]["deals"]) == (0, 8)


def test_with_under_four_left_the_night_waits_for_another_player():
    evening = real_night(listed=3)
    drop(evening, "L1")
    score_round(evening)
    assert evening.refusal("Ann", "end_round", round=1) == "no_players"
    evening.do("Ann", "add_player", name="Late")
    evening.wait(1)
    assert set(seated(evening)) == {"Ann", "L2", "L3", "Late"}


def test_fixed_pairs_share_a_rank_and_those_who_lose_partners_pair_up():
    evening = real_night(listed=9, partners="fixed", rounds=6)
    score_round(evening)
    assert rows(evening)["L2"]["rank"] == rows(evening)["L3"]["rank"]
    drop(evening, "L1")
    score_round(evening)
    assert byes(evening) == ["Ann"]
    drop(evening, "L5")
    score_round(evening)
    pairs = [("Ann", "L4"), ("L2", "L3"), ("L6", "L7"), ("L8", "L9")]
    assert sides(evening) == set(map(frozenset, pairs))


def test_someone_who_was_listed_claims_their_name_and_results_with_a_phone():
    evening = real_night()
    score_round(evening)
    listed = rows(evening)["L2"]
    assert player_of(evening.state, listed["member"]) is None
    evening.join("Lou")
    assert evening.refusal("Lou", "claim_place", member=0) == "no_place"
    evening.do("Lou", "claim_place", member=listed["member"])
    assert rows(evening)["L2"] == listed | {"member": evening.member("Lou")}
    assert player_of(evening.state, evening.member("Lou")) == "Lou"
    enter(evening, seated(evening).index("L2") // 4, [1, 2], by="Lou")
    other = rows(evening)["L3"]["member"]
    assert evening.refusal("Lou", "claim_place", member=other) == "already_seated"


def test_nobody_without_a_phone_hosts_or_is_dealt_cards():
    evening = real_night(start=False)
    assert evening.refusal("Ann", "replan", night={"cards": "virtual"}) == "no_phone"
    evening.do("Ann", "leave")
    evening.join("Bob")
    assert evening["Bob"]["host"] == evening.member("Bob")


def something_happens(evening, random):
    phone, listed = f"P{random.randrange(1, 7)}", f"L{random.randrange(1, 12)}"
    roster = night(evening)["roster"]
    place, member = random.randrange(len(roster)), random.choice(roster)["member"]
    if evening.member(phone) is None:
        evening.join(phone)
    random.choice(
        [
            lambda: arrive(evening, phone),
            lambda: evening.do(phone, random.choice(["stand", "leave"])),
            lambda: evening.do(phone, "claim_place", member=member or 0),
            lambda: evening.do("Ann", "add_player", name=listed),
            lambda: evening.do("Ann", "add_player", name=listed),
            lambda: evening.do("Ann", "remove", member=member or 0),
            lambda: evening.do("Ann", "substitute", place=place, member=member),
            lambda: evening.do("Ann", "substitute", place=place, member=None),
            lambda: evening.do("Ann", "end_round", round=night(evening)["round"]),
        ]
    )()


@pytest.mark.parametrize("partners", ["rotate", "fixed"])
@pytest.mark.parametrize("seed", sweep(range(6)))
def test_whoever_comes_and_goes_the_standings_are_the_sum_of_the_scores(seed, partners):
    random, evening = Random(seed), real_night(phones=4, listed=6, rounds=8, partners=partners)
    scored, views = {}, TypeAdapter(View)
    while (view := night(evening))["phase"] != "finished":
        members = [[view["roster"][p]["member"] for p in t["places"]] for t in view["tables"]]
        resting = [view["roster"][place]["member"] for place in view["byes"]]
        everyone = [*resting, *(member for table in members for member in table)]
        assert None not in everyone and len(set(everyone)) == len(everyone)
        if random.random() < 0.5:
            with suppress(Refusal):
                something_happens(evening, random)
        else:
            table, points = random.randrange(len(members)), random.sample(range(20), 2)
            enter(evening, table, points)
            scored[view["round"], table] = points
            evening.wait(random.choice([0, 5, 20]))
        assert views.validate_python(evening["Ann"]) and evening["Ann"] == evening.fresh_view("Ann")

    games = evening["Ann"]["night_games"]
    assert {(g["round"], g["table"]): g["score"] for g in games if g["revision"]} == scored
    total = sum(row["points"] for row in night(evening)["standings"])
    assert total == 2 * sum(map(sum, scored.values()))
    evening.check_log()
