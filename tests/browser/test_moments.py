"""What is seen and heard as things happen."""

import re

from playwright.async_api import expect

from tests.browser.scenes import dealt, hand_over, moves
from tests.browser.visitor import in_browser, link, stop_the_clock

pytestmark = in_browser

COUNT_TONES = """window.tones = 0;
window.OscillatorNode = class extends OscillatorNode { start() { window.tones++; } stop() {} }"""


async def after_leading(visit, server, players):
    await dealt(players)
    await moves(players, "order", "discard", "play")
    return await hand_over(visit, server, players[0], prepare=stop_the_clock)


async def test_a_trick_rests_is_read_aloud_and_can_be_seen_again(visit, server, clients):
    players = await clients.at_table(server)
    ann = await after_leading(visit, server, players)
    await moves(players[1:], "play", "play", "play")

    await expect(ann.page.locator(".played[data-won]")).to_have_count(4)
    await ann.page.clock.run_for(2000)
    await expect(ann.page.locator(".played")).to_have_count(0)
    await expect(ann.page.get_by_role("log")).to_contain_text(
        re.compile(r"Di played the \w+ of \w+\.\w+ took the trick\.")
    )
    await ann.press("Last trick")
    await expect(ann.dialog.get_by_role("img")).to_have_count(4)


async def test_a_deals_last_trick_can_be_seen_during_the_next_bidding(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    fan = await visit(link(server, players[0]))
    await fan.reaches("playing")
    await moves(players, "order", "discard", *["play"] * 20)
    await fan.sees("Bo to bid")
    await fan.press("Last trick")
    await expect(fan.dialog.get_by_role("img")).to_have_count(4)


async def test_a_background_tab_keeps_nothing_to_catch_up_on(visit, server, clients):
    players = await clients.at_table(server)
    ann = await after_leading(visit, server, players)
    await ann.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    await moves(players[1:], "play", "play", "play")
    await expect(ann.page.get_by_role("log")).to_contain_text("took the trick")
    assert await ann.page.locator(".played").count() == 0


async def test_a_loner_and_the_end_of_a_deal_each_have_a_moment(visit, slow_server, clients):
    players = await clients.at_table(slow_server)
    await dealt(players)
    fan = await visit(link(slow_server, players[0]), prepare=stop_the_clock)
    await fan.reaches("playing")
    moment = fan.page.locator(".moment")

    await moves(players, "order alone")
    await expect(moment).to_contain_text("Ann plays without a partner")

    await moves(players, "discard", *["play"] * 15)
    await expect(fan.page.locator(".points")).not_to_have_text(["0", "0"])
    await fan.page.clock.run_for(2000)
    [deal] = players[0].view["sheet"]
    headline = {"made": "Made it", "march": "A lone march!", "euchre": "Euchred!"}
    await expect(moment).to_contain_text(f"+{max(deal['points'])}{headline[deal['outcome']]}")
    await fan.press("Scores")
    await expect(fan.dialog).to_contain_text(re.compile(r"Ann called \w+, alone"))


async def test_a_sound_says_that_it_is_your_turn(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    bo = await hand_over(
        visit, server, players[1], prepare=lambda page: page.add_init_script(COUNT_TONES)
    )
    await bo.press("Scores", "Close")  # A browser stays silent until the page is touched.
    assert await bo.page.evaluate("window.tones") == 0
    await players[0].act("pass")
    await bo.page.wait_for_function("() => window.tones > 0")
