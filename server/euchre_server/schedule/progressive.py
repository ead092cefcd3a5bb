"""The progressive rotation, in which partners change every round."""

from collections import Counter
from random import Random

from euchre_server.schedule.designs import design
from euchre_server.schedule.limits import check_players, check_rounds
from euchre_server.schedule.rounds import Round, renamed, seats_of


def full_rotation(players: int) -> int:
    """The most rounds in which everyone plays equally often and no partnership repeats."""
    check_players(players)
    return players if players % 4 else players - 1


def rotation(players: int, rounds: int) -> tuple[Round, ...]:
    check_players(players)
    check_rounds(rounds)
    lap = design(players)
    random = Random(players)
    schedule: list[Round] = []
    while len(schedule) < rounds:
        schedule += _recast(lap, schedule, players, random)[: rounds - len(schedule)]
    first = schedule[0]
    names = {player: name for name, player in enumerate([*seats_of(first), *first.byes])}
    return tuple(renamed(round_, names) for round_ in schedule)


def _recast(lap: list[Round], earlier: list[Round], players: int, random: Random) -> list[Round]:
    """`lap` with its parts handed out afresh. Whoever has sat out least sits out first."""
    sat_out = Counter(player for round_ in earlier for player in round_.byes)
    parts = dict.fromkeys([*(player for round_ in lap for player in round_.byes), *range(players)])
    cast = sorted(range(players), key=lambda player: (sat_out[player], random.random()))
    names = dict(zip(parts, cast, strict=True))
    return [renamed(round_, names) for round_ in lap]
