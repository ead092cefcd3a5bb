"""Opening a game file, and stepping through it."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.reviewing import COACHING, DESKTOP
from tests.browser.visitor import in_browser
from tests.browser.wire import Wire
from tests.review.games import HANDS, TRICKS, alternative, egn, emn, with_deals
from tests.support.sweeps import sweep

pytestmark = in_browser


async def choose_file(visitor, data):
    file = {"name": "game.egn", "mimeType": "application/json", "buffer": data}
    await visitor.page.get_by_label("Choose a file").set_input_files(file)


async def open_file(visit, server, data, steps=0, **options):
    reader = await visit(f"{server.url}/review", **options)
    await choose_file(reader, data)
    await reader.sees("Ann: pass")
    for _ in range(steps):
        await reader.page.keyboard.press("ArrowRight")
    return reader


async def test_a_desktop_has_the_moves_their_flags_and_a_chart_to_click(visit, server, axe_source):
    file = with_deals(3, hands=HANDS)
    reader = await open_file(visit, server, file, viewport=DESKTOP)
    page, moves = reader.page, reader.page.get_by_role("navigation", name="Moves")
    await expect(moves.get_by_role("heading", level=2)).to_have_count(3)
    await expect(moves.get_by_role("listitem")).to_have_count(8 + 20)
    await moves.get_by_role("button", name="Bo ace of spades").click()
    await reader.sees("Bo: play the ace of spades")
    await page.keyboard.press("ArrowRight")
    await expect(moves.locator("[aria-current=true]")).to_have_text("Cy 10")

    await reader.press("Ask the coach")
    await page.locator(".chance-chart [data-deal='3'] rect").click(timeout=COACHING)
    await expect(page.get_by_label("Deal", exact=True)).to_have_value("2")
    await moves.get_by_role("button", name="Di ace of hearts flagged").click()
    await reader.sees(re.compile(r"Costs \d\.\d\d points\. Better to"))
    for part in await page.locator(".choices, .chance-chart, .hand").all():
        await expect(part).to_be_in_viewport(ratio=1)
    await audit(reader, axe_source)

    await reader.press("Try: play the nine of clubs")
    await moves.get_by_role("button", name="Di nine of clubs").first.wait_for(timeout=COACHING)
    await expect(moves.locator("[data-unplayed]")).to_have_count(17)
    await moves.get_by_role("button", name="Bo ace of spades").click()
    await expect(moves.locator("[data-unplayed]")).to_have_count(0)


async def test_a_file_is_refused_with_its_cause_or_opens_with_comments(visit, server, axe_source):
    reader = await visit(f"{server.url}/review")
    await choose_file(reader, b" " * (2**20 + 1))
    await reader.sees("over 1 MB")
    await choose_file(reader, egn(["Td"]))
    await reader.sees("Deal 1, trick 1, seat 0 (Ann)")
    await audit(reader, axe_source)

    await choose_file(reader, egn() + b" " * 200_000)
    await reader.sees("Ann: pass")
    for _ in range(11):
        await reader.page.keyboard.press("ArrowRight")
    await reader.sees("<b>Why</b> trump that?")
    await reader.press("Try: play the nine of clubs")
    await reader.page.get_by_text("If experts play on").wait_for(timeout=COACHING)
    await reader.press("Back to the real deal")
    await reader.sees("Di: play the ace of hearts")


@pytest.mark.parametrize(
    ("width", "height"), sweep([(320, 568), (375, 553), (667, 375), (740, 304), (1280, 720)])
)
async def test_the_trick_can_be_read_on_any_screen(visit, server, width, height):
    viewport = {"width": width, "height": height}
    reader = await open_file(visit, server, egn(), steps=12, viewport=viewport)
    played = reader.page.locator(".played")
    await expect(played).to_have_count(4)
    await reader.settle()
    boxes = [await card.bounding_box() for card in await played.all()]
    assert min(box["height"] for box in boxes) >= 60
    await expect(reader.button("Game summary")).to_have_text("Summary")
    for part in await reader.page.locator(".scoreboard, .contract, .seat, .review-controls").all():
        await expect(part).to_be_in_viewport(ratio=0.95)


@pytest.mark.long
async def test_an_opened_file_outlasts_a_reload_and_a_lost_connection(visit, server):
    wire = Wire()
    file = egn(deal={"alternativeLines": [alternative("9c")]})
    reader = await open_file(visit, server, file, steps=11, prepare=wire.attach)
    await reader.press("See the alternative")
    await expect(reader.page).to_have_url(re.compile("step=12&alternative=1$"))
    await reader.page.reload()
    await reader.sees("Di: play the nine of clubs")

    wire.rewrite = lambda message: []  # The next socket opens, and gets no welcome.
    await wire.cut()
    await reader.sees("Reconnecting…")
    wire.rewrite = lambda message: [message]
    await wire.cut()
    await expect(reader.page.get_by_text("Reconnecting…")).to_have_count(0)

    await reader.press("Leave the review")
    await reader.page.reload()
    await reader.sees("Choose a file")


async def test_a_match_offers_its_games(visit, server, axe_source):
    reader = await visit(f"{server.url}/review")
    await choose_file(reader, emn(egn(["Td"]), egn(TRICKS[:1])))
    await reader.press("Game 1: Ann and Cy against Bo and Di")
    await reader.sees("Game 1: Deal 1, trick 1")
    await reader.press("Back to the match")
    await reader.sees("Finals")
    await audit(reader, axe_source)
    await reader.press("Game 2: Bo and Di against Cy and Ann")
    await reader.sees("Bo: pass")


async def test_the_reviews_code_is_fetched_only_when_needed_and_can_be_tried_again(visit, server):
    async def break_it(page):
        await page.route("**/assets/screens-*.js", lambda route: route.abort(), times=1)

    reader = await visit(server.url, prepare=break_it)
    await reader.follow("Learn", "Review a game file")
    await reader.press("Try again")
    await reader.sees("Choose a file")
