"""The replays that are open on this node, and everything that is worked out from them."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

from euchre_protocol.review import GameSummary, Outline, Verdict
from euchre_server.bots.worker import Worker
from euchre_server.review import jobs
from euchre_server.review.cache import BoundedCache
from euchre_server.review.egn import write_egn
from euchre_server.review.packed import PackedReplay
from euchre_server.review.replay import Playthrough
from euchre_server.review.summary import summarise
from euchre_server.venue.refusal import Refusal
from euchre_server.venue.transcript import Transcript

# Called before any work that is not cached. It raises Refusal to forbid it.
Charge = Callable[[], None]

_Result = TypeVar("_Result")
_MEGABYTE = 1024 * 1024
_PATIENCE = 600  # Seconds. The first analysis after an install compiles the search.


class Library:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._records: BoundedCache[str, PackedReplay] = BoundedCache(32 * _MEGABYTE)
        self._files: BoundedCache[str, bytes] = BoundedCache(8 * _MEGABYTE)
        self._analyses: BoundedCache[Playthrough, list[Verdict]] = BoundedCache(1000)
        self._endings: BoundedCache[Playthrough, Playthrough] = BoundedCache(500)

    def replay(self, key: str) -> PackedReplay:
        if (replay := self._records.get(key)) is None:
            raise Refusal("record_expired", "This game is no longer open. Open it again.")
        return replay

    async def open(self, source: bytes | Transcript, charge: Charge) -> Outline:
        content = source if isinstance(source, bytes) else repr(source).encode()
        key = hashlib.sha256(content).hexdigest()[:32]
        if (replay := self._records.get(key)) is None:
            charge()
            replay = await self._run(PackedReplay.read, source, key)
            self._records.put(key, replay, replay.size)
        return replay.outline

    async def file(self, key: str, charge: Charge) -> bytes:
        if (cached := self._files.get(key)) is not None:
            return cached
        replay = self.replay(key)
        charge()
        file: bytes = await self._run(replay.apply, write_egn)
        self._files.put(key, file, len(file))
        return file

    async def analysis(self, playthrough: Playthrough, charge: Charge) -> list[Verdict]:
        return await self._cached(self._analyses, jobs.analyse, playthrough, charge)

    async def ending(self, playthrough: Playthrough, charge: Charge) -> Playthrough:
        return await self._cached(self._endings, jobs.play_out, playthrough, charge)

    async def summary(self, replay: PackedReplay, analyses: list[list[Verdict]]) -> GameSummary:
        return await self._run(replay.apply, summarise, analyses)

    async def _cached(
        self,
        cache: BoundedCache[Playthrough, _Result],
        job: Callable[[Playthrough], _Result],
        playthrough: Playthrough,
        charge: Charge,
    ) -> _Result:
        if (result := cache.get(playthrough)) is None:
            charge()
            result = await self._run(job, playthrough)
            cache.put(playthrough, result)
        return result

    async def _run(self, function: Callable[..., _Result], *args: Any) -> _Result:
        return await self._worker.run(function, *args, patience=_PATIENCE)
