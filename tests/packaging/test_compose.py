"""As much of the compose file as can be tried without a Docker engine."""

import asyncio
import json
import os
import re
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPSConnection
from ipaddress import ip_network
from pathlib import Path
from random import Random

import pytest
import yaml

from euchre_protocol.client import connect
from euchre_server.config import Config
from euchre_server.store import open_store
from tests.support.playing import CASUAL, play_out
from tests.support.rigging import start_until_own_turn
from tests.support.servers import Process, RedisServer, Server, free_port, wait_for
from tests.support.wire import http

ROOT = Path(__file__).parents[2]


def read(name):
    return yaml.safe_load((ROOT / name).read_text("utf-8"))


COMPOSE = read("docker-compose.yml")
SERVICES = COMPOSE["services"]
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

    def status_of_page(self):
        link = HTTPSConnection("localhost", self.port, context=self.trust(), timeout=30)
        with closing(link):
            link.request("GET", "/")
            return link.getresponse().status


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


def test_every_setting_in_the_image_and_the_compose_file_exists():
    nodes = [service for service in SERVICES.values() if "build" in service]
    names = {name for node in nodes for name in node["environment"]}
    names |= set(re.findall(r"EUCHRE_\w+", DOCKERFILE))
    assert {name.removeprefix("EUCHRE_").lower() for name in names} <= Config.model_fields.keys()
    proxy = SERVICES["proxy"]["networks"]["default"]
    for node in nodes:
        trusted = node["environment"]["EUCHRE_TRUSTED_PROXIES"].split(",")
        assert trusted == [proxy["ipv4_address"], proxy["ipv6_address"]]


def test_down_reaches_every_service_and_the_proxy_takes_http_3():
    assert [name for name, service in SERVICES.items() if "profiles" in service] == []
    assert "443:443/udp" in SERVICES["proxy"]["ports"]


@pytest.mark.parametrize(
    ("with_domain", "versions", "address"), [(False, [4], "0.0.0.0"), (True, [4, 6], "127.0.0.1")]
)
def test_only_a_site_with_a_domain_needs_ipv6(with_domain, versions, address):
    def chosen(name):
        return re.sub(r"\$\{EUCHRE_DOMAIN:\+(.*?)}", r"\1" if with_domain else "", name)

    [included], base = COMPOSE["include"], SERVICES["euchre"]["extends"]
    network = read(chosen(included))["networks"]["default"]
    assert [ip_network(pool["subnet"]).version for pool in network["ipam"]["config"]] == versions
    assert network.get("enable_ipv6", False) == with_domain
    ports = read(base["file"])["services"][chosen(base["service"])]["ports"]
    assert ports == [f"{address}:8000:8000"]


def test_an_ipv6_visitor_reaches_a_node_directly():
    with Server("--host", re.search(r'EUCHRE_HOST="(.*?)"', DOCKERFILE)[1]) as server:
        for address in ("127.0.0.1", "[::1]") if has_ipv6() else ("127.0.0.1",):
            assert http(f"http://{address}:{server.port}/healthz").status == 200


def test_the_variables_that_kubernetes_sets_for_a_service_are_not_ports(monkeypatch):
    monkeypatch.setenv("EUCHRE_PORT", "tcp://10.96.0.7:80")
    monkeypatch.setenv("EUCHRE_METRICS_PORT", "tcp://10.96.0.8:9100")
    monkeypatch.setenv("EUCHRE_SERVICE_HOST", "10.96.0.7")
    assert (Config().port, Config().metrics_port, Config(port=81).port) == (8000, None, 81)
    monkeypatch.setenv("EUCHRE_PORT", "82")
    assert Config().port == 82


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
            view = await start_until_own_turn(ann)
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


@pytest.mark.long
def test_a_frozen_node_costs_no_visitor_their_page(shared_redis):
    with ExitStack() as stack:
        nodes = [stack.enter_context(Server(store=shared_redis.url)) for _ in range(2)]
        proxy = stack.enter_context(Caddy(nodes))
        nodes[0].freeze()
        with ThreadPoolExecutor(8) as visitors:  # Before the proxy has noticed.
            loads = [visitors.submit(proxy.status_of_page) for _ in range(8)]
        assert [load.result() for load in loads] == [200] * 8
        noticed = rf'health_checker.active.*failed.*"127.0.0.1:{nodes[0].port}"'
        wait_for(lambda: re.search(noticed, proxy.output), "the health check to fail")
        assert [proxy.status_of_page() for _ in range(20)] == [200] * 20
        nodes[0].thaw()
        nodes[1].kill()
        assert proxy.status_of_page() == 200
