"""Grades, puzzles, devices and a league's corrections that a release stored read the same."""

from itertools import product

import pytest

from euchre_protocol.client import connect
from euchre_server.archive import listed_replays
from euchre_server.profiles.identity import player_of
from euchre_server.profiles.marks import Marks
from euchre_server.store import open_inventory, open_store
from tests.compatibility.lasting import ask
from tests.compatibility.releases import DATA_FILES, SINCE_2_0, as_known_to, read, serving
from tests.forgetting.searching import items_holding
from tests.profiles.asking import graded, profile
from tests.support.playing import eventually
from tests.support.sweeps import sweep

CASES = list(product(SINCE_2_0, DATA_FILES))


@pytest.mark.parametrize(("release", "store"), sweep(CASES))
async def test_they_answer_as_they_did_and_then_go_on(release, store):
    stored = read(release, f"{store}.json")["players"]
    tokens = stored["tokens"]
    with serving(release, store) as server:
        async with connect(server.ws_url, token=tokens["Lea"]) as lea:
            for asked in stored["answers"]:
                now = await ask(lea, asked["kind"], **asked["fields"])
                assert as_known_to(asked["answer"], now) == asked["answer"]
            before = (await profile(lea)).practice
        async with connect(server.ws_url, token=tokens["tablet"]) as tablet:
            solved = await ask(tablet, "solve", **stored["mistake"])
            assert solved["correct"]
            assert solved["practice"]["mistakes_due"] == before.mistakes_due - 1
        async with connect(server.ws_url, token=tokens["lost"]) as lost:
            assert lost.token != tokens["lost"]


@pytest.mark.long
@pytest.mark.parametrize(("release", "store"), CASES)
async def test_the_work_that_it_left_undone_is_finished(release, store):
    stored = read(release, f"{store}.json")["undone"]
    with serving(release, store) as server:
        async with connect(server.ws_url, token=stored["unaided"]) as unaided:
            assert (await graded(unaided)).skill.deals == 3
        async with connect(server.ws_url, token=stored["hinted"]) as hinted:
            assert (await profile(hinted)).skill is None  # This game was ahead in the queue.
        async with connect(server.ws_url, token=stored["signed_out"]) as first_device:
            assert first_device.token != stored["signed_out"]

        async def is_forgotten():
            return not await items_holding(server.store, "Leaving")

        await eventually(is_forgotten)


@pytest.mark.long
@pytest.mark.parametrize(("release", "store"), CASES)
async def test_no_game_can_count_again_and_a_room_still_lists_its_replays(release, store):
    stored = read(release, f"{store}.json")
    finished = stored["finished"]
    with serving(release, store, later=None) as server:
        async with open_store(server.store) as opened, open_inventory(server.store) as inventory:
            for token, replay in stored["lasting"]["marked"]:
                assert await Marks(opened, keep_for=1).is_marked(player_of(token), replay)
            listed = await listed_replays(inventory, finished["room"])
    assert listed == {finished["people"][0]["view"]["replay"]}
