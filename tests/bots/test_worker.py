"""The worker process."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from euchre_server.bots.workers.worker import Worker, WorkerDied
from tests.support.patience import PATIENCE
from tests.support.servers import wait_for

# Like compiled code, the `sum` never lets go of the interpreter's lock.
ORPHAN_MAKER = """
import asyncio, sys
from euchre_server.bots.workers.worker import Worker

async def main():
    worker = Worker()
    job = "import os, sys; print(os.getpid(), file=sys.stderr); sum(range(10**11))"
    await worker.run(exec, job, patience=float(sys.argv[1]))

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
        assert await worker.run(os.getsid, 0) == os.getsid(0)  # Niceness counts only within one.


async def test_leaves_ctrl_c_to_the_server():
    async with Worker() as worker:
        pid = await worker.run(os.getpid)
        await worker.run(signal.raise_signal, signal.SIGINT)
        assert await worker.run(os.getpid) == pid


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


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere it lasts until its time limit.")
def test_exits_in_the_middle_of_a_job_when_its_parent_is_killed():
    command = [sys.executable, "-c", ORPHAN_MAKER, "600"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as parent:
        assert psutil.pid_exists(int(parent.stderr.readline()))
        parent.kill()
        # The worker shares the pipe, so it closes only once the worker is gone too.
        assert parent.communicate(timeout=PATIENCE) == (None, b"")


async def test_keeps_its_own_time_limit_while_its_parent_is_frozen():
    async with Worker() as worker:
        process = psutil.Process(await worker.run(os.getpid))
        job = asyncio.create_task(worker.run(sum, range(10**11), patience=0.1))
        for _ in range(3):  # Enough turns of the event loop to send the job.
            await asyncio.sleep(0)
        # This blocks the loop, and with it the parent's own timer.
        wait_for(lambda: not is_alive(process), "the worker to end itself")
        with pytest.raises(WorkerDied):
            await job


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
