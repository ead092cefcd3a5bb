"""The records that are open on this node, and everything that is worked out from them."""

import hashlib
import pickle
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from euchre_protocol.review import Outline, Verdict
from euchre_server.bots.worker import Worker
from euchre_server.review import jobs
from euchre_server.review.egn import read_egn, write_egn
from euchre_server.review.record import Line, Record, RecordedDeal, record_of
from euchre_server.review.shelf import Shelf
from euchre_server.rooms.refusal import Refusal
from euchre_server.rooms.transcript import Transcript

_Result = TypeVar("_Result")
_MEGABYTE = 1024 * 1024
_PATIENCE = 600  # Seconds. The first analysis after an install compiles the search.


class Volume(NamedTuple):
    """A record, pickled: the server weighs it exactly, and never unpacks more than one deal."""

    outline: Outline
    record: bytes
    deals: list[bytes]

    def deal(self, number: int, alternative: int | None = None) -> RecordedDeal:
        try:
            deal: RecordedDeal = pickle.loads(self.deals[number])
            return deal if alternative is None else deal.alternatives[alternative]
        except IndexError:
            raise Refusal("no_such_deal", "This game has no such deal.") from None


def bind(source: bytes | Transcript, key: str) -> Volume:
    record = read_egn(source) if isinstance(source, bytes) else record_of(source)
    deals = [pickle.dumps(deal) for deal in record.deals]
    return Volume(jobs.outline_of(record, key), pickle.dumps(record), deals)


def on_record(function: Callable[..., _Result], record: bytes, *args: Any) -> _Result:
    unpacked: Record = pickle.loads(record)
    return function(unpacked, *args)


class Library:
    """`charge` is called before any work that is not cached, and raises Refusal to forbid it."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._volumes: Shelf[str, Volume] = Shelf(32 * _MEGABYTE)
        self._files: Shelf[str, bytes] = Shelf(8 * _MEGABYTE)
        self._analyses: Shelf[Line, list[Verdict]] = Shelf(1000)
        self._endings: Shelf[Line, Line] = Shelf(500)

    def volume(self, key: str) -> Volume:
        if (volume := self._volumes.get(key)) is None:
            raise Refusal("record_expired", "This game is no longer open. Open it again.")
        return volume

    async def open(self, source: bytes | Transcript, charge: Callable[[], None]) -> Outline:
        content = source if isinstance(source, bytes) else repr(source).encode()
        key = hashlib.sha256(content).hexdigest()[:32]
        if (volume := self._volumes.get(key)) is None:
            charge()
            volume = await self._run(bind, source, key)
            # Twice for the deals' own copies, and the rest for the outline.
            self._volumes.put(key, volume, 2 * len(volume.record) + 2000 * len(volume.deals) + 8000)
        return volume.outline

    async def file(self, key: str, charge: Callable[[], None]) -> bytes:
        if (file := self._files.get(key)) is None:
            volume = self.volume(key)
            charge()
            file = await self.work_on(volume, write_egn)
            self._files.put(key, file, len(file))
        return file

    async def analysis(self, line: Line, charge: Callable[[], None]) -> list[Verdict]:
        return await self._cached(self._analyses, jobs.analyse, line, charge)

    async def ending(self, line: Line, charge: Callable[[], None]) -> Line:
        return await self._cached(self._endings, jobs.play_out, line, charge)

    async def work_on(
        self, volume: Volume, function: Callable[..., _Result], *args: Any
    ) -> _Result:
        result: _Result = await self._run(on_record, function, volume.record, *args)
        return result

    async def _cached(
        self,
        shelf: Shelf[Line, _Result],
        job: Callable[[Line], _Result],
        line: Line,
        charge: Callable[[], None],
    ) -> _Result:
        if (result := shelf.get(line)) is None:
            charge()
            result = await self._run(job, line)
            shelf.put(line, result)
        return result

    async def _run(self, function: Callable[..., _Result], *args: Any) -> _Result:
        return await self._worker.run(function, *args, patience=_PATIENCE)
