"""Sets up a night with no sockets, and reads it as its people see it."""

from tests.support.evening import Evening


def night_of(count, deals=2, start=True, **plan):
    names = ["Ann", *(f"P{number}" for number in range(1, count))]
    evening = Evening.of(*names, night={"rounds": 3} | plan, rules={"deals": deals})
    if start:
        evening.do("Ann", "start")
    return evening


def night(evening, name="Ann"):
    return evening[name]["night"]


def until_phase(evening, phase, name="Ann"):
    evening.play_until(lambda: night(evening, name)["phase"] == phase)


def rows(evening):
    return {row["name"]: row for row in night(evening)["standings"]}


def names(evening, places=None):
    """A bot is None."""
    roster = night(evening)["roster"]
    entrants = roster if places is None else [roster[place] for place in places]
    return [None if entrant["member"] is None else entrant["name"] for entrant in entrants]


def tables(evening):
    return [names(evening, table["places"]) for table in night(evening)["tables"]]


def seated(evening):
    return [name for table in tables(evening) for name in table]


def byes(evening):
    return names(evening, night(evening)["byes"])


def sides(evening):
    return {frozenset(table[side::2]) for table in tables(evening) for side in (0, 1)}


def arrive(evening, *people):
    for name in people:
        evening.join(name)
        evening.do(name, "enrol")


def go(evening, name, way_out="leave"):
    if way_out == "remove":
        evening.do("Ann", "remove", member=evening.member(name))
    elif way_out == "substitute":
        evening.do("Ann", "substitute", place=names(evening).index(name), member=None)
    else:
        evening.do(name, way_out)


def skip_round(evening):
    until_phase(evening, "playing")
    evening.do("Ann", "end_round", round=night(evening)["round"])


def play_round(evening):
    until_phase(evening, "playing")
    evening.play_until(lambda: night(evening)["phase"] != "playing")
