"""Review commands from a Python client."""

import asyncio
from uuid import uuid4


async def send(client, kind, **fields):
    """Once the command is accepted, a future for its answer."""
    command_id, answer = uuid4().hex, asyncio.get_running_loop().create_future()
    earlier = client.on_message

    def hear(reply):
        if getattr(reply, "id", None) == command_id and reply.type not in ("ack", "progress"):
            answer.set_result(reply)
        elif earlier:
            earlier(reply)

    client.on_message = hear
    await client.request(kind, id=command_id, **fields)
    return answer


async def ask(client, kind, **fields):
    return await (await send(client, kind, **fields))


async def upload(client, file, part_bytes=3800, **fields):
    *first, last = (
        {"size": len(file), "offset": offset, "data": file[offset : offset + part_bytes]}
        for offset in range(0, len(file), part_bytes)
    )
    for part in first:
        await client.request("upload", **part)
    return await ask(client, "upload", **last, **fields)
