"""Sets up a night with real cards and no sockets."""

from tests.nights.nights import night, until_phase
from tests.support.evening import Evening


def real_night(phones=1, listed=7, start=True, **plan):
    """Ann hosts. P1, P2 and so on have phones, and L1, L2 and so on have none."""
    names = ["Ann", *(f"P{number}" for number in range(1, phones))]
    evening = Evening.of(*names, night={"cards": "real", "rounds": 3} | plan)
    for number in range(1, listed + 1):
        evening.do("Ann", "add_player", name=f"L{number}")
    if start:
        evening.do("Ann", "start")
        until_phase(evening, "playing")
    return evening


def enter(evening, table, points, by="Ann", **fields):
    fields.setdefault("round", night(evening)["round"])
    evening.do(by, "enter_score", table=table, points=points, **fields)


def score_round(evening, points=(7, 3)):
    for table in range(len(night(evening)["tables"])):
        enter(evening, table, list(points))
    evening.wait(60)


def place_of(evening, name):
    return [entrant["name"] for entrant in night(evening)["roster"]].index(name)


def drop(evening, name):
    evening.do("Ann", "substitute", place=place_of(evening, name), member=None)
