import pytest
from hypothesis import HealthCheck, settings

from tests.support.servers import RedisServer, Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_redis():
    """For tests that neither stop nor reconfigure it."""
    with RedisServer() as redis:
        yield redis


@pytest.fixture(scope="session")
def ws_url():
    """Of a server for tests that neither stop it nor need flags of their own."""
    with Server("--host-grace-seconds", 0.5) as server:
        yield server.ws_url
        assert " error " not in server.output


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request, tmp_path):
    if request.param == "redis":
        return request.getfixturevalue("shared_redis").url
    return f"sqlite:///{tmp_path / 'rooms.sqlite'}"
