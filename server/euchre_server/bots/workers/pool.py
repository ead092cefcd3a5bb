"""How the server asks for a bot's move. If the workers are behind, a cheaper level makes it."""

import asyncio
import logging
import math
import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self, TypeVar

from euchre_sentences import Sentence
from euchre_server.bots.levels import advise, decide
from euchre_server.bots.position import Choice, Position
from euchre_server.bots.workers.rehearsal import is_compiled, rehearse
from euchre_server.bots.workers.template import LOADING_SECONDS, Template
from euchre_server.bots.workers.worker import OutOfTime, Worker, WorkerDied
from euchre_server.engine import Action

_log = logging.getLogger(__name__)

_MOST_WORKERS = 8
_STUCK_SECONDS = 30.0  # A worker that takes this long over one move is replaced.
_LOOK_EVERY = 0.005
_ASK_AGAIN_AFTER = 0.2

_Answer = TypeVar("_Answer")
_Question = Callable[[str, Position], _Answer]  # `decide` or `advise`.


@dataclass
class _Thinker:
    worker: Worker
    waiting: int = 0  # Moves asked of it and not yet answered.
    warm_pid: int | None = None

    @property
    def is_warm(self) -> bool:
        return self.warm_pid is not None and self.warm_pid == self.worker.pid

    async def think(
        self, question: _Question[_Answer], level: str, position: Position, hurry_after: float
    ) -> tuple[str, _Answer]:
        """Returns the level that answered, and its answer."""
        self.waiting += 1
        try:
            job = _answer, question, level, position, time.monotonic() + hurry_after
            return await self.worker.run(*job, patience=_STUCK_SECONDS)
        finally:
            self.waiting -= 1


