"""`euchre serve`."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack, suppress
from functools import partial
from ipaddress import ip_network
from typing import Any
from urllib.parse import quote

import segno
import typer
from pydantic import SecretStr

from euchre_server.cli.failure import fail
from euchre_server.cli.flags import read_config, with_config_flags
from euchre_server.config import Config, data_folder
from euchre_server.logs import start_logging
from euchre_server.sharing.passphrase import kept_passphrase
from euchre_server.sharing.providers import NotInstalled, Provider, choose
from euchre_server.sharing.tunnel import Tunnel

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_TUNNEL_PEER = "127.0.0.1"


@with_config_flags
def serve(**flags: Any) -> None:
    """Serve the game. Every flag is also an environment variable: --port is EUCHRE_PORT."""
    config, provider, fragment = read_config(flags), None, ""
    if config.is_shared:
        provider = _provider_for(config)
        config, fragment = _safe_to_share(config)
    start_logging(config.log_json)
    _allow_many_sockets()
    run(_serve_until_stopped(config, provider, fragment))


def _provider_for(config: Config) -> Provider:
    if config.public_url is not None:
        fail("--share finds its own address, so leave out --public-url.")
    if not config.lan and config.host not in (_TUNNEL_PEER, "localhost", "0.0.0.0", "*"):
        fail(f"--share reaches the server at {_TUNNEL_PEER}, so leave out --host.")
    try:
        return choose(config.share_via)
    except NotInstalled as failure:
        fail(str(failure))


def _safe_to_share(config: Config) -> tuple[Config, str]:
    """Returns the settings for a server behind a tunnel, and the end of its printed links."""
    # Both tunnels put the visitor's address last in X-Forwarded-For, after any that was made up.
    proxies = [*config.trusted_proxies, ip_network(_TUNNEL_PEER)]
    config = config.model_copy(update={"trusted_proxies": proxies})
    if config.passphrase is not None:
        return config, ""
    try:
        passphrase = kept_passphrase(data_folder() / "passphrase")
    except OSError as failure:
        fail(f"Cannot keep a passphrase, so give one with --passphrase: {failure}")
    config = config.model_copy(update={"passphrase": SecretStr(passphrase)})
    return config, f"/#passphrase={quote(passphrase, safe='')}"


async def _serve_until_stopped(config: Config, provider: Provider | None, fragment: str) -> None:
    # Here, so that `--help` does not wait for the whole server to be imported.
    from euchre_server.app import CannotStart, running

    signals: asyncio.Queue[int] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    for number in _STOP_SIGNALS:
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda got, _: loop.call_soon_threadsafe(signals.put_nowait, got))
    try:
        async with running(config) as gateway, AsyncExitStack() as stack:
            typer.echo(f"Euchre is ready at {_local_url(config, gateway.port)}{fragment}")
            if provider is None:
                _say_who_can_join(config, gateway.dispatch.public_url)
            else:
                typer.echo("Open it, choose Play with friends, and send them that table's link.")
                typer.echo(f"Starting {provider.program}, for a link that works anywhere.")
                tunnel = Tunnel(
                    provider,
                    gateway.port,
                    use=partial(gateway.dispatch.use_address, is_new=not provider.is_lasting),
                    announce=lambda address: _invite(address + fragment, with_qr_code=True),
                    tell=typer.echo,
                )
                tasks = await stack.enter_async_context(asyncio.TaskGroup())
                stack.callback(tasks.create_task(tunnel.keep_open()).cancel)
            if await signals.get() == signal.SIGTERM:
                await gateway.health.drain(config.drain_seconds)
    except CannotStart as failure:
        fail(str(failure))
    finally:
        # Launchers such as uvx pass Ctrl-C on, so a second one may come after the loop has closed.
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)


def _local_url(config: Config, port: int) -> str:
    # asyncio takes only IPv6 on "::".
    loopback = {"*": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
    host = "127.0.0.1" if config.lan else loopback.get(config.host, config.host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _say_who_can_join(config: Config, public_url: str | None) -> None:
    if public_url is not None:
        _invite(public_url, with_qr_code=config.lan)
    elif config.lan:
        typer.echo("No local network was found, so only this computer can play.")
    elif config.host == "127.0.0.1":
        typer.echo(
            "Only this computer can reach it. Add --lan for others on your network,"
            " or --share for friends anywhere."
        )


def _invite(link: str, with_qr_code: bool) -> None:
    typer.echo(f"Friends can join at {link}")
    if with_qr_code:
        with suppress(UnicodeEncodeError):  # A console that has no block characters.
            segno.make_qr(link).terminal(compact=True, border=2)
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
