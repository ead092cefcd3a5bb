"""Forgetting on running nodes, checked against a search of the raw store."""

import asyncio
import re
from contextlib import suppress
from random import Random

import pytest

from euchre_protocol.client import connect
from euchre_server.profiles.identity import player_of
from euchre_server.store.contract import now
from tests.challenges.attempts import begin, board, finish, names_on, people
from tests.compatibility.releases import DATA_FILES, read, serving
from tests.forgetting.searching import items_holding, places_holding
from tests.leagues import club
from tests.profiles.asking import offer, play_solo, profile, profile_with
from tests.review.asking import ask
from tests.support.commands import succeeds
from tests.support.playing import CASUAL, eventually, in_step, play_out
from tests.support.servers import MAIN, Server
from tests.support.stores import contents, empty_store
from tests.support.sweeps import sweep

NAME, FORMER, ONE_DEAL = "Quixote", "Former player", {"deals": 1}

# By kind of item, under the default settings.
DAYS_KEPT = {
    "log": 30,
    **dict.fromkeys(("replay", "played"), 90),
    **dict.fromkeys(("repeat", "attempt", "cleared", "ticket", "tickets", "board"), 30 + 14),
    **dict.fromkeys(("profile", "offer", "rooms", "practice"), 730),
    **dict.fromkeys(("leagues", "devices"), 1.02 * 730),
    "met": 2 * 730,
}
# These keep the seats, the one attempt at each challenge, and the devices.
KEPT_AFTERWARDS = {
    "log",
    "rooms",
    "repeat",
    "attempt",
    "cleared",
    "ticket",
    "tickets",
    "profile",
    "devices",
}

# A node that kills itself, as `kill -9` would, once it has taken the name off one replay.
DOOMED = """
import os
import signal
from euchre_server.archive import Archive
from euchre_server.cli import main

async def dying(*arguments, anonymise=Archive.anonymise):
    await anonymise(*arguments)
    os.kill(os.getpid(), signal.SIGKILL)

Archive.anonymise = dying
main()
"""


async def play_together(host, guest, **create):
    await host.create(rules=ONE_DEAL, settings=CASUAL, **create)
    await guest.join(host.room)
    await (guest.request("enrol") if "night" in create else guest.sit(1))
    await guest.request("chat", text=f"I am {NAME}")
    await host.start()
    await asyncio.gather(*(play_out(each, Random(1)) for each in (host, guest)))


async def use_every_feature(ann, zed):
    """Returns a challenge, a league and a replay that they share. Ann stays at that table."""
    challenge = await finish(zed, rules=ONE_DEAL)
    await finish(ann, challenge)
    await begin(zed, rules=ONE_DEAL)
    await offer(zed, lasting=True, parcel=NAME)
    await play_solo(zed, players=2)
    await zed.request("puzzle")

    league = (await club.ask(zed, "found_league", name="Tuesdays"))["code"]
    await club.begin_night(zed, league, "Bo", "Cy", "Di")
    await club.score(zed, 7, 3)
    await play_together(zed, ann, night={"rounds": 1}, league=league)
    await ann.until(lambda view: view["night"]["phase"] == "finished")

    await ann.create()
    await zed.join(ann.room)
    await zed.request("leave")
    await play_together(ann, zed)
    await profile_with(ann, 3)
    return challenge, league, ann.view["replay"]


async def seen_by(ann, league, replay):
    outline = await ask(ann, "open_replay", replay=replay)
    still_grading = {"skill", "practice", "mistakes"}  # They hold no name.
    return {
        "record": (await profile(ann)).model_dump(exclude={"id", *still_grading}),
        "league": sorted((await club.points_in(ann, league)).values()),
        "replay": outline.model_dump(include={"deals"}),
        "table": {field: ann.view[field] for field in ("sheet", "tally", "lineup", "seats")},
    }


def kind_of(name):
    if ":" not in name:
        return "log"
    return "repeat" if re.match(r"[0-9a-f]{32}:|made:", name) else name.partition(":")[0]


async def check_lives(url, player, league):
    """Whatever has the name or the fingerprint expires by the time that the privacy page gives."""
    theirs = await items_holding(url, f"{NAME}|{player}")
    for item in await contents(url):
        if item.name in theirs:
            days = DAYS_KEPT["leagues" if item.name == league else kind_of(item.name)]
            assert item.expires <= now() + days * 24 * 3600 * 1000, item.name


