"""Sets up an event for teams, and works out its results with none of the server's code."""

from tests.nights.nights import night
from tests.nights.real import enter
from tests.support.evening import Evening


def event_of(teams, rules=None, start=True, seed=0, **plan):
    """Ann hosts and does not play. Team T0 is A0 and B0, and so on."""
    plan = {"cards": "real", "partners": "fixed", "rounds": 3} | plan
    evening = Evening("Ann", seed, night=plan, rules=rules or {"target": 10})
    evening.do("Ann", "stand")
    for number in range(teams):
        add_team(evening, number)
    if start:
        evening.do("Ann", "start")
    return evening


def add_team(evening, number):
    evening.do("Ann", "add_team", names=[f"A{number}", f"B{number}"], name=f"T{number}")


def teams(evening, *fields):
    rows = night(evening)["teams"]
    return [tuple(row[f] for f in fields) if fields else row["name"] for row in rows]


def games(evening):
    """The names of the two teams at each table."""
    at = {place: team["name"] for team in night(evening)["teams"] for place in team["places"]}
    return [tuple(map(at.get, table["places"][:2])) for table in night(evening)["tables"]]


def lower_numbers_win(evening, rounds=1, tables=None):
    for _ in range(rounds):
        for table, (one, other) in enumerate(games(evening)):
            if tables is None or table in tables:
                enter(evening, table, [10, 4] if int(one[1:]) < int(other[1:]) else [4, 10])
        evening.wait(60)


def ranks_by_wins(names, results):
    """`results` holds (team, team, points, points). Returns each team's rank and figures."""
    sides = [side for a, b, x, y in results for side in ((a, b, x, y), (b, a, y, x))]
    wins = {name: sum(x > y for a, _, x, y in sides if a == name) for name in names}
    points = {name: sum(x for a, _, x, _ in sides if a == name) for name in names}

    def balance(name, among):
        return sum((x > y) - (x < y) for a, b, x, y in sides if a == name and b in among)

    def beats(one, other):
        if (wins[one], points[one]) != (wins[other], points[other]):
            return (wins[one], points[one]) > (wins[other], points[other])
        level = {name for name in names if (wins[name], points[name]) == (wins[one], points[one])}
        while balance(one, level) == balance(other, level):
            still = {name for name in level if balance(name, level) == balance(one, level)}
            if still == level:
                return False
            level = still
        return balance(one, level) > balance(other, level)

    return {n: (1 + sum(beats(m, n) for m in names), wins[n], points[n]) for n in names}


def restart(evening):
    """Checks that a checkpoint holds the whole night, and goes on from it."""
    state = evening.read_back()
    assert state == evening.state
    evening.state = state
    assert evening["Ann"] == evening.fresh_view("Ann")


def in_playoff(count, playoff):
    """After a full round robin that T0 won, with T1 second and so on."""
    rounds = count - 1 + count % 2
    evening = event_of(count, rank_by="wins", rounds=rounds, playoff=playoff)
    lower_numbers_win(evening, rounds)
    return evening
