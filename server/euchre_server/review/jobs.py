"""What the review worker runs. The server imports these to name them, so numba loads on call."""

from euchre_protocol import review as wire
from euchre_protocol.options import Rules
from euchre_server.review.luck import luck_of
from euchre_server.review.moments import result_of
from euchre_server.review.record import Line, Record

LISTED_NOTES = 20


def analyse(line: Line) -> list[wire.Verdict]:
    from euchre_server.review import coach

    return coach.analyse(line)


def play_out(line: Line) -> Line:
    from euchre_server.review import coach

    return coach.play_out(line)


def outline_of(record: Record, key: str) -> wire.Outline:
    return wire.Outline(
        id="",
        record=key,
        title=record.title,
        description=record.description,
        started=record.started,
        names=list(record.names),
        rules=Rules(**Rules(**record.rules.changes()).model_dump()),  # Defaults are sent too.
        score_before=list(record.score_before),
        score=list(record.score),
        deals=[result_of(deal.line) for deal in record.deals],
        notes=list(record.notes[:LISTED_NOTES]),
        luck=luck_of(record),
    )
