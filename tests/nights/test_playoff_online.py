"""The knockout when the server deals: extra deals, bots, and people who come and go."""

from contextlib import suppress
from random import Random

import pytest

from euchre_sentences import ExplainedError
from tests.nights.nights import arrive, night, night_of, rows, until_phase
from tests.nights.teams import (
    restart,
    teams,
)
from tests.support.evening import Evening
from tests.support.sweeps import sweep


def virtual_playoff(seed, people=8, **plan):
    names = ["Ann", *(f"P{number}" for number in range(1, people))]
    plan = {"rounds": 1, "partners": "fixed", "playoff": 4} | plan
    evening = Evening.of(*names, seed=seed, night=plan, rules={"deals": 2})
    evening.do("Ann", "start")
    evening.play_until(lambda: night(evening)["bracket"])
    return evening


def test_a_tied_virtual_game_takes_one_more_deal_and_playoff_points_do_not_count():
    extra_deals = 0
    for seed in range(3):
        evening = virtual_playoff(seed)
        points = {name: row["points"] for name, row in rows(evening).items()}
        while night(evening)["phase"] != "finished":
            assert evening.step()
            if any(table.get("extra_deal") for table in night(evening)["tables"]):
                restart(evening)
            assert evening["P5"] == evening.fresh_view("P5")
        for each in night(evening)["bracket"]:
            for game in each["games"]:
                where = each["round"], game["table"]
                played = evening["Ann"]["night_games"]
                *ties, last = [g["score"] for g in played if (g["round"], g["table"]) == where]
                assert all(one == other for one, other in ties)
                assert game["winner"] == game["seeds"][last.index(max(last))]
                extra_deals += len(ties)
        assert teams(evening, "rank") == [(1,), (2,), (3,), (3,)]
        assert {name: row["points"] for name, row in rows(evening).items()} == points
        evening.check_log()
    assert extra_deals


def test_bots_do_not_play_on_for_a_team_that_withdraws_and_nobody_takes_its_place():
    evening = virtual_playoff(seed=0)
    until_phase(evening, "playing")
    leavers = next(team for team in night(evening)["teams"] if "Ann" not in team["names"])
    for name in leavers["names"]:
        evening.do(name, "leave")
    arrive(evening, "Cy", "Di")
    evening.finish()
    [game] = (g for g in night(evening)["bracket"][0]["games"] if leavers["seed"] in g["seeds"])
    assert game["walkover"]
    assert (3, leavers["name"]) in teams(evening, "rank", "name")


@pytest.mark.parametrize("seed", sweep(range(20), 4, 5))
def test_a_virtual_playoff_ends_whoever_comes_and_goes(seed):
    random = Random(seed)
    names = ["Ann", *(f"P{number}" for number in range(1, random.randint(3, 11)))]
    plan = {"rounds": 2, "partners": "fixed", "playoff": random.choice([2, 4, 8])}
    plan |= {"spare": random.choice(["bots", "sit_out"]), "rank_by": "wins"}
    rules = random.choice([{"deals": 2}, {"deals": 2}, {"target": 5}])
    evening = Evening.of(*names, seed=seed, night=plan, rules=rules)
    evening.do("Ann", "start")
    while night(evening)["phase"] != "finished":
        if random.random() > 0.05:
            assert evening.step()
            continue
        name, members = f"P{random.randrange(1, 12)}", random.sample(range(12), 2)
        is_here = name in evening.screens and evening.screens[name].viewer.room
        with suppress(ExplainedError):
            match random.randrange(7) if is_here else 0:
                case 0 | 1:
                    arrive(evening, name)
                case 2:
                    evening.do(name, random.choice(["leave", "stand"]))
                case 3:
                    evening.drop(name)
                case 4:
                    evening.do("Ann", "pair_up", members=members)
                case 5:
                    evening.do("Ann", "substitute", place=members[0], member=members[1])
                case 6:
                    evening.do("Ann", "end_round", round=night(evening)["round"])
        assert evening["Ann"] == evening.fresh_view("Ann")
    assert night(evening)["bracket"] == [] or teams(evening, "rank")[0] == (1,)
    evening.check_log()


def test_two_bots_are_never_seeded():
    assert sorted(teams(virtual_playoff(seed=0, people=6), "seed"), key=str) == [
        (1,),
        (2,),
        (3,),
        (None,),
    ]
    alone = night_of(1, partners="fixed", playoff=2, rounds=1)
    alone.finish()
    assert night(alone)["bracket"] == []
