"""As much of the compose file as can be tried without a Docker engine."""

import asyncio
import json
import os
import re
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path
from random import Random

import yaml

from euchre_protocol.client import connect
from euchre_server.config import Config
from euchre_server.store import open_store
from tests.support.playing import CASUAL, play_out
from tests.support.servers import Process, RedisServer, Server, free_port

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))["services"]
DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8")
NO_CHECK_TIME = 0x200000  # A flag of OpenSSL's that Python does not name.


class Caddy(Process):
    def __init__(self, nodes):
        super().__init__()
        self.environment = {
            "EUCHRE_DOMAIN": "localhost",
            "EUCHRE_NODES": " ".join(f"127.0.0.1:{node.port}" for node in nodes),
            "BIND": "127.0.0.1",
            "HTTP_PORT": str(free_port()),
            "HTTPS_PORT": str(self.port),
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
        }

    def command(self):
        return ["caddy", "run", "--config", ROOT / "deploy" / "Caddyfile"]

    def is_ready(self):
        return "certificate obtained successfully" in self.output

    def trust(self):
        context = ssl.create_default_context(cafile=next(self.folder.rglob("root.crt")))
        if "FAKETIME" in os.environ:  # It cannot move Caddy's clock, which dates the certificate.
            context.verify_flags |= NO_CHECK_TIME
        return context


def test_every_setting_in_the_image_and_the_compose_file_exists():
    nodes = [service for service in SERVICES.values() if "build" in service]
    names = {name for node in nodes for name in node["environment"]}
    names |= set(re.findall(r"EUCHRE_\w+", DOCKERFILE))
    assert {name.removeprefix("EUCHRE_").lower() for name in names} <= Config.model_fields.keys()
    trusted = SERVICES["node1"]["environment"]["EUCHRE_TRUSTED_PROXIES"]
    assert trusted == SERVICES["proxy"]["networks"]["default"]["ipv4_address"]


def test_the_image_is_not_root_and_its_health_check_tells_up_from_down():
    assert re.search(r"^USER [1-9]", DOCKERFILE, re.MULTILINE)
    check = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1])
    with Server() as server:
        environment = os.environ | {"EUCHRE_PORT": str(server.port)}
        assert subprocess.run(check, env=environment).returncode == 0
        server.kill()
        assert subprocess.run(check, env=environment, capture_output=True).returncode == 1


async def test_the_redis_command_is_durable():
    _, *flags = SERVICES["redis"]["command"].split()
    with RedisServer("--appendonly", "no", "--appendfsync", "no", *flags) as redis:
        async with open_store(redis.url) as store:
            assert await store.warnings() == []


async def test_a_game_behind_the_tls_proxy_outlives_a_rolling_restart(shared_redis):
    with ExitStack() as stack:
        nodes = [stack.enter_context(Server(store=shared_redis.url)) for _ in range(2)]
        proxy = stack.enter_context(Caddy(nodes))
        url, origin = f"wss://localhost:{proxy.port}/ws", f"https://localhost:{proxy.port}"
        options = {"ssl": proxy.trust(), "origin": origin}
        async with connect(url, **options) as ann:
            room = await ann.create(rules={"deals": 2}, settings=CASUAL)
            await ann.start()
            view = await ann.until(lambda view: view["legal"])
        for node in nodes:
            node.process.terminate()
            assert await asyncio.to_thread(node.process.wait) == 0
            async with connect(url, token=ann.token, **options) as ann:
                await ann.join(room)
                assert ann.view == view
            node.start()
        async with connect(url, token=ann.token, **options) as ann:
            await ann.join(room)
            await play_out(ann, Random(1))
            assert len(ann.view["sheet"]) == 2
