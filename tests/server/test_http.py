import gzip
import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.servers import Server
from tests.support.wire import http, wire


@pytest.fixture(scope="module")
def server():
    with Server("--public-url", "https://Euchre.example/") as server:
        yield server


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        ("/?from=chat", 200),
        ("/r/cdfg-3467", 200),
        ("/how-to-play", 200),
        ("/r/nonsense", 404),
        ("/assets/../../app.py", 404),
    ],
)
def test_every_page_is_the_app_under_a_strict_policy(server, path, status):
    response = http(server.url + path)
    assert (response.status, response.headers["Content-Type"]) == (
        status,
        "text/html; charset=utf-8",
    )
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; ")
    assert b"{{" not in response.content


def test_a_room_link_unfurls_as_an_invitation_at_the_public_address(server):
    page = http(f"{server.url}/r/CDFG3467").content.decode()
    assert re.search(r'og:title"\s+content="Join my Euchre table"', page)
    assert "https://euchre.example/" in page


def test_assets_are_compressed_on_request_and_cached_for_good(server):
    url = server.url + re.search(r"/assets/[\w.-]+\.js", http(server.url).content.decode())[0]
    plain, packed = http(url), http(url, headers={"Accept-Encoding": "br, gzip"})
    assert gzip.decompress(packed.content) == plain.content
    assert "javascript" in plain.headers["Content-Type"]
    assert "immutable" in plain.headers["Cache-Control"]


def test_health_methods_and_hosts(server):
    assert http(f"{server.url}/healthz").status == http(server.url, "HEAD").status == 200
    assert http(server.url, "DELETE").status == 405
    assert http(server.url, headers={"Host": '"><script>'}).status == 400


async def test_the_socket_is_for_programs_and_its_own_page_only(server):
    for origin in (None, server.url, "https://euchre.example"):
        async with wire(server.ws_url, origin=origin) as line:
            assert line.welcome["public_url"] == "https://euchre.example"
    with pytest.raises(InvalidStatus, match="403"):
        async with wire(server.ws_url, origin="https://elsewhere.example"):
            pass
