"""The least that a server could do: answer each move with one 60-byte frame to four sockets.

It has no rules, no views and no store. The path that a socket opens names its table.
"""

import asyncio
import sys
from collections import defaultdict
from contextlib import suppress

import msgpack
import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

FRAME_BYTES = 60


def _frame(turn: int) -> bytes:
    patch = {"type": "patch", "changes": {"turn": turn % 64, "to_act": turn % 4}, "pad": ""}
    return msgpack.packb(patch | {"pad": "x" * (FRAME_BYTES - len(msgpack.packb(patch)))})


async def main(port: int) -> None:
    frames = [_frame(turn) for turn in range(64)]
    tables: dict[str, list[ServerConnection]] = defaultdict(list)
    turns: dict[str, int] = defaultdict(int)

    async def play(socket: ServerConnection) -> None:
        assert socket.request is not None
        table = socket.request.path
        tables[table].append(socket)
        with suppress(ConnectionClosed):
            async for _ in socket:
                turns[table] += 1
                broadcast(tables[table], frames[turns[table] % 64])

    async with serve(play, "127.0.0.1", port, compression=None, backlog=2048):
        print("ready", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
