"""The one way in, for callers that offer both kinds of schedule."""

from euchre_server.schedule.fixed_pairs import full_round_robin, round_robin
from euchre_server.schedule.progressive import full_rotation, rotation
from euchre_server.schedule.rounds import Round


def planned(players: int, rounds: int | None, in_pairs: bool) -> tuple[Round, ...]:
    """With no number of rounds, a full schedule."""
    plan, full = (round_robin, full_round_robin) if in_pairs else (rotation, full_rotation)
    return plan(players, full(players) if rounds is None else rounds)
