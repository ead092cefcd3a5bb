"""Rooms that a release stored open whole, and play on."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from itertools import product
from random import Random

import pytest

from euchre_protocol.client import connect
from tests.compatibility.releases import (
    DATA_FILES,
    RELEASES,
    SINCE_1_1,
    SINCE_2_0,
    as_known_to,
    read,
    serving,
)
from tests.compatibility.rooms import LAST_COMMAND, OTHER_GAMES, switch_on, until_round
from tests.support.playing import in_step, play_out, record, refusal
from tests.support.sweeps import sweep


def data_of(releases):
    """`make test` takes Redis here, and SQLite in the tests that start a server of their own."""
    return [
        pytest.param((release, store), marks=[] if store == "redis" else [pytest.mark.long])
        for release, store in product(releases, DATA_FILES)
    ]


@pytest.fixture(scope="module", params=data_of(RELEASES), ids="-".join)
def reopen(request):
    release, store = request.param

    @asynccontextmanager
    async def reopened(name):
        """Everyone is back, sees what they saw, and is not heard twice."""
        stored = read(release, f"{store}.json")[name]
        async with AsyncExitStack() as stack:
            clients = []
            for person in stored["people"]:
                client = connect(server.ws_url, token=person["token"])
                clients.append(await stack.enter_async_context(client))
                await clients[-1].join(stored["room"])
            await clients[0].request("chat", **LAST_COMMAND)
            await in_step(*clients)
            for client, person in zip(clients, stored["people"], strict=True):
                assert as_known_to(person["view"], client.view) == person["view"]
            yield clients

    with serving(release, store) as server:
        yield reopened


since_2_0 = pytest.mark.parametrize("reopen", data_of(SINCE_2_0), indirect=True, ids="-".join)


async def finish(clients):
    await asyncio.gather(*(play_out(client, Random(1)) for client in clients))
    return clients[0].view


async def test_a_lobby_starts_the_game_that_it_was_set_for(reopen):
    async with reopen("lobby") as clients:
        promised = clients[0].view["next_commitment"]
        await clients[0].start()
        assert clients[0].view["commitment"] == promised
        assert max((await finish(clients))["score"]) >= 5


async def test_a_game_goes_on_from_the_middle_of_a_trick(reopen):
    async with reopen("mid_trick") as clients:
        before = clients[0].view
        assert len(before["trick"]) == 2
        after = await finish(clients)
        assert (after["sheet"][:3], len(after["sheet"])) == (before["sheet"], 4)


@pytest.mark.parametrize("game", OTHER_GAMES)
@pytest.mark.parametrize("reopen", data_of(SINCE_1_1), indirect=True, ids="-".join)
async def test_so_does_each_other_game(reopen, game):
    async with reopen(game) as clients:
        before = clients[0].view
        after = await finish(clients)
        assert (after["sheet"][:1], len(after["sheet"])) == (before["sheet"], 2)


async def test_a_finished_game_keeps_its_replay_and_allows_a_rematch(reopen):
    async with reopen("finished") as [ann]:
        before, heard = ann.view, record(ann)
        await ann.request("open_replay", replay=before["replay"])
        await ann.until(lambda _: any(message.type == "outline" for message in heard))
        [outline] = [message for message in heard if message.type == "outline"]
        assert (outline.score, outline.deals) == (before["score"], before["sheet"])
        await ann.request("rematch")
        assert (await finish([ann]))["tally"][0]["games"] == 2


async def test_a_night_goes_on_to_its_podium(reopen):
    async with reopen("night") as clients:
        before = clients[0].view
        assert (before["night"]["round"], len(before["night_games"])) == (2, 2)
        await clients[0].request("pause", paused=False)
        after = await finish(clients)
        assert (after["night_games"][:2], len(after["night_games"])) == (before["night_games"], 4)
        assert sum(row["deals"] for row in after["night"]["standings"]) == 8 * 2 * 3


@since_2_0
async def test_a_playoff_goes_on_to_its_champions(reopen):
    async with reopen("playoff") as [host, _]:
        await host.request("enter_score", round=2, table=1, points=[10, 5])
        await until_round(host, 3)
        await host.request("enter_score", round=3, table=0, points=[10, 6])
        night = (await host.until(lambda view: view["status"] == "finished"))["night"]
        assert [(team["rank"], team["seed"]) for team in night["teams"][:2]] == [(1, 1), (2, 2)]


@pytest.mark.parametrize(("release", "store"), sweep(product(SINCE_2_0, DATA_FILES)))
async def test_a_closed_room_lets_in_only_those_whom_its_host_did(release, store):
    stored = read(release, f"{store}.json")["door"]
    room, tokens = stored["room"], stored["outsiders"]
    with serving(release, store) as server:
        url = server.ws_url
        async with connect(url, token=tokens["removed"]) as removed:
            assert (await refusal(removed.join(room))).code == "removed"
        async with connect(url, token=tokens["readmitted"]) as readmitted:
            await readmitted.join(room)
        assert (await switch_on(url, room))[1]["code"] == "screen_not_admitted"
        assert (await switch_on(url, room, tokens["screen"]))[1]["type"] == "snapshot"


@since_2_0
async def test_a_room_keeps_its_call_and_its_program_through_a_game(reopen):
    async with reopen("door") as clients:
        await clients[0].start()
        view = await finish(clients)
        assert [seat["is_program"] for seat in view["seats"]] == [False, False, True, False]
        assert view["call"]["site"] == "meet.example.org"


@pytest.mark.parametrize("store", sweep(DATA_FILES))
@pytest.mark.parametrize("release", RELEASES)
async def test_a_rematch_on_another_day_starts_a_new_tally(release, store):
    stored = read(release, f"{store}.json")["finished"]
    with serving(release, store, later=timedelta(days=1)) as server:
        async with connect(server.ws_url, token=stored["people"][0]["token"]) as ann:
            await ann.join(stored["room"])
            await ann.request("rematch")
            assert (await finish([ann]))["tally"][0]["games"] == 1
