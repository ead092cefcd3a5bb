"""People at a table, played by the Python client."""

import asyncio
import inspect
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from euchre_protocol.client import Refused, connect
from tests.support.patience import PATIENCE

CASUAL = {"bots": ["casual"] * 4}
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


@asynccontextmanager
async def table(*urls, players=4, spectators=0, rules=None, **settings):
    """Clients in one lobby, spread over the servers: the host in seat 0, spectators last."""
    async with AsyncExitStack() as stack:
        clients = []
        for number in range(players + spectators):
            name = NAMES[number] if number < players else f"Fan {number}"
            client = await stack.enter_async_context(connect(urls[number % len(urls)], name=name))
            if number == 0:
                await client.create(rules=rules or {}, settings=CASUAL | settings)
            else:
                await client.join(clients[0].room)
                if number < players:
                    await client.sit(number)
            clients.append(client)
        await in_step(*clients)
        yield clients


async def in_step(*clients):
    """Waits until all have seen what any one of them has."""
    version = max(client.version for client in clients)
    for client in clients:
        await client.until(lambda _, client=client: client.version >= version)


async def to_move(clients):
    await in_step(*clients)
    await clients[0].until(lambda view: view["to_act"] is not None)
    await in_step(*clients)
    return next(client for client in clients if client.view["legal"])


async def play_moves(clients, count):
    """Among four people, each taking the first legal action."""
    for _ in range(count):
        mover = await to_move(clients)
        await mover.act(mover.view["legal"][0])
    await in_step(*clients)


async def play_out(client, random):
    async for view in client.turns():
        await client.act(random.choice(view["legal"]))


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value


def record(client):
    """A list that collects every message that the client gets from now on."""
    messages = []
    client.on_message = messages.append
    return messages


async def eventually(check, seconds=PATIENCE):
    """Waits until a plain or async function returns something true, and returns that."""
    async with asyncio.timeout(seconds):
        while not (result := await outcome if inspect.isawaitable(outcome := check()) else outcome):
            await asyncio.sleep(0.02)
    return result
