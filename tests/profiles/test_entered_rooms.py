"""The list of the rooms that each player has entered."""

from euchre_protocol.client import connect
from euchre_server.profiles import entered_rooms
from euchre_server.profiles.entered_rooms import EnteredRooms
from euchre_server.profiles.identity import player_of
from euchre_server.store import Append, open_store
from tests.support.playing import eventually
from tests.support.servers import Server

DAY = 24 * 3600 * 1000


async def test_a_full_list_sets_aside_the_oldest_room_while_it_lasts(store_url, monkeypatch):
    monkeypatch.setattr(entered_rooms, "MOST_ROOMS", 3)
    async with open_store(store_url) as store:
        entered = EnteredRooms(store, DAY)
        await store.append(Append("B", 1, [b""], DAY))
        for code in "ABCAD":
            await entered.add("ann", code)
        assert await entered.codes("ann") == ["D", "A", "C"]
        assert await store.around("rooms:ann", "B", 0) == []
        await entered.remove("ann", "A")
        assert await entered.codes("ann") == ["D", "C"]
        for code in "EFGHI":
            await entered.add("ann", code)
        assert await entered.all_codes("ann") == ["I", "H", "G", "B"]


async def test_every_way_into_a_room_is_listed_and_stays_listed_after_leaving():
    with Server() as server:
        async with connect(server.ws_url) as ann, connect(server.ws_url) as bo:
            await ann.join(watched := await bo.create())
            await ann.request("leave")
            own = [await ann.create(**kind) for kind in ({}, {"night": {}}, {"challenge": "new"})]
            async with open_store(server.store) as store:
                entered = EnteredRooms(store, DAY)

                async def is_listed():
                    return await entered.codes(player_of(ann.token)) == [*own[::-1], watched]

                await eventually(is_listed)
