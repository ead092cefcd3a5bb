"""A schedule to print needs no room, and is the one that a night of that size would play."""

import pytest

from euchre_protocol.client import Refused, connect
from tests.nights.nights import night
from tests.nights.real import real_night


async def schedule(ws_url, **asked):
    async with connect(ws_url) as client:
        replies = []
        client.on_message = replies.append
        await client.request("schedule", **asked)
        return next(reply.rounds for reply in replies if reply.type == "schedule")


async def test_it_is_the_schedule_of_a_night_with_as_many_people(ws_url):
    first, *rest = await schedule(ws_url, players=10, rounds=3)
    view = night(real_night(listed=9))
    assert first == {"tables": [table["places"] for table in view["tables"]], "byes": view["byes"]}
    assert len(rest) == 2


async def test_it_is_a_full_one_unless_the_rounds_are_given(ws_url):
    assert len(await schedule(ws_url, players=12)) == 11
    assert len(await schedule(ws_url, players=12, partners="fixed")) == 5


async def test_pairs_need_an_even_number(ws_url):
    with pytest.raises(Refused, match="even number of players, not 9"):
        await schedule(ws_url, players=9, partners="fixed")
