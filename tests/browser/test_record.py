"""The record's page, and the link that keeps it."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.axe import audit
from tests.browser.test_devices import remembered_games
from tests.browser.visitor import TINY_PHONE, in_browser
from tests.profiles.asking import graded, play_solo, profile, profile_with

pytestmark = in_browser


async def player_with(server, games):
    async with connect(server.ws_url, name="Ann") as ann:
        await play_solo(ann, games)
        return ann, await profile_with(ann, games)


async def has_games(visitor, count):
    await expect(visitor.page.locator(".figures dd").first).to_have_text(str(count))


def link_field(visitor):
    return visitor.page.get_by_label("Link", exact=True)


async def test_a_game_on_the_page_is_in_the_record_and_the_offer_comes_once(visit, server):
    rules = {"solo-rules": '{"deals": 1}', "solo-settings": json.dumps({"bots": ["casual"] * 4})}
    ann = await visit(server.url, remembered=rules)
    offer = ann.page.get_by_role("link", name="Keep my record")
    await expect(ann.button("Play now")).to_be_visible()
    await expect(offer).to_have_count(0)
    await ann.press("Play now")
    await ann.rush()
    await ann.page.get_by_role("link", name="Home").click()
    await expect(offer).to_be_visible()
    await ann.press("No thanks")
    await ann.page.reload()
    await ann.page.get_by_role("link", name="Learn", exact=True).click()
    await ann.sees("Recent games")
    await ann.follow("Home")
    await expect(ann.button("Play now")).to_be_visible()
    await expect(offer).to_have_count(0)

    await ann.page.get_by_role("link", name="Your record").click()
    await has_games(ann, 1)
    await ann.page.locator(".record-games a").first.click()
    await expect(ann.seat("south")).to_contain_text("You")


async def test_the_page_shows_downloads_and_forgets_the_record(visit, server, axe_source):
    player, kept = await player_with(server, games=12)
    url, from_1_0 = f"{server.url}/record", remembered_games(1)
    ann = await visit(url, client=player, remembered=from_1_0, viewport=TINY_PHONE)
    await has_games(ann, 12)
    made = ann.page.get_by_role("row", name="You made it")
    await expect(made).to_contain_text(f"{kept.calls_made} of {kept.calls}")
    await expect(ann.page.get_by_role("row", name="June")).to_contain_text(f"{kept.wins} of 12")
    await expect(ann.page.get_by_role("img", name="Oldest first")).to_have_count(3)
    await expect(ann.page.locator(".record-games li")).to_have_count(13)
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == TINY_PHONE["width"]
    await audit(ann, axe_source)

    async with ann.page.expect_download() as download:
        await ann.press("Download")
    saved = json.loads(Path(await (await download.value).path()).read_text("utf-8"))
    assert (saved["games"], saved["wins"], len(saved["recent"])) == (12, kept.wins, 12)
    assert len(saved["earlier_in_this_browser"]) == 1

    await ann.press("Forget me", "Erase it")
    await ann.sees("No games yet")
    await expect(ann.page.locator(".record-games li")).to_have_count(0)
    async with connect(server.ws_url, token=player.token) as again:
        assert (await profile(again)).games == 0


async def test_the_link_makes_any_browser_the_player_until_it_is_replaced(visit, server):
    player, _ = await player_with(server, games=2)
    ann = await visit(server.url, client=player, name="Ann", remembered=remembered_games(1))
    await ann.page.get_by_role("link", name="Keep my record").click()
    await ann.press("Make my link")
    await expect(ann.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    old = await link_field(ann).input_value()
    assert player.token not in old

    stranger = await visit(old)
    await has_games(stranger, 2)
    assert stranger.page.url == f"{server.url}/record"
    await expect(stranger.page.locator(".record-games li")).to_have_count(3)

    phone = await visit(server.url, remembered=remembered_games(1, "b"))
    await phone.page.get_by_label("Have a code or a link?").fill(f" <{old}>. ")
    await phone.press("Join", "Yes, switch")
    await has_games(phone, 2)
    await phone.page.get_by_role("link", name="Your devices").click()
    await phone.press("Show my link")
    await expect(link_field(phone)).to_have_value(old)
    await phone.press("Replace the link", "Replace it")
    await expect(link_field(phone)).not_to_have_value(old)
    new = await link_field(phone).input_value()

    await stranger.page.reload()
    await stranger.sees("This device was signed out")
    await stranger.sees("No games yet")
    await stranger.page.goto(old)
    await stranger.sees("This link no longer works")
    await has_games(await visit(new), 2)

    await ann.sees("This device was signed out")
    await ann.page.get_by_role("link", name="Home").click()
    await ann.page.get_by_role("link", name="Learn", exact=True).click()
    await ann.sees("Finish a game")


async def test_the_record_says_how_good_the_player_is(visit, shared_server, axe_source):
    async with connect(shared_server.ws_url, name="Ann") as player:
        [view] = await play_solo(player, deals=8)
        skill = (await graded(player)).skill
    url = f"{shared_server.url}/record"
    ann = await visit(url, client=player, viewport=TINY_PHONE)
    await ann.sees("over 8 graded deals")
    scale = ann.page.get_by_role("table", name="Beside the bots")
    await expect(scale.get_by_role("rowheader")).to_have_count(4)
    own = await scale.get_by_role("row", name="You").get_by_role("cell").last.inner_text()
    assert [*map(float, own.split("±"))] == pytest.approx([skill.loss, skill.error], abs=0.006)
    await expect(ann.page.get_by_role("table", name="By kind").get_by_role("row")).to_have_count(6)
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == TINY_PHONE["width"]
    await audit(ann, axe_source)

    habit, latest = ann.page.get_by_label("Your costliest habit"), skill.habit.mistakes[0]
    moment = f"/g/{view['replay']}#deal={latest.deal + 1}&step={latest.step + 1}&coach=on"
    await expect(habit.get_by_role("link").first).to_have_attribute("href", moment)
    async with ann.page.expect_download() as download:
        await ann.press("Download")
    saved = json.loads(Path(await (await download.value).path()).read_text("utf-8"))
    assert saved["skill"]["loss"] == skill.loss and saved["mistakes"]
    await ann.follow("Practise it")
    assert f"/puzzles?theme={skill.habit.kind}" in ann.page.url
