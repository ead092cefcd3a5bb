"""The privacy page follows the server's settings, and the server does what the page says."""

from random import Random

import pytest

from euchre_protocol.client import connect
from euchre_server.gateway.privacy import Terms, privacy_page
from tests.support.playing import CASUAL, play_out
from tests.support.servers import RedisServer, Server
from tests.support.wire import http

PLAIN = Terms(30, 90, has_passphrase=False, open_tables=False, behind_proxy=False, contact=None)
DAY = 24 * 3600


async def test_the_store_and_the_log_hold_no_more_than_the_page_says():
    flags = ("--room-days", 2, "--replay-days", 5, "--trusted-proxies", "127.0.0.1")
    more = ("--contact", "<b>Pat</b>", "--passphrase", "open sesame", "--open-tables")
    with RedisServer() as redis, Server(*flags, *more, store=redis.url) as server:
        headers = {"X-Forwarded-For": "192.0.2.77"}
        identity = {"name": "Annabel", "passphrase": "open sesame", "additional_headers": headers}
        async with connect(server.ws_url, **identity) as ann:
            await ann.create(rules={"deals": 1}, settings=CASUAL)
            await ann.request("chat", text="Gossip")
            await ann.start()
            await play_out(ann, Random(1))

        response = http(f"{server.url}/privacy")
        page = response.content.decode()
        assert (response.status, response.headers["Set-Cookie"]) == (200, None)
        for promise in ("night: 2 days after", "game: 5 days", "&lt;b&gt;Pat&lt;/b&gt;"):
            assert promise in page
        assert all(word in page for word in ("passphrase", "list a table", "proxy"))

        [log] = redis.client.keys(f"*:log:{ann.room}")
        [replay] = redis.client.keys(f"*replay:{ann.view['replay']}")
        assert 1 * DAY < redis.client.ttl(log) <= 2 * DAY
        assert 4 * DAY < redis.client.ttl(replay) <= 5 * DAY
        assert b"Gossip" not in redis.client.get(replay)
        stored = b"".join(path.read_bytes() for path in redis.folder.rglob("*.aof"))
        assert b"Annabel" in stored
        for secret in ("192.0.2.77", "sesame", ann.token):
            assert secret.encode() not in stored
        for secret in ("192.0.2.77", "sesame", ann.token, "Annabel", "Gossip"):
            assert secret not in server.output


def test_it_says_nothing_of_what_this_server_lacks():
    page = privacy_page(PLAIN)
    assert [word for word in ("passphrase", "list a table", "proxy", "None") if word in page] == []
    assert "euchre rooms erase CODE" in page


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (1, "1 day<"),
        (1.5, "1.5 days"),
        (0.5, "12 hours"),
        (0.01, "14.4 minutes"),
        (3650, "3,650 days"),
    ],
)
def test_a_time_is_given_in_a_unit_that_suits_it(days, words):
    assert f"A finished game: {words}" in privacy_page(PLAIN._replace(replay_days=days))