@pytest.mark.parametrize("kind", sweep(["sqlite", "redis"], "redis"))
async def test_after_every_feature_the_name_is_nowhere_and_no_result_has_changed(kind, tmp_path):
    with (
        empty_store(kind, tmp_path) as url,
        Server(store=url) as first,
        Server(store=url) as second,
    ):
        async with (
            connect(first.ws_url, name="Ann") as ann,
            connect(second.ws_url, name=NAME) as zed,
        ):
            challenge, league, replay = await use_every_feature(ann, zed)
            before = repr(await seen_by(ann, league, replay))
            assert NAME in before and places_holding(url, NAME)
            await check_lives(url, player := player_of(zed.token), league)

            await zed.request("forget")
            assert await items_holding(url, NAME) == []
            assert places_holding(url, NAME) == []
            assert {*map(kind_of, await items_holding(url, player))} <= KEPT_AFTERWARDS
            assert league not in await items_holding(url, player)
            await ann.until(lambda view: NAME not in repr(view))
            assert repr(await seen_by(ann, league, replay)) == before.replace(NAME, FORMER)
            assert await names_on(ann, challenge) == ["Ann"]
            assert (await board(zed, challenge)).attempt["is_over"]
            assert (await profile(zed)).games == 0

            await ann.request("rematch")
            await in_step(ann, zed)
            await asyncio.gather(*(play_out(each, Random(1)) for each in (ann, zed)))
            assert (await profile_with(zed, 1)).games == 1
            await begin(zed, challenge)
            assert places_holding(url, NAME) == []
        assert " error " not in first.output + second.output


@pytest.mark.long
async def test_another_node_finishes_what_a_killed_one_began(store_url):
    name = "Sancho"
    with Server(store=store_url, script=DOOMED) as doomed, Server(store=store_url) as other:
        async with connect(other.ws_url, name="Ann") as ann:
            async with connect(doomed.ws_url, name=name) as zed:
                await finish(zed, rules=ONE_DEAL)
                await play_together(ann, zed)
                await profile_with(ann, 1)
                with suppress(ConnectionError):
                    await zed.request("forget")
            await eventually(lambda: doomed.process.poll() == -9)
            assert name in repr(await profile(ann))
            await eventually(lambda: not places_holding(store_url, name))

        async with connect(other.ws_url, token=zed.token) as again:

            async def is_empty():
                return (await profile(again)).games == 0

            await eventually(is_empty)


@pytest.mark.parametrize("store", sweep(DATA_FILES))
async def test_a_name_that_release_1_1_stored_is_found(store):
    """Other players in that store are called Ann too, so this looks only at what is hers."""
    stored = read("1.1", f"{store}.json")["lasting"]
    with serving("1.1", store) as server:
        async with people(server.ws_url, "Ann", token=stored["tokens"]["Ann"]) as [ann]:
            replays = [game.replay for game in (await profile(ann)).recent]
            attempt = (await board(ann, stored["challenge"])).attempt["room"]
            before = set(await items_holding(server.store, r"\bAnn\b"))
            await ann.request("forget")
        erased = before - set(await items_holding(server.store, r"\bAnn\b"))
    assert erased >= {attempt, stored["league"], stored["open_night"]}
    assert erased >= {f"replay:{replay}" for replay in replays}
    assert sum(name.startswith("replay:") for name in erased) == 24  # Four were only in totals.


async def test_a_room_that_has_left_the_list_of_the_latest_is_still_found():
    short_list = "import euchre_server.profiles.entered_rooms as e; e.MOST_ROOMS = 2\n" + MAIN
    with Server(script=short_list) as server:
        async with connect(server.ws_url, name=NAME) as zed:
            for _ in range(5):
                await zed.create()
            await zed.request("forget")
        assert await items_holding(server.store, NAME) == []


async def test_an_erased_rooms_names_leave_records_leagues_and_boards():
    with Server() as server:
        url, name = server.store, "Dulcinea"
        async with people(server.ws_url, "Ann", "Zed") as [ann, zed]:
            league = (await club.ask(ann, "found_league", name="Tuesdays"))["code"]
            await play_together(ann, zed, night={"rounds": 1}, league=league)
            await ann.until(lambda view: view["night"]["phase"] == "finished")
            replay = (await profile_with(ann, 1)).recent[0].replay
            await ann.create(rules=ONE_DEAL, settings=CASUAL, night={"rounds": 1}, league=league)
            await zed.join(room := ann.room)
            await zed.request("rename", name=name)
            await zed.request("enrol")
            await ann.start()
            await asyncio.gather(*(play_out(each, Random(1)) for each in (ann, zed)))
            await ann.until(lambda view: view["night"]["phase"] == "finished")
            record, points = await profile_with(ann, 2), await club.points_in(ann, league)
            assert name in repr(record) and name in points

            await succeeds("rooms", "erase", room, "--store", url)
            assert await items_holding(url, name) == []
            await eventually(lambda: not places_holding(url, name))
            after = await profile(ann)
            assert (after.games, after.wins) == (record.games, record.wins)
            assert [each.name for each in after.companions if not each.bot] == ["Zed"]
            assert await club.points_in(ann, league) == {"Ann": points["Ann"], "Zed": points[name]}

            await succeeds("rooms", "erase", f"/g/{replay}", "--store", url)
            assert "Zed" not in repr(await profile(ann))
        async with people(server.ws_url, name) as [solo]:
            await finish(solo, rules=ONE_DEAL)
            await succeeds("rooms", "erase", solo.room, "--store", url)
            assert await items_holding(url, name) == []
        assert " error " not in server.output
