"""Twelve players on two nodes, with a crash, a leaver and a latecomer."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from euchre_server.archive import Archive
from euchre_server.engine import Action, Deal, Rules
from euchre_server.engine.cards import parse_cards
from euchre_server.store import open_store
from tests.support.playing import CASUAL
from tests.support.servers import Server
from tests.support.survivor import Survivor


def finished(view):
    return view["status"] == "finished"


def points_by_name(transcript):
    points, rules = Counter(), Rules(**transcript.rules.model_dump())
    for played in transcript.deals:
        deal = Deal.from_pack(played.dealer, parse_cards(played.cards.pack), rules)
        for action in played.actions:
            deal = deal.apply(Action.parse(action))
        seats = enumerate(played.players)
        points.update({p.name: deal.points[seat % 2] for seat, p in seats if not p.absent})
    return points


def missed_by_name(transcript):
    """Someone who reconnects as a deal begins misses it if their partner goes alone before them."""
    missed = Counter()
    for played in transcript.deals:
        names = [player.name for player in played.players if player.absent]
        assert not names or any(action.endswith("alone") for action in played.actions)
        missed.update(names)
    return missed


async def test_the_standings_equal_the_sum_of_the_games(shared_redis):
    async with AsyncExitStack() as stack:
        nodes = [stack.enter_context(Server(store=shared_redis.url)) for _ in range(2)]

        def person(name, room=None):
            survivor = Survivor(name, [node.ws_url for node in nodes], Random(name), room)
            stack.push_async_callback(survivor.close)
            return survivor

        host = person("Host")
        await host.request("create", night={"rounds": 3}, rules={"deals": 3}, settings=CASUAL)
        leaver, *stayers = [person(f"P{number}", host.room) for number in range(11)]
        for guest in (leaver, *stayers):
            await guest.request("enrol")
        await host.request("start")
        places_changed = asyncio.Event()

        async def crash_then_change_places():
            await leaver.play_until(lambda view: len(view["sheet"]) >= 1)
            nodes[0].kill()
            restart = asyncio.create_task(asyncio.to_thread(nodes[0].start))
            await leaver.play_until(lambda view: view["night"]["round"] == 2)
            await restart
            latecomer = person("Late", host.room)
            await latecomer.until(lambda view: view["night"])
            await leaver.request("leave")
            await latecomer.request("enrol")
            places_changed.set()
            return await latecomer.play_until(finished)

        async def hold_round_two_open():
            await host.play_until(lambda view: view["night"]["round"] == 2)
            await places_changed.wait()
            return await host.play_until(finished)

        plays = [survivor.play_until(finished) for survivor in stayers]
        views = await asyncio.gather(crash_then_change_places(), hold_round_two_open(), *plays)

        standings, games = views[0]["night"]["standings"], views[0]["night_games"]
        assert all(view["night"]["standings"] == standings for view in views)
        archive = Archive(await stack.enter_async_context(open_store(shared_redis.url)), 0)
        played, deals = Counter(), Counter()
        for game in games:
            transcript = await archive.load(game["replay"])
            assert len(transcript.deals) == 3
            played.update(points_by_name(transcript))
            deals.update(missed_by_name(transcript))
        assert len(games) == 9
        assert {row["name"]: row["points"] for row in standings} == dict(played)
        deals.update({row["name"]: row["deals"] for row in standings})
        assert (deals["Host"], sum(deals.values())) == (9, 12 * 9)
        assert min(deals[leaver.name], deals["Late"]) >= 3
        assert not any(" error " in node.output for node in nodes)
