"""The Python client, against servers that are newer or ruder than ours."""

from contextlib import asynccontextmanager

import msgpack
import pytest
from websockets.asyncio.server import serve

from euchre_protocol.client import Refused, connect
from euchre_protocol.codec import NewerServer
from tests.support.playing import record
from tests.support.wire import wire

WELCOME = {
    "type": "welcome",
    "protocol": 1,
    "token": "t",
    "public_url": None,
    "build": "",
    "time": 0,
}


@asynccontextmanager
async def server_that_says(*messages):
    """It hangs up without waiting for a hello."""

    async def speak(socket):
        for message in messages:
            await socket.send(msgpack.packb(message))

    async with serve(speak, "127.0.0.1", 0) as server:
        yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_unknown_messages_and_fields_are_ignored_even_before_the_welcome():
    async with server_that_says({"type": "news"}, WELCOME | {"colour": "red"}) as url:
        async with connect(url) as client:
            assert client.token == "t"


async def test_a_view_with_a_rule_from_a_newer_server_is_understood(ws_url):
    async with wire(ws_url) as line:
        snapshot = await line.ask("create", id="c", settings={"bots": ["casual"] * 4})
    snapshot["view"]["rules"] |= {"target": 11, "bottoms": True}
    async with server_that_says(WELCOME, snapshot) as url, connect(url) as client:
        view = await client.until(bool)
    assert view["rules"]["target"] == 11


async def test_an_edit_may_change_a_field_that_a_newer_server_added(ws_url):
    async with wire(ws_url) as line:
        snapshot = await line.ask("create", id="c", night={})
    snapshot["view"]["night"]["applause"] = 1
    versions = {"since": snapshot["version"], "version": 99}
    patch = {"type": "patch", "changes": {}, "edits": {"night": {"applause": 2}}, "events": []}
    async with server_that_says(WELCOME, snapshot, patch | versions) as url, connect(url) as client:
        view = await client.until(lambda _: client.version == 99)
    assert view["night"]["applause"] == 3


async def test_values_from_a_newer_server_are_passed_on_with_a_warning(ws_url):
    async with wire(ws_url) as line:
        profile, _ = await line.until_answered("profile", id="p")
        snapshot = await line.ask("create", id="c")
    snapshot["view"] |= {"phase": "kitty", "score": [0, 0, 0, 0]}
    snapshot["view"]["rules"]["target"] = 100
    profile["kinds"] = [{"kind": "five_handed", "games": 1}]
    dismissed = {"type": "dismissed", "reason": "merged", "message": "Go next door."}

    with pytest.warns(NewerServer):
        async with server_that_says(WELCOME, snapshot, profile, dismissed) as url:
            async with connect(url) as client:
                heard = record(client)
                await client.until(lambda _: len(heard) == 3)
    assert (client.view, client.room) == (snapshot["view"], None)
    assert (heard[1].kinds, heard[2].reason) == (profile["kinds"], "merged")


async def test_a_refusal_that_comes_before_the_hello_is_raised_with_its_code():
    error = {"type": "error", "code": "too_many_connections", "message": "No."}
    async with server_that_says(error) as url:
        with pytest.raises(Refused, match="too_many_connections"):
            async with connect(url):
                pass


async def test_a_server_that_hangs_up_without_a_word_is_a_connection_error():
    async with server_that_says() as url:
        with pytest.raises(ConnectionError):
            async with connect(url):
                pass
