"""The daily deals and challenges, from the home page to the coach."""

import re

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.axe import audit
from tests.browser.geometry import SPILLING
from tests.browser.reviewing import COACHING
from tests.browser.visitor import TINY_PHONE, in_browser
from tests.challenges.attempts import LAST, NOON, finish, margin_of, names_on, people
from tests.support.dates import starting_at
from tests.support.servers import NO_GRADING, Server

pytestmark = in_browser

MARKUP = "<img src=x> & Bo"
A_SHORT_DAY = "from euchre_server.challenges import challenge; challenge.DEALS = 3"


@pytest.fixture(scope="module")
def dated_server():
    script = NO_GRADING + A_SHORT_DAY + starting_at(NOON)
    with Server("--passphrase", "sesame", script=script) as running:
        yield running


def link_called(visitor, name):
    return visitor.page.get_by_role("link", name=name)


async def test_the_daily_deals_are_the_players_own_day_and_survive_a_reload(
    visit, dated_server, axe_source
):
    """At noon UTC on the 5th it is the 6th in Kiritimati, where Ann played yesterday too."""
    async with people(dated_server.ws_url, "Ann", MARKUP, passphrase="sesame") as (earlier, bo):
        await finish(earlier, "2027-01-05")
        await finish(bo, "2027-01-06", LAST)
    ann = await visit(
        dated_server.url,
        client=earlier,
        viewport=TINY_PHONE,
        device={"timezone_id": "Pacific/Kiritimati", "locale": "en-GB"},
        prepare=lambda page: page.clock.set_system_time(NOON),
    )
    page = ann.page
    await ann.follow("Daily deals")
    await ann.dialog.get_by_role("textbox").fill("sesame")
    await page.keyboard.press("Enter")
    await ann.sees("Wednesday 6 January")
    await ann.sees("1 day in a row")
    await expect(page.get_by_role("rowheader")).to_have_text([MARKUP])
    await audit(ann, axe_source)
    await page.get_by_label("Name").fill("Ann")
    await ann.press("Play")

    await ann.has_a_move()
    room, hand = ann.room, await ann.cards()
    await expect(ann.button("Hint").or_(ann.button("Chat"))).to_have_count(0)
    await ann.press("Menu")
    await expect(ann.dialog.get_by_role("navigation").get_by_role("button")).to_have_count(4)
    await page.goto(f"{dated_server.url}/daily")
    await link_called(ann, "Back to your game").click()
    await ann.has_a_move()
    await page.reload()
    await ann.has_a_move()
    assert (ann.room, await ann.cards()) == (room, hand)

    await ann.rush()
    await audit(ann, axe_source)
    margin = (await page.get_by_text("Your margin").inner_text()).split()[-1]
    await link_called(ann, "Compare and share").click()
    await expect(page.get_by_label("Text to share")).to_have_value(
        f"Euchre daily deals, 6 Jan. 2 days in a row. Beat my {margin} with the same cards: "
        f"{dated_server.url}/c/2027-01-06"
    )
    await ann.sees("An expert in your seat:")
    assert await page.evaluate(SPILLING, "main") == []
    await audit(ann, axe_source)

    parting = link_called(ann, re.compile(f"{MARKUP}.*; you ")).first
    address = await parting.get_attribute("href")
    await parting.click()
    await expect(page.get_by_role("region", name="Replay and coach")).to_be_visible()
    assert page.url == dated_server.url + address
    await page.get_by_role("columnheader", name="Expected points").wait_for(timeout=COACHING)
    await ann.press("Leave the review")
    await ann.flip("Show me on the board")
    await expect(page.get_by_role("rowheader")).to_have_text([MARKUP])
    is_tied = int(margin.replace("\N{MINUS SIGN}", "-")) == margin_of(bo)
    await ann.sees("You would tie for 1st" if is_tied else "You would be")


async def test_a_challenge_goes_from_its_maker_to_a_friend(visit, server, axe_source):
    ann = await visit(f"{server.url}/c/new", name="Ann")
    await ann.page.get_by_role("button", name="Canadian").click()
    await ann.page.get_by_role("group", name="Deals").get_by_text("2", exact=True).click()
    await audit(ann, axe_source)
    await ann.press("Play")
    await ann.rush()
    replay = await link_called(ann, "Review the game").get_attribute("href")
    await link_called(ann, "Compare and share").click()
    await ann.sees("The first to finish")
    await ann.press("Copy")
    await ann.sees("Text copied")
    link = (await ann.page.get_by_label("Text to share").input_value()).split()[-1]

    friend = await visit(server.url + replay)
    await friend.sees("Finish them yourself")
    await friend.page.goto(link.lower())
    await friend.sees("Can you beat")
    await friend.sees("Canadian loner")
    await friend.press("Play")
    await friend.rush()
    await link_called(friend, "Compare and share").click()
    await friend.sees("Tied for 1st of 2")
    await expect(link_called(friend, re.compile("Ann The same moves"))).to_have_count(2)
    await expect(friend.page.get_by_role("rowheader")).to_have_text(["Ann", "Anonymous (you)"])
    await friend.page.get_by_label("Add your name").fill("Bo")
    await friend.page.keyboard.press("Enter")
    await friend.sees("Bo (you)")
    async with connect(server.ws_url) as anyone:
        assert await names_on(anyone, link) == ["Ann", "Bo"]

    await friend.page.goto(f"{server.url}/c/CDFGHJKM")
    await friend.sees("There is no such challenge")
