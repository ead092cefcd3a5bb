"""People at a challenge, played by the Python client."""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime

from euchre_protocol.client import connect
from tests.review.asking import ask

DATE = "2027-01-05"
NOON = datetime(2027, 1, 5, 12, tzinfo=UTC)
FIRST, LAST = 0, -1  # Two ways to play: which of the legal actions to take.


@asynccontextmanager
async def people(url, *names, **options):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(connect(url, name=n, **options)) for n in names]


async def begin(client, challenge="new", **fields):
    """Returns the challenge's code."""
    await client.create(challenge=challenge, **fields)
    return client.view["challenge"]["code"]


async def play(client, way=FIRST, until=lambda view: False):
    async for view in client.turns():
        if until(view):
            return
        await client.act(view["legal"][way])


async def finish(client, challenge="new", way=FIRST, **fields):
    code = await begin(client, challenge, **fields)
    await play(client, way)
    return code


def margin_of(client):
    ours, theirs = client.view["score"]
    return ours - theirs


async def board(client, challenge):
    return await ask(client, "board", challenge=challenge)


async def names_on(client, challenge):
    return [entry["name"] for entry in (await board(client, challenge)).entries]


async def lines_of(client):
    """Each deal of the game that the client has finished, as the hands dealt and the actions."""
    outline = await ask(client, "open_replay", replay=client.view["replay"])
    deals = range(len(outline.deals))
    lines = [await ask(client, "show_deal", record=outline.record, deal=deal) for deal in deals]
    return [(line.moments[0]["hands"], [m["action"] for m in line.moments]) for line in lines]
