import json
import logging
import os
import re
import signal
import socket
import subprocess

import pytest

from euchre_server.cli.flags import read_config
from euchre_server.logs import LineFormatter
from tests.support.patience import PATIENCE
from tests.support.playing import play_moves, table
from tests.support.servers import EUCHRE, RedisServer, Server, free_port, wait_for
from tests.support.sweeps import sweep
from tests.support.wire import metric, wire


def failure(tmp_path, *flags, **environment):
    done = subprocess.run(
        [*EUCHRE, "serve", *map(str, flags)],
        env=os.environ | {"EUCHRE_STORE": f"sqlite:///{tmp_path / 'db'}"} | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("flag", ["--port", "--metrics-port"])
def test_a_taken_port_is_one_clear_line(tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = failure(tmp_path, "--port", free_port(), flag, port)
    assert line == f"euchre: Port {port} is already in use. Choose another with {flag}."


def test_a_redis_that_can_lose_moves_serves_other_people_only_on_request(tmp_path):
    public = ("--public-url", "https://euchre.example")
    with RedisServer("--appendfsync", "everysec") as redis:
        line = failure(tmp_path, "--store", redis.url, "--port", free_port(), *public)
        assert "Set `appendfsync always`." in line and "--allow-lost-moves" in line
        with Server(*public, "--allow-lost-moves", store=redis.url) as server:
            assert "can lose moves" in server.output


def test_an_unreachable_store_is_one_clear_line_without_its_password(tmp_path):
    line = failure(tmp_path, "--store", f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "Cannot use Redis at 127.0.0.1" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("flags", "cause"),
    sweep(
        [
            (["--store", "postgres://db"], "must be redis://"),
            (["--store", f"sqlite:///{os.devnull}/db"], "Cannot use the SQLite file"),
            (["--pace", "-1"], "--pace (EUCHRE_PACE): Input should be greater than or equal to 0"),
            (["--public-url", "https://example.org/euchre"], "with no path"),
            (["--trusted-proxies", "proxy"], "--trusted-proxies"),
        ]
    ),
)
def test_a_bad_setting_is_one_clear_line(tmp_path, flags, cause):
    assert cause in failure(tmp_path, *flags)


def test_ctrl_c_ends_it_quietly_however_often_it_is_pressed():
    with Server(program=EUCHRE) as server:

        def has_ended():
            server.process.send_signal(signal.SIGINT)
            return server.process.poll() is not None

        wait_for(has_ended, "the server to end")
        assert server.process.poll() == 0
        assert "Traceback" not in server.output


def test_every_flag_is_an_environment_variable_and_the_flag_wins(monkeypatch):
    monkeypatch.setenv("EUCHRE_PORT", "1234")
    monkeypatch.setenv("EUCHRE_PACE", "2")
    monkeypatch.setenv("EUCHRE_NO_RATE_LIMITS", "true")
    monkeypatch.setenv("EUCHRE_TRUSTED_PROXIES", "10.0.0.0/8,::1")
    config = read_config({"pace": "0", "port": None, "no_rate_limits": None})
    assert (config.port, config.pace, config.no_rate_limits) == (1234, 0, True)
    assert [str(network) for network in config.trusted_proxies] == ["10.0.0.0/8", "::1/128"]


async def test_lan_alone_finds_this_computers_address_for_links_or_says_that_it_has_none():
    with Server("--lan") as server:
        async with wire(server.ws_url) as line:
            url = line.welcome["public_url"]
        assert url is None or re.fullmatch(rf"http://(?!127\.|0\.)[\d.]+:{server.port}", url)
        assert (f"Friends can join at {url}" if url else "No local network") in server.output


async def test_lan_prints_the_address_that_links_use_with_a_qr_code():
    with Server("--lan", "--public-url", "http://kitchen.example:8000") as server:
        wait_for(lambda: "█" in server.output, "the QR code")
        assert "Friends can join at http://kitchen.example:8000\n" in server.output
        async with wire(server.ws_url) as line:
            assert line.welcome["public_url"] == "http://kitchen.example:8000"


async def test_metrics_count_play_and_logs_warn_of_a_redis_that_can_lose_moves():
    port = free_port()
    with (
        RedisServer("--appendonly", "no") as redis,
        Server("--metrics-port", port, "--log-json", store=redis.url) as server,
    ):
        async with table(server.ws_url) as clients:
            await clients[0].start()
            await play_moves(clients, 10)
            counted = ["connections", "rooms", "store_up", "command_seconds_count"]
            assert [metric(port, f"euchre_{name}") for name in counted] == [4, 1, 1, 18]
        [logged] = [json.loads(line) for line in server.output.splitlines() if line[0] == "{"]
        assert (logged["level"], "appendonly yes" in logged["message"]) == ("warning", True)


@pytest.mark.parametrize("as_json", [True, False])
def test_a_log_line_stays_one_line_and_leaves_out_what_an_exception_quotes(as_json):
    error = ValueError("You do not hold Jh")
    entry = logging.makeLogRecord(
        {"msg": "Failed.", "room": "a\nb", "exc_info": (None, error, None)}
    )
    [line] = LineFormatter(as_json).format(entry).splitlines()
    assert ("ValueError" in line, "Jh" in line) == (True, False)
