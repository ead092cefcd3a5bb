"""A table always gets a move."""

import asyncio
import subprocess
import sys

import psutil
import pytest

from euchre_server.bots import BotPool, Choice
from euchre_server.bots.worker import Worker, WorkerDied
from euchre_server.engine import Action
from tests.bots.positions import written

POSITION = written("Js Jc As Ks 9d", "Qs", "0 pass, 1 pass, 2 pass", seat=3)
ALONE = Action.parse("order alone")


class FakeWorker(Worker):
    """Warms up at once, and then does as the test says."""

    pid = 1

    def __init__(self, answer):
        super().__init__()
        self.answer = answer

    async def run(self, function, *args, patience=None):
        return await self.answer() if args else None


async def warmed(pool):
    pool.warm_up()
    while not pool.is_warm:
        await asyncio.sleep(0.01)


def test_the_servers_process_never_loads_numba_or_numpy():
    script = "import sys, euchre_server.cli; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


async def test_casual_needs_no_worker():
    worker = Worker()
    async with BotPool(worker) as pool:
        assert (await pool.choose("casual", POSITION)).action == ALONE
        await asyncio.sleep(0)
        assert worker.pid is None


async def test_casual_stands_in_while_the_worker_starts_and_again_when_it_is_killed():
    worker = Worker()
    async with BotPool(worker, deadline=60) as pool:
        assert (await pool.choose("expert", POSITION)).action == ALONE
        await warmed(pool)
        assert (await pool.choose("expert", POSITION)).action == ALONE
        psutil.Process(worker.pid).kill()
        assert (await pool.choose("strong", POSITION)).action == ALONE
        await warmed(pool)
        assert (await pool.choose("strong", POSITION)).action == ALONE
    assert pool.answered == {
        ("expert", "casual"): 1,
        ("expert", "expert"): 1,
        ("strong", "casual"): 1,
        ("strong", "strong"): 1,
    }


async def test_a_growing_queue_gets_cheaper_levels():
    async def answer():
        await asyncio.sleep(0)
        return Choice(ALONE, "")

    async with BotPool(FakeWorker(answer), busy_at=2, full_at=5) as pool:
        await warmed(pool)
        await asyncio.gather(*(pool.choose("expert", POSITION) for _ in range(9)))
    assert pool.answered == {
        ("expert", "expert"): 2,
        ("expert", "strong"): 3,
        ("expert", "casual"): 4,
    }


async def test_casual_moves_at_the_deadline():
    async with BotPool(FakeWorker(asyncio.Event().wait), deadline=0.01) as pool:
        await warmed(pool)
        assert (await pool.choose("expert", POSITION)).action == ALONE
    assert pool.answered == {("expert", "casual"): 1}


@pytest.mark.parametrize("error", [WorkerDied("It died."), IndexError("A bug.")])
async def test_casual_moves_when_the_worker_fails_and_the_log_says_why(error, caplog):
    async def answer():
        raise error

    async with BotPool(FakeWorker(answer)) as pool:
        await warmed(pool)
        assert (await pool.choose("expert", POSITION)).action == ALONE
    assert str(error) in caplog.text


async def test_a_worker_that_cannot_start_is_not_tried_again_on_every_move(monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    async with BotPool() as pool:
        while not caplog.records:
            await pool.choose("expert", POSITION)
            await asyncio.sleep(0.01)
        for _ in range(20):
            assert (await pool.choose("expert", POSITION)).action == ALONE
            await asyncio.sleep(0)
    assert caplog.text.count("did not start") == 1
