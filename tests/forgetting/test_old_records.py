"""The names that older releases stored can be found, and 1.1's games get their kinds back."""

import json
import shutil

import pytest

from euchre_protocol.client import connect
from euchre_server.app import VENUES
from euchre_server.archive import Archive
from euchre_server.hosting.node import Node
from euchre_server.indexing import Indexer
from euchre_server.profiles.entered_rooms import EnteredRooms
from euchre_server.profiles.identity import player_of
from euchre_server.rooms.people import BOT_NAMES
from euchre_server.store import open_inventory, open_store
from tests.compatibility.releases import DATA_FILES, FOLDER, read, serving
from tests.forgetting.books import YEAR, Books, to_the_end
from tests.forgetting.searching import items_holding
from tests.support.evening import Evening
from tests.support.stores import contents
from tests.support.sweeps import sweep


async def index(url, books):
    node = Node(books.store, VENUES, {}, None, None, None, YEAR)
    entered = EnteredRooms(books.store, YEAR)
    await Indexer(url, node, books.profiles[0], books.archive, entered).build()


def as_of_1_1(stored):
    profile = json.loads(stored)
    for game in profile["latest"]:
        game["reckoned"], game["played"]["kind"] = game["ended"], "four_handed"
        del game["revision"]
    kept = {field: profile[field] for field in ("expires", "earlier", "latest")}
    return json.dumps(kept | {"forgotten": 0, "link": None, "devices": [], "format": 2})


async def test_a_kind_comes_from_the_replay_and_a_companion_from_the_record(tmp_path):
    """Zed's own record has expired, and so has the room, and the replay of the last game."""
    results = []
    for seed, rules in enumerate([{"players": 2}, {"game": "bid"}, {}, {"players": 2}]):
        evening = Evening.of("Ann", "Zed", rules=rules | {"deals": 1}, seed=seed)
        evening.do("Zed", "rename", name="Quixote")
        evening.do("Ann", "start")
        results += to_the_end(evening)
    url = f"sqlite:///{tmp_path / 'old.sqlite'}"
    async with open_store(f"sqlite:///{tmp_path / 'new.sqlite'}") as new, open_store(url) as old:
        await Books(new).count(*results)
        books = Books(old)
        await old.claim("profile:Ann", as_of_1_1(await new.recall("profile:Ann")), YEAR)
        for result in results[:-1]:
            await books.archive.save("ROOM", result)

        await index(url, books)
        kinds = [game.kind for game in reversed((await books.of("Ann")).recent)]
        assert kinds == ["two_handed", "bid", "four_handed", "unknown"]
        assert len(await items_holding(url, "Quixote")) == 4
        await books.forget("Zed")
        assert await items_holding(url, "Quixote") == []


@pytest.mark.parametrize("kind", sweep(DATA_FILES, "redis"))
async def test_the_replays_of_1_0_lose_each_name_as_its_owner_is_forgotten(kind):
    stored = read("1.0", f"{kind}.json")
    with serving("1.0", kind) as server:
        url = server.store
        replays = await items_holding(url, r"name='(game|replay):")
        replays = {name.partition(":")[2] for name in replays}
        async with open_store(url) as store:

            async def names():
                games = {each: await Archive(store, YEAR).load(each) for each in replays}
                return {(r, s.name) for r in games for d in games[r].deals for s in d.players}

            left = await names()
            for person in stored["night"]["people"] + stored["finished"]["people"]:
                async with connect(server.ws_url, token=person["token"]) as client:
                    await client.request("forget")
                before, left = left, await names()
                assert len({name for _, name in before - left}) <= 1
        assert len(replays) == 3
        # P7 left the night, and the recording does not have their token.
        assert {name for _, name in left} - {*BOT_NAMES} == {"Former player", "P7"}
        assert await items_holding(url, "name='game:") == []


async def test_a_game_that_1_1_kept_only_in_totals_is_found_after_its_room_has_gone(tmp_path):
    url = f"sqlite:///{shutil.copy(FOLDER / '1.1' / 'rooms.sqlite', tmp_path)}"
    token = read("1.1", "sqlite.json")["lasting"]["tokens"]["Ann"]
    async with open_inventory(url) as inventory:
        for item in await contents(url):
            await inventory.erase_log(item.name)
            await inventory.erase_collection(item.name)
    before = set(await items_holding(url, r"\bAnn\b"))
    async with open_store(url) as store:
        books, ann = Books(store), player_of(token)
        books.now = (await books.of(ann)).recent[0].ended
        await index(url, books)
        await books.forget(ann)
    erased = before - set(await items_holding(url, r"\bAnn\b"))
    assert sum(name.startswith("replay:") for name in erased) == 24  # Four were only in totals.
