"""Learning from mistakes: the flagged positions again, with only the cards then known."""

import re

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.axe import audit
from tests.browser.reviewing import COACHING, finish_a_game
from tests.browser.visitor import TINY_PHONE, in_browser
from tests.review.asking import ask
from tests.support.playing import in_step, to_move

pytestmark = in_browser

LEARN = "Learn from your mistakes"


async def mistakes_in(server, replay, name):
    """By the review's own summary: each of a player's flags, with the table at that moment."""
    async with connect(server.ws_url) as reader:
        record = (await ask(reader, "open_replay", replay=replay)).record
        players = (await ask(reader, "summarise", record=record)).game["players"]
        flags = [flag for each in players if each["name"] == name for flag in each["mistakes"]]
        for flag in flags:
            line = await ask(reader, "show_deal", record=record, deal=flag["deal"])
            flag["moment"] = line.moments[flag["step"]]
    return sorted(flags, key=lambda flag: (-flag["loss"], flag["deal"], flag["step"]))


async def begins(pupil, caption):
    await pupil.page.get_by_text(caption).wait_for(timeout=COACHING)


async def after_a_game(visit, server, clients):
    """Returns a player who is at their first mistake, and all their mistakes."""
    ann = await finish_a_game(visit, server, clients, 4)
    await ann.page.get_by_role("link", name=LEARN).click()
    flags = await mistakes_in(server, ann.page.url.split("/")[-2], "Ann")
    await begins(ann, f"Mistake 1 of {len(flags)}")
    return ann, flags


async def test_after_a_game_a_mistake_is_tried_again_and_explained(
    visit, server, clients, axe_source
):
    ann, [first, *_] = await after_a_game(visit, server, clients)
    page, practice = ann.page, ann.page.get_by_role("dialog", name=LEARN)
    cards = practice.locator("[data-card]")
    shown = await cards.evaluate_all("all => all.map(one => one.dataset.card)")
    assert shown == first["moment"]["hands"][0]
    await audit(ann, axe_source)

    await ann.action(first["action"]).click()
    await ann.sees("That is what you did in the game.")
    await expect(page.get_by_text("Better to")).to_have_count(0)
    await expect(cards).to_have_count(len(shown))
    await ann.press("Try again")
    await ann.action(first["better"]).click()
    await ann.sees("Yes, that is the best move.")
    await ann.sees(first["why"])
    await expect(cards).to_have_count(sum(first["moment"]["hand_sizes"]))
    await audit(ann, axe_source)


@pytest.mark.long
async def test_practice_goes_through_every_mistake_and_counts_first_tries(visit, server, clients):
    ann, flags = await after_a_game(visit, server, clients)
    page, practice = ann.page, ann.page.get_by_role("dialog", name=LEARN)
    await ann.action(flags[0]["action"]).click()
    await ann.press("Try again")
    await ann.action(flags[0]["better"]).click()
    for number, flag in enumerate(flags, start=1):
        await page.get_by_role("link", name="Open in the review").click()
        await ann.sees(flag["why"])
        await ann.sees("Kitty")
        await page.go_back()
        await begins(ann, f"Mistake {number} of")
        await ann.action(flag["better"]).click()
        await ann.press("Next")
        if number < len(flags):
            await begins(ann, f"Mistake {number + 1} of")
            await ann.action(flags[number]["better"]).click()
    await ann.sees(f"You put {len(flags) - 1} of {len(flags)} mistake")
    await practice.get_by_role("link", name="Review the game").click()
    await ann.press("Back to the table")
    await expect(page).to_have_url(re.compile("/r/"))
    await expect(ann.button("Rematch")).to_be_visible()


@pytest.mark.long
async def test_a_link_asks_who_you_were_and_follows_them_across_a_change_of_seats(
    visit, server, clients
):
    people = ann, *_ = await clients.at_table(server, rules={"deals": 3})
    await ann.start()
    await ann.request("swap_seats", first=0, second=1)
    while ann.view["status"] == "playing":
        mover = await to_move(people)
        await mover.act(mover.view["legal"][-1])  # The last bid on offer is always a loner.
        await in_step(*people)
    assert {deal["players"][0]["name"] for deal in ann.view["sheet"]} == {"Ann", "Bo"}
    replay = ann.view["replay"]
    names = [name for name in ("Ann", "Bo", "Cy", "Di") if await mistakes_in(server, replay, name)]
    flags = await mistakes_in(server, replay, names[0])

    pupil = await visit(f"{server.url}/g/{replay}", viewport=TINY_PHONE)
    await pupil.press("Game summary")
    await pupil.page.get_by_role("link", name=LEARN).click()
    await pupil.press(names[0])
    for number, flag in enumerate(flags, start=1):
        await begins(pupil, f"Mistake {number} of {len(flags)}")
        assert await pupil.cards() == flag["moment"]["hands"][flag["moment"]["to_act"]]
        await pupil.press("Skip")
    await pupil.page.reload()
    await pupil.sees(f"You put 0 of {len(flags)} mistake")


async def test_a_game_that_is_gone_says_so(visit, server):
    pupil = await visit(f"{server.url}/g/nosuchgame/learn")
    await expect(pupil.page.get_by_role("alert").first).to_contain_text("game")
    await pupil.press("Leave")
    await pupil.sees("Play now")
