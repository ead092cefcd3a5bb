"""The coach's functions under names that the server can import: numba loads only on a call."""

from euchre_protocol.review import Verdict
from euchre_server.review.record import Line


def analyse(line: Line) -> list[Verdict]:
    from euchre_server.review import coach

    return coach.analyse(line)


def play_out(line: Line) -> Line:
    from euchre_server.review import coach

    return coach.play_out(line)
