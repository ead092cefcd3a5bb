"""The memory of a node together with all its workers."""

import asyncio
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from processes import Service, euchre

from euchre_protocol.client import connect
from euchre_protocol.replies import ServerMessage
from euchre_protocol.review import Outline, Summary

_GAME = Path(__file__).parents[1] / "examples" / "game.egn"


async def footprint(quick: bool) -> dict[str, float]:
    """Straight after a start that compiles the search, and after one that finds it compiled."""
    figures = {}
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, NUMBA_CACHE_DIR=cache):
        for start in ("first", "second"):
            with euchre() as (node, _):
                await _coach_a_game(node)
                await asyncio.gather(*(_play_a_game(node) for _ in range(8)))
                processes = [node.process, *node.process.children(recursive=True)]
                sizes = [process.memory_full_info().pss for process in processes]
            figures[f"pss_mb_after_the_{start}_start"] = sum(sizes) / 1e6
            figures[f"processes_after_the_{start}_start"] = len(processes)
    return figures


async def _coach_a_game(node: Service) -> None:
    replies: asyncio.Queue[ServerMessage] = asyncio.Queue()
    async with connect(node.url) as reader:
        reader.on_message, file = replies.put_nowait, _GAME.read_bytes()
        await reader.request("upload", size=len(file), offset=0, data=file)
        while not isinstance(reply := await replies.get(), Summary):
            if isinstance(reply, Outline):
                await reader.request("summarise", record=reply.record)


async def _play_a_game(node: Service) -> None:
    """Against three experts with no pauses. Several at once start every bot worker."""
    async with connect(node.url) as person:
        await person.create()
        await person.start()
        async for view in person.turns():
            await person.act(view["legal"][0])
