import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.servers import RedisServer, Server
from tests.support.sweeps import sweep

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and every program that a test starts would
# inherit that. A handler is not inherited, so this one gives those programs the default.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, lambda *_: None)


def pytest_xdist_auto_num_workers():
    """Two for each core, since many tests wait. Each may run a Chromium, hence a cap."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(2 * cores, 8)


def pytest_configure(config):
    """Gives each test process a session, so that the others do not starve its server's workers."""
    if hasattr(config, "workerinput") and hasattr(os, "setsid"):
        os.setsid()


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would walk all the tests and their modules.


@pytest.fixture(scope="session")
def shared_redis():
    """For tests that neither stop nor reconfigure it."""
    with RedisServer() as redis:
        yield redis


@pytest.fixture(scope="session")
def shared_server():
    """For tests that neither stop it nor need flags of their own."""
    with Server("--host-grace-seconds", 0.5) as server:
        yield server
        assert " error " not in server.output


@pytest.fixture(scope="session")
def ws_url(shared_server):
    return shared_server.ws_url


@pytest.fixture(params=sweep(["redis", "sqlite"]))
def store_url(request, tmp_path):
    """`make test` takes Redis here, since nearly every other test's server is on SQLite."""
    if request.param == "redis":
        return request.getfixturevalue("shared_redis").url
    return f"sqlite:///{tmp_path / 'rooms.sqlite'}"
