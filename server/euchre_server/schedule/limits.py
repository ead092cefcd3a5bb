"""The numbers that can be scheduled."""

MIN_PLAYERS = 4
MAX_PLAYERS = 64
MAX_ROUNDS = 200


class ImpossibleSchedule(ValueError):
    """There is no schedule for this number of players or rounds. Its text says why."""


def check_players(players: int) -> None:
    if players < MIN_PLAYERS:
        raise ImpossibleSchedule(f"It takes {MIN_PLAYERS} players to fill a table, not {players}.")
    if players > MAX_PLAYERS:
        raise ImpossibleSchedule(f"A schedule holds at most {MAX_PLAYERS} players, not {players}.")


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise ImpossibleSchedule(f"A schedule has from 1 to {MAX_ROUNDS} rounds, not {rounds}.")
