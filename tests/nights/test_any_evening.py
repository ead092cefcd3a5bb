"""Seeded nights in which people come, go and are substituted at any moment."""

from random import Random

import pytest

from tests.nights.nights import arrive, byes, go, names, night, night_of, rows, seated, tables
from tests.support.sweeps import sweep

GUESTS = [f"P{number}" for number in range(1, 15)]


def something_happens(evening, random):
    name = random.choice(GUESTS)
    if name in names(evening):
        go(evening, name, random.choice(["leave", "stand", "substitute"]))
    elif random.random() < 0.8 or night(evening)["phase"] == "lobby":
        arrive(evening, name)
    else:
        evening.join(name)
        place = random.randrange(len(names(evening)))
        if names(evening)[place] != "Ann":
            evening.do("Ann", "substitute", place=place, member=evening.member(name))


def whole_pairs(evening):
    roster = names(evening)
    pairs = map(frozenset, zip(roster[::2], roster[1::2], strict=False))
    return {pair for pair in pairs if None not in pair}


def check_nobody_waits_for_a_bot(evening, fixed):
    people = [name for name in seated(evening) + byes(evening) if name]
    assert sorted(people) == sorted(filter(None, names(evening)))
    if byes(evening):
        for table, view in zip(tables(evening), night(evening)["tables"], strict=True):
            for side in () if view["done"] else (table[::2], table[1::2]):
                assert any(side) if fixed else all(side)


def check_new_round(evening, plan, waited):
    bots, resting = seated(evening).count(None), set(byes(evening)) - {None}
    if plan["spare"] == "bots":
        assert not resting
    elif resting:
        assert bots <= (plan["partners"] == "fixed")
        assert len(resting) < 4
        if plan["partners"] == "rotate" and len(waited) <= len(seated(evening)):
            assert not resting & waited


@pytest.mark.parametrize("partners", ["rotate", "fixed"])
@pytest.mark.parametrize("spare", ["bots", "sit_out"])
@pytest.mark.parametrize("seed", sweep(range(4)))
def test_nobody_waits_for_a_bot_and_no_pair_is_split(seed, spare, partners):
    random, fixed = Random(seed), partners == "fixed"
    plan = {"spare": spare, "partners": partners, "rounds": 4}
    evening = night_of(random.randint(3, 11), start=False, **plan)
    hands, starters = {}, {"Ann", *GUESTS}

    def change_people():
        pairs, before = whole_pairs(evening), set(names(evening))
        unplayed = {name for name in before - starters - {None} if not rows(evening)[name]["deals"]}
        something_happens(evening, random)
        if night(evening)["phase"] != "lobby":
            starters.intersection_update(names(evening))
        if fixed:
            # Only a latecomer who has yet to finish a deal may be moved, and only to the next one.
            newcomers = set(names(evening)) - before
            couples = {name for pair in whole_pairs(evening) if pair & newcomers for name in pair}
            pairs = {pair for pair in pairs if not pair & couples & unplayed}
            assert {pair for pair in pairs if pair <= set(names(evening))} <= whole_pairs(evening)

    for _ in range(5):
        change_people()
    evening.do("Ann", "start")
    starters = set(names(evening))
    while night(evening)["phase"] != "finished":
        check_nobody_waits_for_a_bot(evening, fixed)
        round_, waited = night(evening)["round"], set(byes(evening)) - {None}
        if random.random() < (0.6 if night(evening)["phase"] == "seating" else 0.04):
            change_people()
        else:
            assert evening.step()
        if night(evening)["round"] > round_:
            check_new_round(evening, plan, waited)
        for name, screen in evening.screens.items():
            if screen.viewer.room and screen.view["hand"]:
                deal, seat = screen.view["commitment"], screen.view["seat"]
                assert hands.setdefault((deal, name), seat) == seat
                assert hands.setdefault((deal, seat), name) == name

    assert night(evening)["round"] == 4
    evening.check_log()
