"""A program has its rank at a night, but is in no league."""

import pytest

from tests.nights.nights import night, rows
from tests.nights.real import score_round
from tests.support.evening import Evening

NAMES = ["Ann", *(f"P{number}" for number in range(1, 8))]


def league_night(programs, seed=0, **plan):
    evening = Evening("Ann", seed, night={"rounds": 2} | plan, rules={"deals": 2}, league="LEAGUE")
    for name in NAMES[1:]:
        evening.join(name, is_program=name in programs)
        evening.do(name, "enrol")
    evening.do("Ann", "start")
    return evening


def reported(evening):
    return {each.name: each.rank for each in evening.state.report.finishers}


def closed_up(ranks):
    return {name: 1 + sum(other < rank for other in ranks.values()) for name, rank in ranks.items()}


@pytest.mark.parametrize("seed", range(3))
def test_a_league_ranks_the_people_among_themselves(seed):
    programs = NAMES[4:]
    evening = league_night(programs, seed)
    evening.finish()
    ranks = {name: row["rank"] for name, row in rows(evening).items()}
    assert all(ranks[name] for name in programs)
    assert reported(evening) == closed_up({name: ranks[name] for name in NAMES[:4]})


@pytest.mark.parametrize("seed", range(3))
def test_a_team_counts_in_a_league_if_a_person_is_in_it(seed):
    evening = league_night(NAMES[3:], seed, partners="fixed")
    evening.finish()
    ranks = {team["names"][0]: team["rank"] for team in night(evening)["teams"]}
    expected = closed_up({name: ranks[name] for name in ("Ann", "P2")})
    assert reported(evening) == expected | {"P1": expected["Ann"]}


def test_a_program_that_has_left_is_still_known_for_one():
    evening = league_night(["P1"])
    evening.play_until(lambda: night(evening)["round"] == 2)
    evening.do("P1", "leave")
    evening.finish()
    assert reported(evening).keys() == {*NAMES} - {"P1"}
    evening.check_log()


def test_real_cards_are_played_by_people_whatever_keeps_their_score():
    evening = league_night(["P1"], cards="real", rounds=1)
    score_round(evening)
    assert reported(evening).keys() == {*NAMES}
