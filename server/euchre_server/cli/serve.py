"""`euchre serve`."""

import asyncio
import signal
import socket
import sys
from contextlib import AbstractAsyncContextManager, suppress
from typing import TYPE_CHECKING, Any

import segno
import typer

from euchre_server.cli.failure import fail
from euchre_server.cli.flags import read_config, with_config_flags
from euchre_server.config import Config
from euchre_server.logs import start_logging
from euchre_server.memory import collect_when_bloated

if TYPE_CHECKING:
    from euchre_server.gateway.gateway import Gateway

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


@with_config_flags
def serve(**flags: Any) -> None:
    """Serve the game. Every flag is also an environment variable: --port is EUCHRE_PORT."""
    config = read_config(flags)
    start_logging(config.log_json)
    _allow_many_sockets()
    # Here, so that the other commands do not wait for the whole server to be imported.
    from euchre_server.app import CannotStart, running

    try:
        run(_serve_until_stopped(running(config), config))
    except CannotStart as failure:
        fail(str(failure))


async def _serve_until_stopped(
    node: AbstractAsyncContextManager["Gateway"], config: Config
) -> None:
    signals: asyncio.Queue[int] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda got, _: loop.call_soon_threadsafe(signals.put_nowait, got))
    async with node as gateway:
        dispatch = gateway.dispatch
        if config.lan and dispatch.public_url is None and (address := _lan_address()):
            dispatch.public_url = f"http://{address}:{gateway.port}"
        _announce(config, gateway.port, dispatch.public_url)
        dispatch.hall.node.spawn(collect_when_bloated(gateway.sockets_and_rooms))
        if await signals.get() == signal.SIGTERM:
            gateway.draining = True
            await asyncio.sleep(config.drain_seconds)


def _announce(config: Config, port: int, public_url: str | None) -> None:
    host = "127.0.0.1" if config.lan or config.host in ("0.0.0.0", "::") else config.host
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


def _lan_address() -> str | None:
    """Connecting a UDP socket sends nothing, but makes the system pick the outgoing interface."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # Reserved for documentation.
        return str(probe.getsockname()[0])
    return None


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files, or 256 on macOS, is a few dozen tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
