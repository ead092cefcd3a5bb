"""How the server asks for a bot's move. If the worker is busy, a cheaper level makes it."""

import asyncio
import logging
import secrets
from collections import Counter
from random import Random
from typing import Self

from euchre_server.bots.levels import decide
from euchre_server.bots.notation import format_position
from euchre_server.bots.position import Choice, Position
from euchre_server.bots.worker import Worker, WorkerDied
from euchre_server.engine import Deal, observe

_log = logging.getLogger(__name__)

# Seconds after which the worker is taken to be stuck, and replaced.
_STUCK_MOVING, _STUCK_STARTING = 30.0, 900.0


class BotPool:
    def __init__(
        self,
        worker: Worker | None = None,
        *,
        deadline: float = 0.5,
        busy_at: int = 8,
        full_at: int = 64,
        retry_after: float = 30.0,
    ) -> None:
        """With `busy_at` moves waiting `strong` stands in, and with `full_at`, `casual`."""
        self.answered: Counter[tuple[str, str]] = Counter()  # By level asked, and level that did.
        self._worker = worker or Worker()
        self._deadline, self._retry_after = deadline, retry_after
        self._busy_at, self._full_at = busy_at, full_at
        self._waiting = 0
        self._warming: asyncio.Task[None] | None = None
        self._warm_pid: int | None = None
        self._salt = secrets.token_hex()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        if self._warming is not None:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        await self._worker.close()

    @property
    def is_warm(self) -> bool:
        return self._warm_pid is not None and self._warm_pid == self._worker.pid

    def warm_up(self) -> None:
        """Starts the worker in the background, unless it is running or starting."""
        if not self.is_warm and (self._warming is None or self._warming.done()):
            self._warming = asyncio.create_task(self._warm())

    async def choose(self, level: str, position: Position) -> Choice:
        # The same position gets the same answer, so a hint does not change when asked again.
        seed = self._salt + format_position(position)
        if len(position.legal) == 1:
            self.answered[level, level] += 1
            return _decide("casual", position, seed)
        available = self._best_available(level)
        choice = None if available == "casual" else await self._ask(available, position, seed)
        self.answered[level, available if choice else "casual"] += 1
        return choice or _decide("casual", position, seed)

    def _best_available(self, level: str) -> str:
        if level != "casual":
            self.warm_up()
        if level == "casual" or not self.is_warm or self._waiting >= self._full_at:
            return "casual"
        return "strong" if self._waiting >= self._busy_at else level

    async def _ask(self, level: str, position: Position, seed: str) -> Choice | None:
        self._waiting += 1
        try:
            job = self._worker.run(_decide, level, position, seed, patience=_STUCK_MOVING)
            async with asyncio.timeout(self._deadline):
                return await job
        except TimeoutError:
            pass  # Expected under load, and `answered` shows it.
        except WorkerDied as error:
            _log.warning("%s Casual bots stand in while another starts.", error)
            self.warm_up()
        except Exception:
            _log.exception("The %s bot failed, so the casual one made its move.", level)
        finally:
            self._waiting -= 1
        return None

    async def _warm(self) -> None:
        try:
            await self._worker.run(_rehearse, patience=_STUCK_STARTING)
            self._warm_pid = self._worker.pid
        except Exception as error:
            _log.warning("The bot worker did not start, so casual bots stand in: %s", error)
            await asyncio.sleep(self._retry_after)


def _decide(level: str, position: Position, seed: str) -> Choice:
    return decide(level, position, Random(seed))


def _rehearse() -> None:
    """Has everything compiled before a table depends on it."""
    from euchre_server.bots.search import try_legal_actions  # Loads numba, so only in the worker.

    random = Random(0)
    deal = Deal.shuffled(0, random)
    position = Position(observe(deal, deal.to_act), (0, 0))
    try_legal_actions(position, 1, random)  # The expert does not search every position.
    decide("expert", position, random)
    decide("strong", position, random)
