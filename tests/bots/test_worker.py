"""The worker process."""

import asyncio
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from euchre_server.bots.worker import Worker, WorkerDied
from tests.support.patience import PATIENCE

ORPHAN_MAKER = """
import asyncio
from euchre_server.bots.worker import Worker

async def main():
    worker = Worker()
    job = "import os, sys, time; print(os.getpid(), file=sys.stderr); time.sleep(200)"
    await worker.run(exec, job)

asyncio.run(main())
"""


async def test_runs_a_function_in_another_process_that_ends_with_the_block():
    async with Worker() as worker:
        assert worker.pid is None
        pid = await worker.run(os.getpid)
        assert pid != os.getpid()
    assert not psutil.pid_exists(pid)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead.")
async def test_runs_at_a_lower_priority():
    async with Worker(niceness=3) as worker:
        assert await worker.run(os.nice, 0) == min(os.nice(0) + 3, 19)


async def test_an_exception_reaches_the_caller_and_a_print_does_no_harm(capfd):
    async with Worker() as worker:
        with pytest.raises(ZeroDivisionError):
            await worker.run(divmod, 1, 0)
        await worker.run(print, "noise" * 10_000)
        assert await worker.run(divmod, 7, 2) == (3, 1)
    assert "noise" in capfd.readouterr().err


async def test_a_job_finds_standard_input_empty_and_not_busy_with_requests():
    async with Worker() as worker:
        assert await worker.run(os.read, 0, 1, patience=PATIENCE) == b""


async def test_a_caller_that_gives_up_does_not_leave_its_answer_for_the_next():
    async with Worker() as worker:
        abandoned = asyncio.create_task(worker.run(str, "first"))
        await asyncio.sleep(0)
        abandoned.cancel()
        assert await worker.run(str, "second") == "second"


async def test_starts_again_after_a_crash():
    async with Worker() as worker:
        with pytest.raises(WorkerDied):
            await worker.run(os._exit, 1)
        assert await worker.run(abs, -1) == 1


async def test_a_job_that_outlasts_its_patience_is_ended():
    async with Worker() as worker:
        stuck = await worker.run(os.getpid)
        with pytest.raises(WorkerDied):
            await worker.run(time.sleep, 200, patience=0.05)
        assert not psutil.pid_exists(stuck)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal.")
async def test_a_process_that_is_stopped_is_ended_and_replaced():
    async with Worker() as worker:
        stopped = await worker.run(os.getpid)
        with pytest.raises(WorkerDied, match="stopped"):
            await worker.run(os.kill, stopped, signal.SIGSTOP)
            await worker.run(abs, -1)
        assert not psutil.pid_exists(stopped)
        assert await worker.run(abs, -1) == 1


def test_exits_in_the_middle_of_a_job_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", ORPHAN_MAKER], stderr=subprocess.PIPE) as parent:
        assert psutil.pid_exists(int(parent.stderr.readline()))
        parent.kill()
        # The worker shares the pipe, so it closes only once the worker is gone too.
        assert parent.communicate(timeout=PATIENCE) == (None, b"")
