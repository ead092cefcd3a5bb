"""Shares a worker between addresses, so that nobody waits behind another's long list of jobs."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from euchre_server.bots.worker import Worker, WorkerDied
from euchre_server.venue.refusal import Refusal

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

# The weight of the jobs that may wait. It also bounds the memory of the files among them.
WEIGHT_PER_ADDRESS, WEIGHT_IN_ALL = 128, 1024


@dataclass
class _Lane:
    """One address's jobs. Only the first is in the worker's own queue, so addresses take turns."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    weight: int = 0


class FairQueue:
    def __init__(self, worker: Worker, patience: float) -> None:
        self._worker, self._patience = worker, patience
        self._lanes: dict[str, _Lane] = {}
        self._weight = 0
        self._jobs: set[asyncio.Task[object]] = set()

    async def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        await self._worker.close()

    def check_room(self, address: str, weight: int) -> None:
        own = self._lanes[address].weight if address in self._lanes else 0
        if own + weight > WEIGHT_PER_ADDRESS or self._weight + weight > WEIGHT_IN_ALL:
            raise busy()

    def add(self, address: str, weight: int, job: Callable[[], _Result]) -> asyncio.Task[_Result]:
        lane = self._lanes.setdefault(address, _Lane())
        lane.weight += weight
        self._weight += weight

        def finished(task: asyncio.Task[_Result]) -> None:
            self._jobs.remove(task)
            self._weight -= weight
            lane.weight -= weight
            if not lane.weight:
                del self._lanes[address]

        task = asyncio.create_task(self._run(lane, job))
        self._jobs.add(task)
        task.add_done_callback(finished)
        return task

    async def _run(self, lane: _Lane, job: Callable[[], _Result]) -> _Result:
        async with lane.turn:
            try:
                return await self._worker.run(job, patience=self._patience)
            except WorkerDied as error:
                # Only once more, in case it is this job that kills the worker.
                log.warning("%s Another takes over the review.", error)
                return await self._worker.run(job, patience=self._patience)


def busy() -> Refusal:
    return Refusal("review_busy", "The coach is busy. Try again in a moment.")
