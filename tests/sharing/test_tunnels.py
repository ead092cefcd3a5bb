"""`euchre serve --share`, with stand-ins for the tunnels."""

import asyncio
import os
import ssl
import stat
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
import pytest

from euchre_protocol.client import Refused, connect
from euchre_server.sharing.providers import PROVIDERS
from tests.sharing.shared_server import SharedServer, new_address
from tests.support.servers import wait_for

BOTH = ["tailscale", "cloudflared"]
EXPIRED = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'


def through(link, source="127.0.0.2", **options):
    """Connects at a public link, from an address of the visitor's own."""
    place = urlsplit(link).netloc
    unchecked = ssl.create_default_context()
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    options |= {"ssl": unchecked, "origin": f"https://{place}", "local_addr": (source, 0)}
    return connect(f"wss://{place}/ws", proxy=None, **options)


async def refusal_of_a_room(connection):
    async with connection as client:
        try:
            await client.create()
        except Refused as refused:
            return refused.code
    return None


def have_ended(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True


@pytest.mark.parametrize(
    ("programs", "flags", "advice"),
    [
        ([], [], "tailscale or cloudflared on the PATH. Install tailscale with: "),
        (["tailscale"], ["--share-via", "cloudflare"], "Install cloudflared with: "),
        (BOTH, ["--public-url", "https://cards.example"], "leave out --public-url"),
    ],
)
def test_a_server_that_cannot_share_says_what_to_do(programs, flags, advice):
    server = SharedServer(programs, [], *flags)
    with (server.folder / "output").open("ab") as output:
        process = server.spawn(server.command(), output, os.environ | server.environment)
    assert process.wait() == 1
    assert advice in server.output
    assert "Euchre is ready" not in server.output


def test_cloudflares_address_is_told_from_its_other_links():
    address = PROVIDERS["cloudflare"].address
    boxed = "2026-01-01T00:00:00Z INF |  https://four-plain-words-here.trycloudflare.com     |"
    assert address.search(boxed)[1] == "https://four-plain-words-here.trycloudflare.com"
    assert not address.search('failed to request: Post "https://api.trycloudflare.com/tunnel": EOF')


async def test_cloudflare_is_safe_with_no_other_flag_and_recovers_from_a_sleep():
    first, second = new_address(), new_address()
    limit = ("--rooms-per-hour", 1)
    with SharedServer(["cloudflared"], [first, second], *limit, rate_limits=True) as server:
        link = server.public_link()
        kept = next(server.folder.rglob("passphrase"))
        passphrase = kept.read_text().strip()
        assert stat.S_IMODE(kept.stat().st_mode) == 0o600
        assert link == f"https://localhost:{first['port']}/#passphrase={passphrase}"
        assert server.local_link == f"{server.url}/#passphrase={passphrase}"
        wait_for(lambda: "This address ends with this run" in server.output, "the caveat")
        assert "▀" in server.output
        assert "cannot reach" not in server.output

        assert await refusal_of_a_room(through(link)) == "passphrase_needed"
        assert await refusal_of_a_room(through(link, passphrase=passphrase)) is None
        claimed = {"X-Forwarded-For": "192.0.2.7"}
        again = through(link, passphrase=passphrase, additional_headers=claimed)
        assert await refusal_of_a_room(again) == "rate_limited"
        async with through(link, "127.0.0.3", passphrase=passphrase) as other_host:
            closed = await other_host.create(settings={"newcomers": False})

        async with connect(server.ws_url, passphrase=passphrase) as host:
            await host.create()
            old = server.tunnel_processes()
            server.freeze()
            server.have_tunnel_log(EXPIRED)
            server.thaw()
            moved = await asyncio.to_thread(server.public_link, 1)
            assert moved == f"https://localhost:{second['port']}/#passphrase={passphrase}"
            assert have_ended(old)
            async with through(moved) as friend:
                await friend.join(host.room)
                await host.until(lambda view: view["spectator_count"] == 1)
                with pytest.raises(Refused, match="passphrase_needed"):
                    await friend.request("ask_to_return", was=0, by_passphrase=True)
                with pytest.raises(Refused, match="room_closed"):
                    await friend.join(closed)
            async with through(moved, passphrase=passphrase) as other_host:
                await other_host.join(closed)

        tunnel = server.tunnel_processes()
        server.kill()
        wait_for(lambda: have_ended(tunnel), "the tunnel to end")


def test_a_visitors_request_in_the_log_does_not_end_the_tunnel():
    cloudflare = PROVIDERS["cloudflare"]
    line = f'2026-01-01T00:00:00Z ERR Request failed error="EOF" dest=https://a.example/ {EXPIRED}'
    assert not cloudflare.expired.search(line)
    assert not cloudflare.news.search(line)


@pytest.mark.long
def test_tailscale_comes_first_and_has_its_links_passed_on():
    logged_out = {"says": "Funnel not available; HTTPS must be enabled.", "status": 1}
    off = {"says": "Funnel is not enabled.\n\n    https://login.example/f/funnel\n", "status": 0}
    with SharedServer(BOTH, [logged_out, off, new_address()]) as server:
        link = server.public_link()
        assert [start["command"] for start in server.starts] == [
            ["tailscale", "funnel", str(server.port)]
        ] * 3
        assert "Log in at: https://login.example/a/123" in server.output
        assert "tailscale: https://login.example/f/funnel" in server.output
        assert "ends with this run" not in server.output

        tunnel = server.tunnel_processes()
        server.process.terminate()
        assert server.process.wait() == 0
        assert have_ended(tunnel[:2])
        assert "Traceback" not in server.output
        server.start()
        assert server.public_link(1) == link


@pytest.mark.long
async def test_a_passphrase_that_was_given_is_neither_printed_nor_kept():
    flags = ("--share-via", "cloudflare", "--passphrase", "open sesame")
    with SharedServer(BOTH, [new_address()], *flags) as server:
        link = server.public_link()
        assert server.starts[0]["command"][:4] == ["cloudflared", "tunnel", "--url", server.url]
        assert "sesame" not in server.output
        assert not any(server.folder.rglob("passphrase"))
        assert await refusal_of_a_room(through(link, passphrase="open sesame")) is None
