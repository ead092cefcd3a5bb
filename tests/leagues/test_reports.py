"""What a night tells its league."""

from dataclasses import replace

import pytest

from euchre_server.leagues.events import NightAnnounced, NightSet
from euchre_server.nights.byes import deals_sat_out
from tests.leagues.club import DAY, Club
from tests.nights.nights import byes, play_round, rows, until_phase
from tests.nights.real import enter, score_round
from tests.support.evening import Evening


def finished_night():
    night = Evening.of("Ann", "Bo", night={"rounds": 1}, rules={"deals": 1}, league="CODE")
    night.do("Ann", "start")
    night.finish()
    return night


def reports(night):
    return [e.report for _, events in night.log for e in events if e.type == "reported"]


def test_it_reports_its_opening_its_start_and_its_people_and_no_chat_or_leaving():
    night = finished_night()
    night.do("Bo", "chat", text="Good night")
    night.do("Bo", "leave")
    assert [report.stage for report in reports(night)] == ["lobby", "under_way", "finished"]
    rows = [row for row in night["Ann"]["night"]["standings"] if row["member"] is not None]
    told = [(each.player, each.points) for each in reports(night)[-1].finishers]
    assert told == [(row["name"], row["points"]) for row in rows]
    assert sorted(player for player, _ in told) == ["Ann", "Bo"]
    assert night.read_back() == night.state
    night.wait(1)
    assert not night.state.undelivered


def test_the_next_night_in_the_room_is_another_and_the_last_is_still_delivered():
    night = finished_night()
    night.do("Ann", "abandon")
    *_, ended, opened = night.state.undelivered
    assert (ended.stage, opened.stage, opened.night) == ("finished", "lobby", ended.night + 1)


def test_the_next_night_is_reported_in_the_name_of_whoever_plans_it():
    night = finished_night()
    night.do("Ann", "make_host", member=night.member("Bo"))
    night.do("Bo", "abandon")
    assert [report.organiser for report in reports(night)] == ["Ann", "Ann", "Ann", "Bo"]


def table_of(evening, club=None):
    """Returns each name's season points, and the part of them that is for sitting out."""
    club = club or Club()
    club.hear(replace(reports(evening)[-1], organiser="olga"))
    return {row["name"]: (row["points"], row["bye_points"]) for row in club.view(0)["standings"]}


def real_night(people, rounds, **plan):
    evening = Evening("Ann", night={"cards": "real", "rounds": rounds, **plan}, league="CODE")
    for number in range(1, people):
        evening.do("Ann", "add_player", name=f"L{number}")
    evening.do("Ann", "start")
    until_phase(evening, "playing")
    return evening


def virtual_night(rounds):
    plan = {"rounds": rounds, "spare": "sit_out"}
    evening = Evening.of("Ann", "Bo", "Cy", "Di", "Ed", night=plan, rules={"deals": 2}, league="C")
    evening.do("Ann", "start")
    until_phase(evening, "playing")
    return evening


@pytest.mark.parametrize(("people", "partners", "rounds"), [(5, "rotate", 4), (6, "fixed", 2)])
def test_those_who_tie_on_the_night_tie_in_the_season_whoever_sat_out(people, partners, rounds):
    evening = real_night(people, rounds, partners=partners)
    for _ in range(rounds):
        score_round(evening, (6, 6))
    never_out = [(6 * rounds, 0)] * (people - 4)
    assert sorted(table_of(evening).values()) == never_out + [(6 * rounds, 6)] * 4
    assert evening.read_back() == evening.state


def test_neither_coming_late_nor_a_round_with_no_score_is_a_bye():
    evening = real_night(5, 2)
    [first] = byes(evening)
    evening.do("Ann", "add_player", name="Late")
    score_round(evening, (6, 6))
    second = byes(evening)
    evening.do("Ann", "finish_night")
    assert set(table_of(evening).values()) == {(6, 0)}
    enter(evening, 0, [6, 6], round=2)
    table = table_of(evening)
    assert table.pop("Late") == (6, 0)
    assert table == {name: (12, 6 if name in (first, *second) else 0) for name in table}


