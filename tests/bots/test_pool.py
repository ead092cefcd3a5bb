"""A table always gets a move."""

import asyncio
import subprocess
import sys
from functools import partial
from unittest.mock import Mock

import psutil
import pytest

from euchre_server.bots import BotPool
from euchre_server.bots.levels import advise, decide
from euchre_server.bots.workers.worker import OutOfTime, Worker, WorkerDied
from euchre_server.engine import Action
from tests.bots.positions import written
from tests.support.patience import PATIENCE

POSITION = written("Js Jc As Ks 9d", "Qs", "0 pass, 1 pass, 2 pass", seat=3)
ALONE = Action.parse("order alone")


class FakeWorker(Worker):
    """Warms up at once, and then waits for what the test gives it before it makes each move."""

    pid = 1

    def __init__(self, before):
        super().__init__()
        self.before = before
        self.moves = 0

    async def run(self, function, *args, patience=None):
        if not args:
            return None
        self.moves += 1
        await self.before()
        return function(*args)


async def warmed(pool):
    pool.warm_up()
    while not pool.is_warm:
        await asyncio.sleep(0.01)


def test_the_servers_process_never_loads_numba_or_numpy():
    imports = "import sys, euchre_server.app, euchre_server.cli.serve"
    script = imports + "; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


async def test_casual_needs_no_worker():
    worker = Worker()
    async with BotPool([worker]) as pool:
        assert await pool.choose("casual", POSITION) == ALONE
        await asyncio.sleep(0)
        assert worker.pid is None


async def test_casual_stands_in_while_the_worker_starts_and_again_when_it_is_killed():
    worker = Worker()
    async with BotPool([worker], hurry_after=PATIENCE, deadline=PATIENCE) as pool:
        assert await pool.choose("expert", POSITION) == ALONE
        await warmed(pool)
        assert await pool.choose("expert", POSITION) == ALONE
        psutil.Process(worker.pid).kill()
        assert await pool.choose("strong", POSITION) == ALONE
        await warmed(pool)
        assert await pool.choose("strong", POSITION) == ALONE
    assert pool.answered == {
        ("expert", "casual"): 1,
        ("expert", "expert"): 1,
        ("strong", "casual"): 1,
        ("strong", "strong"): 1,
    }


async def test_a_move_that_has_waited_or_finds_the_queue_full_gets_a_cheaper_level():
    worker, on_hurried = FakeWorker(partial(asyncio.sleep, 0)), Mock()
    async with BotPool([worker], hurry_after=0, deadline=600, full_at=5) as pool:
        await warmed(pool)
        moves = (pool.choose("expert", POSITION, on_hurried=on_hurried) for _ in range(9))
        await asyncio.gather(*moves)
        await pool.choose("strong", POSITION, on_hurried=on_hurried)
    assert pool.answered == {
        ("expert", "strong"): 5,
        ("expert", "casual"): 4,
        ("strong", "strong"): 1,
    }
    assert on_hurried.call_count == 9


async def test_a_move_that_is_insisted_on_outlasts_a_cold_start_a_full_queue_and_a_death():
    deaths = [WorkerDied()]

    async def die_once():
        await asyncio.sleep(0.01)
        if deaths:
            raise deaths.pop()

    async with BotPool([FakeWorker(die_once)], hurry_after=0, deadline=0, full_at=2) as pool:
        choices = await asyncio.gather(*(pool.insist("expert", POSITION) for _ in range(5)))
    assert choices == [decide("expert", POSITION)] * 5
    assert (pool.answered, deaths) == ({("expert", "expert"): 5}, [])


async def test_a_move_whose_search_never_ends_is_not_insisted_on_for_ever():
    async def overrun():
        raise OutOfTime

    async with BotPool([FakeWorker(overrun)]) as pool:
        assert await pool.insist("expert", POSITION) == decide("casual", POSITION)
    assert pool.answered == {("expert", "casual"): 1}