class BotPool:
    def __init__(
        self,
        workers: Sequence[Worker] = (),
        *,
        hurry_after: float = 0.6,
        deadline: float = 0.9,
        hint_deadline: float = 3.0,
        full_at: int = 256,
        retry_after: float = 30.0,
    ) -> None:
        """Without `workers` there is one for each core, started when the others are all busy.

        `strong` makes a move that has waited `hurry_after` seconds for its turn. `casual` makes one
        that is not back by `deadline`, or that finds `full_at` moves waiting for every worker.
        """
        self.answered: Counter[tuple[str, str]] = Counter()  # By level asked, and level answering.
        self.template = Template()
        workers = workers or [self.template.worker() for _ in range(min(_cores(), _MOST_WORKERS))]
        self._thinkers = [_Thinker(worker) for worker in workers]
        self._hurry_after, self._deadline = hurry_after, deadline
        self._hint_deadline, self._full_at, self._retry_after = hint_deadline, full_at, retry_after
        self._next_for_spare_time = asyncio.Lock()
        self._warming: asyncio.Task[None] | None = None
        self.is_compiling = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        if self._warming is not None:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        for thinker in self._thinkers:
            await thinker.worker.close()
        await self.template.close()

    @property
    def is_warm(self) -> bool:
        return any(thinker.is_warm for thinker in self._thinkers)

    def compile_if_needed(self) -> None:
        """Starts the compiler after an install. Otherwise no worker starts until it is needed."""
        if not is_compiled():
            self.is_compiling = True
            self.warm_up()

    def warm_up(self) -> None:
        """Starts a worker in the background, unless one is idle or starting."""
        if any(thinker.is_warm and not thinker.waiting for thinker in self._thinkers):
            return
        cold = next((thinker for thinker in self._thinkers if not thinker.is_warm), None)
        if cold and (self._warming is None or self._warming.done()):
            self._warming = asyncio.create_task(self._warm(cold))

    async def choose(
        self,
        level: str,
        position: Position,
        is_awaited: bool = True,
        on_hurried: Callable[[], None] = lambda: None,
    ) -> Action:
        """A move that no person is waiting for gets only the workers' spare time.

        It calls `on_hurried` if a cheaper level moves, unless `is_compiling` already says so.
        """
        if level == "casual" or len(position.legal) == 1:
            self.answered[level, level] += 1
            return decide("casual", position)
        answered_by, action = "casual", None
        if is_awaited or await self._spare_time():
            limits = self._hurry_after, self._deadline
            answered_by, action = await self._ask(decide, level, position, *limits)
        self.answered[level, answered_by] += 1
        if answered_by != level and not self.is_compiling:
            on_hurried()
        return action or decide("casual", position)

    async def insist(self, level: str, position: Position) -> Action:
        """Returns this level's own choice, however long it must wait for a worker.

        `casual` chooses only if the search itself runs out of time twice.
        """
        overruns = 0
        while overruns < 2:
            self.warm_up()
            if (thinker := self._least_busy()) is not None:
                try:
                    _, action = await thinker.think(decide, level, position, math.inf)
                except WorkerDied as error:
                    overruns += isinstance(error, OutOfTime)
                else:
                    self.answered[level, level] += 1
                    return action
            await asyncio.sleep(_ASK_AGAIN_AFTER)
        _log.error("The %s bot ran out of time, so the casual one made its move.", level)
        self.answered[level, "casual"] += 1
        return decide("casual", position)

    async def hint(self, position: Position) -> Choice:
        """Waits longer than a move does for the expert's choice, which the coach never flags."""
        if len(position.legal) == 1:
            return advise("casual", position)
        self.warm_up()
        if not self.is_warm and self._warming is not None:
            await asyncio.wait([self._warming], timeout=self._hint_deadline)
        level, choice = await self._ask(advise, "expert", position, math.inf, self._hint_deadline)
        self.answered["expert", level] += 1
        if choice:
            return choice
        action, sentences = advise("casual", position)
        return Choice(action, [*sentences, Sentence("hint-only-a-guess")])

    async def _spare_time(self) -> bool:
        """Waits its turn for a worker to be idle, and gives up at the deadline."""
        self.warm_up()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._deadline), self._next_for_spare_time:
                while self.is_warm and all(t.waiting for t in self._thinkers if t.is_warm):
                    await asyncio.sleep(_LOOK_EVERY)
                return True
        return False

    async def _ask(
        self,
        question: _Question[_Answer],
        level: str,
        position: Position,
        hurry_after: float,
        deadline: float,
    ) -> tuple[str, _Answer | None]:
        """Returns the level that answered and its answer, or no answer if it falls to `casual`."""
        self.warm_up()
        if thinker := self._least_busy():
            try:
                async with asyncio.timeout(deadline):
                    return await thinker.think(question, level, position, hurry_after)
            except TimeoutError:
                pass  # Expected under load, and `answered` shows it.
            except WorkerDied as error:
                _log.warning("%s Casual bots stand in while another starts.", error)
                self.warm_up()
            except Exception:
                _log.exception("The %s bot failed, so the casual one made its move.", level)
        return "casual", None

    def _least_busy(self) -> _Thinker | None:
        ready = (t for t in self._thinkers if t.is_warm and t.waiting < self._full_at)
        return min(ready, key=lambda thinker: thinker.waiting, default=None)

    async def _warm(self, thinker: _Thinker) -> None:
        try:
            await thinker.worker.run(rehearse, patience=LOADING_SECONDS)
            thinker.warm_pid, self.is_compiling = thinker.worker.pid, False
        except Exception as error:
            _log.warning("A bot worker did not start, so casual bots may stand in: %s", error)
            await asyncio.sleep(self._retry_after)


def _answer(
    question: _Question[_Answer], level: str, position: Position, hurry_at: float
) -> tuple[str, _Answer]:
    """Runs in a worker, whose monotonic clock is the same as the server's."""
    level = "strong" if time.monotonic() >= hurry_at else level
    return level, question(level, position)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)  # Only Linux has it.
    return len(allowed(0)) if allowed else os.cpu_count() or 1
