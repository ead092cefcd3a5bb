"""A hint's lit cards, a program's seat, and bots that are warming up or hurried."""

from playwright.async_api import expect

from tests.browser.reviewing import COACHING
from tests.browser.scenes import dealt, hand_over
from tests.browser.test_crowding import holds_a_left_bower
from tests.browser.visitor import in_browser, link
from tests.support.servers import Server

pytestmark = in_browser

_WITH_NO_WORKER_READY = """
from unittest.mock import patch
from euchre_server.cli import main

with (
    patch("euchre_server.bots.BotPool.warm_up"),
    patch("euchre_server.bots.BotPool.compile_if_needed"),
    patch("euchre_server.hosting.timekeeper._HURRIED_FOR", 3600_000),
):
    main()
"""


async def test_a_hint_lights_the_left_bower_that_it_counts(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players, holds_a_left_bower)
    ann = await hand_over(visit, server, players[0])
    await ann.press("Hint")
    await expect(ann.page.locator(".remark")).to_contain_text("bower", timeout=COACHING)
    await expect(ann.page.locator(".hand [data-card^=J] [data-lit]").first).to_be_visible()
    await ann.press("Hint")
    await expect(ann.page.locator("[data-lit]")).to_have_count(0)


async def test_a_table_marks_a_program_and_says_that_its_bots_are_warming_up(
    visit, clients, tmp_path
):
    server = Server()
    server.environment["NUMBA_CACHE_DIR"] = str(tmp_path)
    with server:
        [host] = await clients.at_table(server, players=1, bots=["expert"] * 4)
        await clients.join(server, host.room, seat=1, name="Deep", program=True)
        ann = await visit(link(server, host), client=host)
        await expect(ann.page.get_by_role("group", name="Deep")).to_contain_text("Program")
        await ann.page.get_by_role("button", name="Start").click()
        await expect(ann.seat("west")).to_contain_text("Program")
        await ann.sees("The bots are warming up.")


async def test_a_table_says_when_weaker_bots_have_moved_for_its_own(visit, clients):
    with Server(script=_WITH_NO_WORKER_READY) as server:
        [host] = await clients.at_table(server, players=1, bots=["expert"] * 4)
        await host.request("stand")
        await host.start()
        ann = await visit(link(server, host), client=host)
        await ann.sees("The server is busy, so weaker bots are standing in.")