async def test_a_hint_is_the_experts_when_moves_are_hurried_and_else_says_that_it_is_not():
    worker = FakeWorker(partial(asyncio.sleep, 0))
    async with BotPool([worker], hurry_after=0, hint_deadline=600) as pool:
        assert await pool.hint(POSITION) == advise("expert", POSITION)
    assert pool.answered == {("expert", "expert"): 1}
    async with BotPool([FakeWorker(asyncio.Event().wait)], hint_deadline=0.01) as pool:
        assert "only a quick guess" in (await pool.hint(POSITION)).reason


async def test_another_worker_starts_only_once_the_first_is_busy_and_then_shares_the_moves():
    workers = [FakeWorker(partial(asyncio.sleep, 0)) for _ in range(2)]
    async with BotPool(workers, deadline=600) as pool:
        await warmed(pool)
        for _ in range(2):
            await pool.choose("strong", POSITION)
        assert [worker.moves for worker in workers] == [2, 0]
        for _ in range(2):
            await asyncio.gather(*(pool.choose("strong", POSITION) for _ in range(4)))
    assert [worker.moves for worker in workers] == [2 + 4 + 2, 2]


async def test_a_move_that_someone_waits_for_goes_ahead_of_any_number_that_nobody_does():
    may_move, done = asyncio.Event(), []

    async def move(is_awaited):
        await pool.choose("strong", POSITION, is_awaited)
        done.append(is_awaited)

    async with BotPool([FakeWorker(may_move.wait)], deadline=600, hurry_after=600) as pool:
        await warmed(pool)
        moves = [asyncio.create_task(move(is_awaited)) for is_awaited in [False] * 30 + [True]]
        await asyncio.sleep(0)
        may_move.set()
        await asyncio.gather(*moves)
    assert done.index(True) == 1
    assert pool.answered == {("strong", "strong"): 31}


async def test_a_move_that_nobody_waits_for_is_casual_if_no_worker_falls_idle():
    worker = FakeWorker(asyncio.Event().wait)
    async with BotPool([worker], deadline=0.01, hint_deadline=600) as pool:
        await warmed(pool)
        busy = asyncio.create_task(pool.hint(POSITION))
        await asyncio.sleep(0)
        assert await pool.choose("expert", POSITION, is_awaited=False) == ALONE
        busy.cancel()
    assert (worker.moves, pool.answered) == (1, {("expert", "casual"): 1})


async def test_casual_moves_at_the_deadline():
    async with BotPool([FakeWorker(asyncio.Event().wait)], deadline=0.01) as pool:
        await warmed(pool)
        assert await pool.choose("expert", POSITION) == ALONE
    assert pool.answered == {("expert", "casual"): 1}


@pytest.mark.parametrize("error", [WorkerDied("It died."), IndexError("A bug.")])
async def test_casual_moves_when_the_worker_fails_and_the_log_says_why(error, caplog):
    async def answer():
        raise error

    async with BotPool([FakeWorker(answer)]) as pool:
        await warmed(pool)
        assert await pool.choose("expert", POSITION) == ALONE
    assert str(error) in caplog.text


async def test_a_worker_that_cannot_start_is_not_tried_again_on_every_move(monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    async with BotPool() as pool:
        while not caplog.records:
            await pool.choose("expert", POSITION)
            await asyncio.sleep(0.01)
        for _ in range(20):
            assert await pool.choose("expert", POSITION) == ALONE
            await asyncio.sleep(0)
    assert caplog.text.count("did not start") == 1


async def test_only_a_first_start_compiles_at_once_and_it_says_so_until_it_is_done(monkeypatch):
    for is_compiled in (False, True):
        monkeypatch.setattr("euchre_server.bots.workers.pool.is_compiled", lambda c=is_compiled: c)
        async with BotPool([FakeWorker(None)]) as pool:
            pool.compile_if_needed()
            assert pool.is_compiling != is_compiled
            await asyncio.sleep(0)
            assert (pool.is_warm, pool.is_compiling) == (not is_compiled, False)
