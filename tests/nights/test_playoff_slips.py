"""Corrections that reach into the knockout."""

from contextlib import suppress
from random import Random

import pytest

from euchre_sentences import ExplainedError
from tests.nights.nights import night
from tests.nights.real import enter
from tests.nights.teams import (
    add_team,
    event_of,
    games,
    in_playoff,
    lower_numbers_win,
    teams,
)
from tests.support.sweeps import sweep


def test_a_correction_asks_first_and_undoes_only_the_games_that_it_spoils():
    evening = in_playoff(8, playoff=8)
    lower_numbers_win(evening, rounds=3)
    with pytest.raises(ExplainedError) as asked:
        enter(evening, 0, [4, 10], round=8)
    assert asked.value.code == "changes_playoff"
    assert str(asked.value.sentence) == (
        "This puts T7 through instead of T0. "
        "It undoes T0 against T3 (10-4) and T0 against T1 (10-4)."
    )
    enter(evening, 0, [10, 9], round=8)
    assert night(evening)["phase"] == "finished"

    enter(evening, 0, [4, 10], round=8, confirm=True)
    assert games(evening) == [("T7", "T3"), ("T1", "T2")]
    assert [table["done"] for table in night(evening)["tables"]] == [False, True]
    stale = {"round": 9, "table": 0, "points": [10, 1], "revision": 0}
    assert evening.refusal("Ann", "enter_score", **stale) == "score_changed"
    lower_numbers_win(evening, rounds=2)
    assert teams(evening, "rank", "name")[:2] == [(1, "T1"), (2, "T3")]


def test_a_corrected_qualifying_score_changes_who_is_seeded():
    evening = in_playoff(4, playoff=2)
    [game] = (g for g in evening["Ann"]["night_games"] if {"A1", "A2"} <= {*g["names"]})
    fields = {"round": game["round"], "table": game["table"], "points": game["score"][::-1]}
    assert evening.refusal("Ann", "enter_score", **fields) == "changes_playoff"
    evening.do("Ann", "enter_score", **fields, confirm=True)
    assert games(evening) == [("T0", "T2")]


@pytest.mark.parametrize("seed", sweep(range(40), 0, 1, 2, 3))
def test_after_any_slips_the_bracket_follows_from_the_scores(seed):
    random = Random(seed)
    evening = event_of(random.randint(3, 9), seed=seed, rounds=2, playoff=random.choice([4, 8]))
    evening.join("Sue")
    for step in range(70):
        view, number = night(evening), random.randrange(9)
        where = {"round": random.randint(1, view["round"]), "table": random.randrange(3)}
        place, points = random.randrange(len(view["roster"])), random.sample(range(12), 2)
        member = view["roster"][place]["member"] or 0
        with suppress(ExplainedError):
            match random.randrange(20):
                case 0:
                    evening.do("Ann", "substitute", place=place, member=None)
                case 1:
                    evening.do("Ann", "add_player", name=f"A{number}")
                case 2:
                    add_team(evening, 10 + step)
                case 3:
                    evening.do("Ann", "clear_score", **where, confirm=True)
                case 4:
                    evening.do("Sue", "claim_place", member=member)
                case 5:
                    evening.do("Ann", "undo_claim", member=evening.member("Sue"))
                case 6:
                    evening.do("Ann", "rename_player", member=member, name=f"N{step}")
                case 7:
                    evening.do("Ann", "substitute", place=place, member=random.randrange(12))
                case 8 | 9 | 10:
                    evening.do("Ann", "enter_score", **where, points=points, confirm=True)
                case 11:
                    evening.do("Ann", "end_round", round=view["round"])
                case 12 | 13:
                    evening.wait(60)
                case _:
                    blank = [n for n, table in enumerate(view["tables"]) if not table["done"]]
                    enter(evening, random.choice(blank or [0]), points, confirm=True)
        check_bracket(evening)
    evening.check_log()


def check_bracket(evening):
    view = night(evening)
    scores = {(g["round"], g["table"]): g["score"] for g in evening["Ann"]["night_games"]}
    scores |= {(view["round"], n): table["score"] for n, table in enumerate(view["tables"])}
    seated, through = set(), None
    for each in view["bracket"]:
        assert through in (None, [seed for game in each["games"] for seed in game["seeds"]])
        through = [game["winner"] for game in each["games"]]
        for game in each["games"]:
            if each["round"] == view["round"] and all(game["seeds"]):
                assert game["walkover"] or game["table"] is not None
            if game["table"] is not None:
                seated.add(key := (each["round"], game["table"]))
                assert game["walkover"] or sorted(game["score"] or [0, 0]) == sorted(scores[key])
            if game["score"]:
                assert game["winner"] == game["seeds"][game["score"].index(max(game["score"]))]
    assert seated == {key for key in scores if key[0] > view["plan"]["rounds"]}
    if through and view["phase"] == "finished" and through[0]:
        assert teams(evening, "rank", "seed")[0] == (1, through[0])