def test_with_virtual_cards_a_bye_is_as_long_as_its_round_was():
    evening = virtual_night(2)
    [first] = byes(evening)
    play_round(evening)
    until_phase(evening, "playing")
    [second] = byes(evening)
    evening.play_until(lambda: rows(evening)[first]["deals"] == 1)
    evening.do("Ann", "finish_night")
    assert deals_sat_out(evening.state) == {evening.member(first): 2, evening.member(second): 1}
    points = rows(evening)[second]["points"]
    half = (points + 1) // 2
    assert points and table_of(evening)[second] == (points + half, half)


@pytest.mark.parametrize("comes_back", [False, True])
def test_someone_who_sits_out_because_they_were_away_gains_nothing(comes_back):
    evening = virtual_night(3)
    evening.next_deal()
    evening.drop("Bo")
    evening.play_until(lambda: byes(evening) == ["Bo"])
    if comes_back:
        until_phase(evening, "playing")
        assert byes(evening) == ["Bo"]
        evening.join("Bo")
    evening.finish()
    assert evening.member("Bo") not in deals_sat_out(evening.state)


def test_a_night_that_was_counted_without_byes_gets_none_from_a_correction():
    evening, club = real_night(5, 2), Club()
    [name] = byes(evening)
    score_round(evening, (6, 6))
    score_round(evening, (6, 6))
    report = reports(evening)[-1]
    plain = tuple(replace(each, bye_points=0) for each in report.finishers)
    club.hear(replace(report, organiser="olga", revision=1, finishers=plain))
    [(number, night)] = club.state.nights.items()
    club.apply([NightSet(number, replace(night, counts_byes=False))])  # As release 1.1 stored it.
    assert table_of(evening, club)[name] == (6, 0)


def test_a_night_that_began_before_byes_counted_gives_them_to_nobody():
    evening, club = real_night(5, 2), Club()
    club.hear(replace(reports(evening)[-1], organiser="olga"))
    [(key, night)] = club.state.unfinished.items()
    as_announced = club.state
    club.apply([NightAnnounced(key, replace(night, counts_byes=False))])  # As 1.1 stored it.
    score_round(evening, (6, 6))
    score_round(evening, (6, 6))
    assert set(table_of(evening, club).values()) == {(6, 0), (12, 0)}
    club.state = as_announced
    assert set(table_of(evening, club).values()) == {(12, 6), (12, 0)}


def test_someone_who_claims_their_listed_name_keeps_the_results_that_they_had_without_a_phone():
    club, evening = Club(), real_night(4, 1)
    club.play({"L1": 1})
    evening.join("Her new phone")
    [listed] = (n for n, member in evening.people.members.items() if member.name == "L1")
    evening.do("Her new phone", "claim_place", member=listed)
    score_round(evening, (6, 6))
    assert table_of(evening, club)["L1"] == (7, 0)
    assert club.state.person_of("Her new phone") == club.person("L1")


def test_chat_on_the_podium_ranks_nobody_again(monkeypatch):
    night = finished_night()
    monkeypatch.delattr("euchre_server.nights.team_standings.standings")
    night.do("Bo", "chat", text="Good night")
    assert night["Ann"]["chat"][-1]["text"] == "Good night"


def test_a_clock_that_steps_back_drops_no_night_and_revives_none():
    club, evening = Club(), real_night(4, 1)
    score_round(evening, (6, 6))
    club.now -= DAY  # The season is deleted "before" the night began.
    table_of(evening, club)
    club.do("delete_season", season=0)
    enter(evening, 0, [9, 1])
    assert table_of(evening, club) == {}
    for name in ("Bo", "Cy"):
        club.now -= 2 * DAY
        club.play({name: 1})
    view = club.view()
    assert [each["winners"] for each in view["nights"]] == [[club.person(n)] for n in ("Bo", "Cy")]
    assert [each["name"] for each in view["last_time"]["people"]] == ["Cy"]
