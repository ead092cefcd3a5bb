"""Each game with each feature: the pair works, or is refused by name."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import asdict
from random import Random

import pytest

from euchre_protocol.client import Refused, connect
from euchre_server.engine.rules import PRESETS
from euchre_server.engine.variants import VARIANTS
from euchre_server.store import backups
from tests.editor.sketches import fields
from tests.profiles.asking import graded, profile_with
from tests.review.asking import ask, upload
from tests.support.playing import CASUAL, eventually, play_out
from tests.support.servers import Server
from tests.support.sweeps import sweep

KINDS = {
    "standard": "four_handed",
    "two_handed": "two_handed",
    "three_handed": "three_handed",
    "six_handed": "six_handed",
    "bid": "bid",
    "double_deck": "bid",
    "six_handed_bid": "bid",
}
FOR_FOUR = {"standard", "bid", "double_deck"}

every_game = pytest.mark.parametrize("game", KINDS)


def rules_of(game, **changes):
    return asdict(PRESETS[game]) | {"deals": 1} | changes


@pytest.fixture(scope="module")
def server():
    with Server("--open-tables") as running:
        yield running
        assert " error " not in running.output


@pytest.fixture
async def ann(server):
    async with connect(server.ws_url, name="Ann") as client:
        yield client


async def finish(client, **creation):
    await client.create(**creation)
    await client.start()
    await play_out(client, Random(1))
    return client.view


async def answer(client, kind, **request):
    reply = await ask(client, kind, **request)
    if reply.type == "review_failed":
        raise Refused(reply)
    return reply


@asynccontextmanager
async def refused_unless(works, code):
    if works:
        yield
    else:
        with pytest.raises(Refused) as refused:
            yield
        assert refused.value.code == code


def test_no_game_is_left_out():
    assert {(PRESETS[game].game, PRESETS[game].players) for game in KINDS} == set(VARIANTS)


@every_game
async def test_the_record(ann, game):
    view = await finish(ann, rules=rules_of(game), settings=CASUAL)
    profile = await profile_with(ann, 1)
    assert [(kind.kind, kind.games) for kind in profile.kinds] == [(KINDS[game], 1)]
    [played] = profile.recent
    assert (played.kind, played.score) == (KINDS[game], view["score"])
    assert 1 + len(played.partners) + len(played.opponents) == PRESETS[game].players


@pytest.mark.parametrize("game", sweep(KINDS, "standard", "two_handed"))
async def test_the_review(ann, game):
    view = await finish(ann, rules=rules_of(game), settings=CASUAL)
    outline = await answer(ann, "open_replay", replay=view["replay"])
    assert (outline.score, outline.names) == (view["score"], [s["name"] for s in view["seats"]])
    line = await answer(ann, "show_deal", record=outline.record, deal=0)
    assert line.result["points"] == view["sheet"][0]["points"]

    step, moment = next((n, m) for n, m in enumerate(line.moments) if len(m["legal"]) > 1)
    about = {"record": outline.record, "deal": 0, "step": step}
    values = (await answer(ann, "value_step", **about)).values
    assert {value["action"] for value in values} == set(moment["legal"])

    assert (outline.unwritable is None) == (game == "standard")
    async with refused_unless(game == "standard", "unsupported_record"):
        file = await answer(ann, "download", record=outline.record)
        assert (await upload(ann, file.data)).score == view["score"]


@every_game
@pytest.mark.parametrize("question", ["check_sketch", "value_sketch"])
async def test_the_editor(ann, game, question):
    async with refused_unless(game == "standard", "invalid_rules"):
        reply = await answer(ann, question, **fields(**asdict(PRESETS[game])))
        actions = reply.moment["possible"] if question == "check_sketch" else reply.values
        assert len(actions) == 3  # Pass, order, and order alone.


@every_game
async def test_a_challenge(ann, game):
    async with refused_unless(game == "standard", "invalid_rules"):
        await ann.create(challenge="new", rules=rules_of(game))
        await play_out(ann, Random(1))
        board = await answer(ann, "board", challenge=ann.view["challenge"]["code"])
        us, them = ann.view["score"]
        assert [(row["name"], row["margin"]) for row in board.entries] == [("Ann", us - them)]
    assert (ann.room is not None) == (game == "standard")


@every_game
@pytest.mark.parametrize("in_league", [False, True], ids=["alone", "in a league"])
async def test_a_night(ann, game, in_league):
    league = (await answer(ann, "found_league", name="Tuesdays")).code if in_league else None
    async with refused_unless(game in FOR_FOUR, "invalid_rules"):
        night = {"night": {"rounds": 1}, "league": league}
        view = await finish(ann, rules=rules_of(game), settings=CASUAL, **night)
        [played] = view["night_games"]
        side = played["names"].index("Ann") % 2
        [own] = [row for row in view["night"]["standings"] if row["name"] == "Ann"]
        assert own["points"] == played["score"][side]
        if in_league:
            table = (await answer(ann, "open_league", league=league)).standings
            assert [(row["name"], row["points"]) for row in table] == [("Ann", own["points"])]


@every_game
async def test_a_playoff(server, ann, game):
    night = {"rounds": 1, "partners": "fixed", "rank_by": "wins", "playoff": 2}
    async with refused_unless(game in FOR_FOUR, "invalid_rules"):
        room = await ann.create(rules=rules_of(game), settings=CASUAL, night=night)
        async with connect(server.ws_url, name="Bo") as bo, connect(server.ws_url, name="Cy") as cy:
            for guest in (bo, cy):
                await guest.join(room)
                await guest.request("enrol")
            await ann.start()
            await asyncio.gather(*(play_out(each, Random(1)) for each in (ann, bo, cy)))
        view = ann.view
        [[final]] = [stage["games"] for stage in view["night"]["bracket"]]
        assert final["score"][0] != final["score"][1]
        [champions] = [team for team in view["night"]["teams"] if team["rank"] == 1]
        assert champions["seed"] == final["winner"]


@every_game
async def test_a_program(server, game):
    async with connect(server.ws_url, name="Hal", program=True) as hal:
        await hal.create(rules=rules_of(game), settings=CASUAL)
        await hal.start()
        async for view in hal.turns():
            position = (await answer(hal, "position")).position
            assert sorted(position["legal"]) == sorted(view["legal"])
            assert sorted(position["hand"]) == sorted(view["hand"])
            await hal.act(position["legal"][0])
        assert hal.view["seats"][0]["is_program"]


@pytest.mark.parametrize("game", sweep([game for game in KINDS if game != "standard"], "bid"))
async def test_only_the_standard_game_is_graded(ann, game):
    await finish(ann, rules=rules_of(game), settings=CASUAL)
    await profile_with(ann, 1)
    # Games are graded in order, so the first would have been by now.
    view = await finish(ann, rules=rules_of("standard", deals=3), settings=CASUAL)
    assert (await graded(ann)).skill.deals == len(view["sheet"])


@every_game
async def test_open_tables(server, ann, game):
    room = await ann.create(rules=rules_of(game), settings={"listed": True})
    async with connect(server.ws_url, name="Bo") as bo:

        async def listing():
            return [table for table in await bo.list_tables() if table.room == room]

        [table] = await eventually(listing)
        assert table.rules.model_dump() == rules_of(game)
        await bo.join(room)
        await bo.sit(PRESETS[game].players - 1)
        assert bo.view["seat"] == PRESETS[game].players - 1


async def test_a_backup_in_the_middle_of_each_game(server, tmp_path):
    seats = {}
    for game in KINDS:
        async with connect(server.ws_url, name="Ann") as ann:
            await ann.create(rules=rules_of(game), settings=CASUAL)
            await ann.start()
            await ann.until(lambda view: view["legal"] or view["status"] == "finished")
            seats[game] = ann.token, ann.room, ann.view

    restored = f"sqlite:///{tmp_path / 'restored.sqlite'}"
    await backups.back_up(server.store, tmp_path / "backup")
    await backups.restore(restored, tmp_path / "backup")
    with Server(store=restored) as successor:
        for game, (token, room, before) in seats.items():
            async with connect(successor.ws_url, token=token) as ann:
                await ann.join(room)
                kept = ("rules", "hand", "legal", "turn")
                assert [ann.view[name] for name in kept] == [before[name] for name in kept], game
                await play_out(ann, Random(1))
                assert [each.kind for each in (await profile_with(ann, 1)).kinds] == [KINDS[game]]
