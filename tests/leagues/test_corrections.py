"""Scores and names that are put right after their night has been counted."""

from dataclasses import replace

import pytest

from euchre_protocol.night import Plan
from tests.leagues.club import REAL, Club

NIGHT = {"Ann": 9, "Bo": 7, "Cy": 7, "Di": 2}


def correct(club, name, points, **fields):
    club.do("correct_score", night=club.night(0), person=club.person(name), points=points, **fields)


def ranks(club):
    return {score["name"]: score["rank"] for score in club.scores()["scores"]}


def test_a_corrected_score_moves_the_table_and_the_win():
    club = Club()
    club.play(NIGHT)
    correct(club, "Di", 12)
    assert club.column() == NIGHT | {"Di": 12}
    assert ranks(club) == {"Di": 1, "Ann": 2, "Bo": 3, "Cy": 3}
    correct(club, "Di", 9)
    assert club.column("wins") == {"Ann": 1, "Di": 1, "Bo": 0, "Cy": 0}


def test_ranks_that_a_playoff_gave_stay_unless_one_is_given():
    club = Club()
    report = club.report(NIGHT)
    backwards = [replace(each, rank=4 - each.member) for each in report.finishers]
    club.hear(replace(report, finishers=tuple(backwards)))
    correct(club, "Bo", 30)
    assert ranks(club) == {"Di": 1, "Cy": 2, "Bo": 3, "Ann": 4}
    correct(club, "Bo", 30, rank=1)
    assert ranks(club) == {"Di": 1, "Bo": 1, "Cy": 2, "Ann": 4}


@pytest.mark.parametrize("plan", [{"playoff": 2}, {"rank_by": "wins"}])
def test_champions_who_also_had_the_most_points_stay_champions(plan):
    club = Club()
    setup = replace(REAL, plan=Plan(cards="real", partners="fixed", **plan))
    club.hear(club.report(NIGHT, setup=setup))
    correct(club, "Bo", 30)
    assert ranks(club) == {"Ann": 1, "Bo": 2, "Cy": 2, "Di": 4}


@pytest.mark.parametrize("is_imported", [False, True])
def test_the_ranks_of_a_night_of_pairs_still_count_teams(is_imported):
    club, points = Club(), {"Ann": 9, "Bo": 9, "Cy": 7, "Di": 7, "Ed": 2, "Flo": 2}
    report = club.report(points, setup=replace(REAL, plan=Plan(cards="real", partners="fixed")))
    teams = tuple(replace(each, rank=each.member // 2 + 1) for each in report.finishers)
    if is_imported:
        scores = [{"name": each.name, "points": each.points, "rank": each.rank} for each in teams]
        club.do("import_night", date="2020-03-03", scores=scores)
    else:
        club.hear(replace(report, finishers=teams))
    correct(club, "Ed", 8)
    correct(club, "Flo", 8)
    assert ranks(club) == {"Ann": 1, "Bo": 1, "Ed": 2, "Flo": 2, "Cy": 3, "Di": 3}


def test_a_correction_outlasts_the_nights_next_report_unless_that_changes_the_same_score():
    club = Club()
    report = club.play(NIGHT)
    correct(club, "Di", 20)
    correct(club, "Di", 12, conceded=5)
    report = club.correct(report, NIGHT | {"Bo": 8})
    assert club.column() == NIGHT | {"Bo": 8, "Di": 12}
    assert (ranks(club)["Di"], club.column("conceded")["Di"]) == (1, 5)
    report = club.correct(report, NIGHT | {"Di": 3})
    assert club.column()["Di"] == 3
    club.correct(report, NIGHT)
    assert club.column() == NIGHT


def test_two_merged_people_get_the_corrected_score_once():
    club = Club()
    club.play(NIGHT)
    club.do("merge_people", person=club.person("Cy"), into="Bo")
    correct(club, "Bo", 5, conceded=0)
    assert (club.column()["Bo"], club.column("conceded")["Bo"]) == (5, 0)


def test_only_an_organiser_corrects_and_only_a_score_that_is_there():
    club = Club()
    club.play(NIGHT, {"Ed": 1})
    fields = {"night": club.night(0), "person": club.person("Ann"), "points": 1}
    assert club.refusal("correct_score", **fields | {"night": 999}) == "no_such_night"
    assert (
        club.refusal("correct_score", **fields | {"person": club.person("Ed")}) == "no_such_person"
    )
    assert club.refusal("correct_score", sender=7, **fields) == "not_organiser"


def test_a_name_that_the_host_corrects_is_followed_and_the_mistake_is_gone():
    club = Club()
    club.play({"Ann": 1, "Bo": 2})
    report = club.play({"Anm": 10, "Bo": 20, "Cu": 30})
    club.correct(report, {"Ann": 10, "Bob": 20, "Cy": 30})
    assert club.column() == {"Ann": 11, "Bo": 2, "Bob": 20, "Cy": 30}
    assert {handle.name for handle in club.state.handles.values()} == {"Ann", "Bo", "Bob", "Cy"}


def test_a_claim_that_is_undone_takes_the_score_from_that_phone():
    club = Club()
    club.play({"Ann@phone": 1})
    report = club.play({"Bo@phone": 10})
    club.correct(report, {"Cy": 10})
    assert sorted(club.column().values()) == [1, 10]
    assert club.column()["Cy"] == 10


def test_a_corrected_name_undoes_no_erasure():
    club = Club()
    report = club.play({"Anm": 10})
    club.do("forget_person", person=club.person("Anm"))
    club.correct(report, {"Ann": 10})
    assert club.column() == {"Former player 1": 10}


def test_two_nights_of_one_day_are_imported_with_their_ranks_and_byes():
    club = Club()
    first = [{"name": "Ann", "points": 4, "rank": 1}, {"name": "Bo", "points": 9, "rank": 2}]
    second = [{"name": "Ann", "points": 8, "bye_points": 2}, {"name": "Bo", "points": 1}]
    for _ in range(2):
        club.do("import_night", date="2020-03-03", scores=first)
        club.do("import_night", date="2020-03-03", scores=second, of_day=2)
    assert club.column() == {"Ann": 12, "Bo": 10}
    assert (club.column("wins"), club.column("bye_points")) == ({"Ann": 2, "Bo": 0},) * 2
