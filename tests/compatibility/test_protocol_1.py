"""A connection that speaks protocol 1 is kept from the other games, and from any sign of them."""

from random import Random

import jsonschema
import pytest

from euchre_protocol.client import connect
from tests.compatibility.releases import read
from tests.support.playing import CASUAL, eventually, play_out, refusal
from tests.support.servers import Server
from tests.support.wire import wire

SCHEMA = read("1.0", "protocol.schema.json")
OTHER_GAMES = [{"players": 2}, {"players": 6, "deck": 32}, {"game": "bid"}]


def check_view(view):
    """Against the schema of 1.0, whose client refuses any rule that it does not know."""
    jsonschema.validate(view, {"$defs": SCHEMA["$defs"], "$ref": "#/$defs/View"})
    assert view["rules"].keys() == SCHEMA["$defs"]["Rules"]["properties"].keys()


async def test_every_view_of_a_game_fits_the_old_schema(ws_url):
    async with connect(ws_url, name="New") as new, connect(ws_url, protocol=1) as old:
        await old.join(await new.create(settings=CASUAL))
        await old.sit(1)
        await new.request("configure", rules={"deals": 1})
        assert new.view["rules"]["players"] == 4
        await new.request("stand")
        await new.start()
        await old.until(lambda view: view["status"] == "playing")
        async for view in old.turns():
            check_view(view)
            await old.act(view["legal"][0])
        check_view(old.view)
        assert old.view["rules"]["deals"] == 1


@pytest.mark.parametrize("rules", OTHER_GAMES)
async def test_it_cannot_create_join_or_replay_another_game(ws_url, rules):
    async with connect(ws_url) as new, connect(ws_url, protocol=1) as old:
        await new.create(rules=rules | {"deals": 1}, settings=CASUAL)
        await new.start()
        await play_out(new, Random(0))
        for kind, fields in [
            ("create", {"rules": rules}),
            ("join", {"room": new.room}),
            ("open_replay", {"replay": new.view["replay"]}),
        ]:
            assert (await refusal(old.request(kind, **fields))).code == "unsupported_game"
        assert old.view == {}
        assert new.view["spectator_count"] == 0


async def test_it_cannot_open_or_join_a_night_of_bid_euchre(ws_url):
    night = {"night": {"rounds": 1}, "rules": {"game": "bid", "deals": 2}}
    async with connect(ws_url) as new, connect(ws_url, protocol=1) as old:
        assert (await refusal(old.create(**night))).code == "unsupported_game"
        assert (await refusal(old.join(await new.create(**night)))).code == "unsupported_game"


@pytest.mark.parametrize("kind", [{}, {"night": {"rounds": 1}}], ids=["room", "night"])
async def test_a_room_changes_its_game_only_once_it_has_gone(ws_url, kind):
    change = {"rules": {"game": "bid", "deals": 2}}
    async with connect(ws_url) as new:
        async with connect(ws_url, name="Gran", protocol=1) as old:
            await old.join(await new.create(**kind))
            refused = await refusal(new.request("configure", **change))
            assert (refused.code, "Gran" in refused.message) == ("unsupported_game", True)
        await new.until(lambda view: view["spectator_count"] == 0)
        await new.request("configure", **change)


async def test_it_is_listed_only_four_handed_tables():
    with Server("--open-tables") as server:
        url, listed = server.ws_url, {"listed": True}
        async with connect(url) as one, connect(url) as two, connect(url) as new, wire(url) as old:
            await one.create(settings=listed)
            await two.create(rules={"players": 3}, settings=listed)

            async def both_are_listed():
                return len(await new.list_tables()) == 2

            await eventually(both_are_listed)
            answers = await old.until_answered("list_tables", id="1")
            [table] = answers[0]["tables"]
            assert (table["room"], "players" in table["rules"]) == (one.room, False)
