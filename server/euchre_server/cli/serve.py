"""`euchre serve`."""

import asyncio
import signal
import sys
from contextlib import suppress
from typing import Any

import segno
import typer

from euchre_server.cli.failure import fail
from euchre_server.cli.flags import read_config, with_config_flags
from euchre_server.config import Config
from euchre_server.logs import start_logging

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@with_config_flags
def serve(**flags: Any) -> None:
    """Serve the game. Every flag is also an environment variable: --port is EUCHRE_PORT."""
    config = read_config(flags)
    start_logging(config.log_json)
    _allow_many_sockets()
    run(_serve_until_stopped(config))


async def _serve_until_stopped(config: Config) -> None:
    # Here, so that the other commands do not wait for the whole server to be imported.
    from euchre_server.app import CannotStart, running

    signals: asyncio.Queue[int] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    for number in _STOP_SIGNALS:
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda got, _: loop.call_soon_threadsafe(signals.put_nowait, got))
    try:
        async with running(config) as gateway:
            _announce(config, gateway.port, gateway.dispatch.public_url)
            if await signals.get() == signal.SIGTERM:
                await gateway.health.drain(config.drain_seconds)
    except CannotStart as failure:
        fail(str(failure))
    finally:
        # Launchers such as uvx pass Ctrl-C on, so a second one may come after the loop has closed.
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)


def _announce(config: Config, port: int, public_url: str | None) -> None:
    # asyncio takes only IPv6 on "::".
    loopback = {"*": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
    host = "127.0.0.1" if config.lan else loopback.get(config.host, config.host)
    typer.echo(f"Euchre is ready at http://{f'[{host}]' if ':' in host else host}:{port}")
    if public_url is not None:
        typer.echo(f"Friends can join at {public_url}")
        if config.lan:
            with suppress(UnicodeEncodeError):  # A console that has no block characters.
                segno.make_qr(public_url).terminal(compact=True, border=2)
    elif config.lan:
        typer.echo("No local network was found, so only this computer can play.")
    elif config.host == "127.0.0.1":
        typer.echo("Only this computer can reach it. Add --lan for others on your network.")
    sys.stdout.flush()


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files, or 256 on macOS, is a few dozen tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and may still refuse more than its OPEN_MAX.
        wanted = 10240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
