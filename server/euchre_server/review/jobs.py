"""The coach's functions under names that the server can import: numba loads only on a call."""

from euchre_protocol.review import Verdict
from euchre_server.review.replay import Playthrough


def analyse(playthrough: Playthrough) -> list[Verdict]:
    from euchre_server.review import coach

    return coach.analyse(playthrough)


def play_out(playthrough: Playthrough) -> Playthrough:
    from euchre_server.review import coach

    return coach.play_out(playthrough)
