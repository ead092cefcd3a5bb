"""Puzzles, and a player's own mistakes as they come back."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.axe import audit
from tests.browser.reviewing import COACHING, DESKTOP, finish_a_game
from tests.browser.visitor import TINY_PHONE, in_browser
from tests.review.asking import ask
from tests.support.sweeps import sweep

pytestmark = in_browser

WITH_A_KEY = re.compile(r"/puzzles[^#]*#.+")


async def solution_in_view(server, solver):
    """Asks as someone else, so that the solver's own count does not move."""
    await expect(solver.page).to_have_url(WITH_A_KEY)
    async with connect(server.ws_url) as other:
        return await ask(other, "solve", key=solver.page.url.partition("#")[2])


async def cards_in_view(visitor):
    cards = visitor.page.locator(".review-table [data-card]")
    return await cards.evaluate_all("all => all.map(one => one.dataset.card).sort()")


@pytest.mark.parametrize("viewport", sweep([TINY_PHONE, DESKTOP, {"width": 568, "height": 320}]))
async def test_a_choice_brings_the_reason_and_every_hand(visit, server, axe_source, viewport):
    ann = await visit(f"{server.url}/study", viewport=viewport)
    await ann.follow("Puzzles")
    await ann.sees(re.compile(r"Difficulty \d of 5"))
    solution = await solution_in_view(server, ann)
    first, hands = ann.page.url, solution.moment["hands"]
    assert await cards_in_view(ann) == sorted(hands[0])
    await audit(ann, axe_source)

    await ann.action(solution.best).click()
    await ann.sees("Yes, that is the best move.")
    await ann.sees(solution.reason)
    await ann.sees("Puzzles solved: 1 of 1.")
    assert await cards_in_view(ann) == sorted(card for hand in hands for card in hand)
    await expect(ann.button("Next")).to_be_in_viewport(ratio=1)
    await audit(ann, axe_source)

    await ann.press("Next")
    await expect(ann.page).not_to_have_url(first)
    solution = await solution_in_view(server, ann)
    await ann.action(solution.values[-1]["action"]).click()
    await ann.sees(re.compile(r"The best move is to .*It costs \d\.\d\d points"))
    await ann.sees("Puzzles solved: 1 of 2.")
    await ann.press("Leave")
    await expect(ann.page).to_have_url(f"{server.url}/study")


async def test_a_theme_lasts_and_a_link_spoils_nothing(visit, server):
    ann = await visit(f"{server.url}/puzzles")
    await ann.press("Themes", "Leading")
    await expect(ann.page).to_have_url(re.compile(r"\?theme=leading#.+"))
    first = ann.page.url
    await ann.press("Skip")
    await expect(ann.page).not_to_have_url(first)
    await expect(ann.page).to_have_url(re.compile(r"\?theme=leading#.+"))
    await ann.sees("Leading")
    hand = await ann.cards()
    await ann.page.reload()
    await ann.press("Answer")
    await ann.sees("Puzzles solved: 0 of 1.")
    assert await ann.cards() == hand
    await ann.press("Share")

    friend = await visit(await ann.page.get_by_label("Link", exact=True).input_value() + ").")
    await friend.actions.first.wait_for()
    assert await cards_in_view(friend) == sorted(hand)
    await expect(friend.page.locator("[data-marked], .values")).to_have_count(0)

    await friend.page.goto(f"{server.url}/puzzles#nosuchpuzzle")
    await expect(friend.page.get_by_role("alert").first).to_contain_text("puzzle")
    await friend.press("Try a new puzzle")
    await friend.actions.first.wait_for()


async def test_a_games_mistake_comes_back_under_my_mistakes(
    visit, shared_server, clients, axe_source
):
    ann = await finish_a_game(visit, shared_server, clients, 4)
    page = ann.page
    await page.get_by_role("link", name="Home").click()
    await ann.follow("Learn", "My mistakes")
    async with asyncio.timeout(COACHING / 1000):
        await ann.button("Ask again").or_(ann.button("Answer")).wait_for()
        while await ann.button("Ask again").count():  # The game is graded in the background.
            await ann.press("Ask again")
            await ann.button("Ask again").or_(ann.button("Answer")).wait_for()
    await ann.sees("From one of your games.")
    await expect(ann.button("Share")).to_have_count(0)
    await ann.press("Answer")
    await ann.sees("In the game")
    await ann.sees("This position comes back on")
    await audit(ann, axe_source)

    newcomer = await visit(f"{shared_server.url}/puzzles?mistakes")
    await expect(newcomer.page.get_by_role("alert").first).to_contain_text("mistake")
    await newcomer.press("Try a new puzzle")
    await newcomer.sees(re.compile(r"Difficulty \d of 5"))
