"""The view for a stream."""

import asyncio

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from euchre_protocol.deflation import Inflater
from tests.browser.axe import audit
from tests.browser.reviewing import COACHING
from tests.browser.scenes import moves
from tests.browser.visitor import in_browser, link, stop_the_clock
from tests.support.playing import CASUAL, eventually, play_moves, to_move

pytestmark = in_browser

STREAM = {"width": 1280, "height": 720}
VIEWS = ("snapshot", "patch")
ANSWERS = ("welcome", "pong", "ack", "outline", "line", "analysis")
WAITING = "as soon as it has been played"


async def face_up(visitor):
    slots = visitor.page.locator(".hand [data-card]")
    return sorted(await slots.evaluate_all("slots => slots.map(slot => slot.dataset.card)"))


def held(players):
    return sorted(card for player in players for card in player.view["hand"])


async def test_it_shows_the_deal_before_and_is_sent_no_live_hand(
    visit, server, clients, axe_source
):
    players, frames = await clients.at_table(server, rules={"deals": 2}), []

    async def prepare(page):
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))

    async def shows(hands):
        async def is_shown():
            return await face_up(stream) == hands

        await eventually(is_shown)

    await players[0].start()
    url = f"{link(server, players[0])}?broadcast"
    stream = await visit(url, viewport=STREAM, prepare=prepare, client=players[0])
    await stream.sees(WAITING)
    await to_move(players)
    first = held(players)
    await moves(players, "order", "discard", *["play"] * 19)
    assert await face_up(stream) == []

    await stop_the_clock(stream.page)
    await play_moves(players, 1)
    await to_move(players)
    second = held(players)
    await shows(first)
    await stream.page.get_by_text("Expected points").wait_for(timeout=COACHING)

    # Cards come only as the public table of any spectator, and as the first deal's replay.
    heard = [*map(Inflater().unpack, frames)]
    views = [each.get("view") or each["changes"] for each in heard if each["type"] in VIEWS]
    assert not any(view.get("hand") or view.get("legal") for view in views)
    assert players[0].view["commitment"] not in str([m for m in heard if m["type"] not in VIEWS])
    [line] = [each for each in heard if each["type"] == "line"]
    assert sorted(card for hand in line["moments"][0]["hands"] for card in hand) == first != second
    assert {each["type"] for each in heard} <= {*VIEWS, *ANSWERS}

    # The last deal is still shown, though a rematch replaces its game at once.
    await moves(players, "order", "discard", *["play"] * 20)
    await players[0].request("rematch")
    await stream.page.clock.resume()
    await stream.sees("chosen")
    await audit(stream, axe_source)
    await stream.sees("Deal 2")


@pytest.mark.long
async def test_a_chosen_table_of_a_night_with_its_bracket(visit, server, clients):
    async with connect(server.ws_url, name="Ann") as host:
        plan = {"rounds": 1, "partners": "fixed", "playoff": 2, "title": "Tuesdays"}
        await host.create(night=plan, rules={"deals": 1}, settings=CASUAL)
        guests = [await clients.join(server, host.room, name=f"Guest {n}") for n in range(4)]
        for guest in guests:
            await guest.request("enrol")
        stream = await visit(f"{link(server, host)}?broadcast=2", viewport=STREAM)
        await stream.sees("Table 2, one deal behind")
        await host.start()
        await host.until(lambda view: view["night"]["phase"] == "playing")
        for player in (host, *guests):
            await player.until(lambda view: view["night"]["phase"] == "playing")
        while host.view["night"]["round"] == 1:
            for player in (host, *guests):
                if player.view["legal"] and player.view["night"]["round"] == 1:
                    await player.act(player.view["legal"][0])
            await asyncio.sleep(0.01)
        names = {game["table"]: game["names"] for game in host.view["night_games"]}
        seats = stream.page.locator(".seat .name")
        await expect(seats).to_have_count(4)
        assert sorted(await seats.all_inner_texts()) == sorted(names[1])
        await expect(stream.page.locator(".bracket")).to_be_visible()

        await stream.page.get_by_label("Table to show").select_option("0")
        await stream.sees("Table 1, one deal behind")
        await expect(seats).to_have_count(4)
        assert sorted(await seats.all_inner_texts()) == sorted(names[0])
