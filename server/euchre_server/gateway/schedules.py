"""Answers the page's request for a schedule to print."""

import asyncio

from euchre_protocol.codec import encode_fields
from euchre_protocol.schedule import AskSchedule
from euchre_server.hosting.viewer import Viewer
from euchre_server.schedule import ImpossibleSchedule, planned
from euchre_server.venue.refusal import Refusal

COST = 0.05  # Seconds, for one of the larger ones. It is charged before the work begins.


async def answer(viewer: Viewer, asked: AskSchedule) -> None:
    in_pairs = asked.partners == "fixed"
    try:
        rounds = await asyncio.to_thread(planned, asked.players, asked.rounds, in_pairs)
    except ImpossibleSchedule as reason:
        raise Refusal("odd_players", str(reason)) from None
    fields = {"type": "schedule", "id": asked.id, "rounds": [each._asdict() for each in rounds]}
    viewer.send(encode_fields(fields))
