"""Workers that share one loaded search."""

import os
import subprocess
import sys
import time

import psutil
import pytest

from euchre_server.bots.levels import decide
from euchre_server.bots.workers.template import Template
from tests.bots.test_pool import ALONE, POSITION

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only there are workers forked.")

# Like compiled code, the `sum` never lets go of the interpreter's lock.
ORPHAN_MAKER = """
import asyncio
from euchre_server.bots.workers.template import Template

async def main():
    job = "import os, sys; print(os.getpid(), file=sys.stderr); sum(range(10**11))"
    await Template().worker().run(exec, job)

asyncio.run(main())
"""


@on_linux
async def test_each_worker_has_its_own_priority_and_little_memory_of_its_own():
    template = Template()
    try:
        async with template.worker() as bots, template.worker(19) as coach:
            for worker, niceness in ((bots, 10), (coach, 19)):
                assert await worker.run(decide, "expert", POSITION) == ALONE
                assert await worker.run(os.nice, 0) == min(os.nice(0) + niceness, 19)
                assert psutil.Process(worker.pid).memory_full_info().uss < 30 * 2**20
    finally:
        await template.close()


@on_linux
def test_the_template_and_its_workers_end_when_the_server_is_killed():
    with subprocess.Popen([sys.executable, "-c", ORPHAN_MAKER], stderr=subprocess.PIPE) as server:
        worker = psutil.Process(int(server.stderr.readline()))
        assert worker.parent().ppid() == server.pid
        server.kill()
        # They share the pipe, so it closes only once they are all gone.
        assert server.communicate(timeout=60) == (None, b"")


def test_compiled_code_that_no_release_has_used_for_a_week_is_removed(tmp_path):
    def left_by(name, days_ago):
        (tmp_path / name / "inside").mkdir(parents=True)
        os.utime(tmp_path / name, (time.time() - days_ago * 86400,) * 2)
        return tmp_path / name

    old, recent = left_by("kernel-" + "a" * 16, 8), left_by("kernel-" + "b" * 16, 1)
    strangers = left_by("kernel-of-another-program", 99)
    with_a_wrong_date = f"import time; time.time = lambda: {time.time() + 30 * 86400}; "
    command = [
        sys.executable,
        "-c",
        with_a_wrong_date + "import euchre_server.bots.search.playouts",
    ]
    subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, check=True)
    assert [folder.exists() for folder in (old, recent, strangers)] == [False, True, True]
