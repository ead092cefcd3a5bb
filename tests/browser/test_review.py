"""Looking back: replays, the coach, files, and the score sheet."""

import re

from playwright.async_api import expect

from euchre_server.review.egn import read_egn
from tests.browser.axe import audit
from tests.browser.chromium import LAN_NAME
from tests.browser.visitor import in_browser
from tests.review.games import egn

pytestmark = in_browser

COACHING = 180_000  # Milliseconds. The first analysis after an install compiles the search.


async def finish_a_game(visit, server, clients, deals):
    """On plain http, going alone whenever it can: a sure way to make mistakes."""
    (ann,) = await clients.at_table(server, players=1, rules={"deals": deals})
    url = f"http://{LAN_NAME}:{server.port}/r/{ann.room}"
    visitor = await visit(url, client=ann)
    await visitor.press("Start game")
    await visitor.rush(-1)  # The last bid on offer is always a loner.
    return visitor


async def choose_file(visitor, data):
    file = {"name": "game.egn", "mimeType": "application/json", "buffer": data}
    await visitor.page.get_by_label("Choose a file").set_input_files(file)


async def test_from_game_over_to_a_flagged_move(visit, server, clients, axe_source):
    ann = await finish_a_game(visit, server, clients, 4)
    page = ann.page
    await page.get_by_role("link", name="Review the game").click()
    await ann.press("Game summary", "Ask the coach")
    mistake = page.locator(".costliest button").first
    await mistake.wait_for(timeout=COACHING)
    await ann.sees("Chance of winning for You and June")
    await audit(ann, axe_source)
    async with page.expect_download() as saving:
        await ann.press("Download the game")
    assert len(read_egn((await (await saving.value).path()).read_bytes()).deals) == 4

    await mistake.click()
    await ann.sees(re.compile(r"Costs \d\.\d\d points\. Better to"))
    await ann.sees("Hindsight")
    await audit(ann, axe_source)

    await page.get_by_role("button", name="Leave the review").click()
    await ann.sees("Calls made")
    await expect(page.locator(".recent-game")).to_have_count(1)
    await audit(ann, axe_source)

    friend = await visit(server.url + await page.locator(".recent-game").get_attribute("href"))
    await expect(friend.page.locator(".review-table [data-card]")).to_have_count(20)
    await friend.page.keyboard.press("ArrowRight")
    await expect(friend.page).to_have_url(re.compile("#deal=1&step=2$"))
    said = await friend.page.locator(".commentary").inner_text()
    await friend.page.reload()
    await expect(friend.page.locator(".commentary")).to_have_text(said, use_inner_text=True)


async def test_the_score_sheet_verifies_each_deal_and_opens_it(visit, server, clients, axe_source):
    ann = await finish_a_game(visit, server, clients, 2)
    assert not await ann.page.evaluate("isSecureContext")
    await ann.page.get_by_role("button", name="Score sheet").last.click()
    await expect(ann.page.locator("dialog [data-finding=verified]").first).to_be_visible()
    await expect(ann.page.locator("[data-finding=failed]")).to_have_count(0)
    await ann.page.get_by_role("button", name=re.compile("(Replay|Review).* 2")).click()
    await expect(ann.page.get_by_label("Deal", exact=True)).to_have_value("1")
    await audit(ann, axe_source)
    await ann.page.get_by_role("button", name="Leave the review").click()
    await ann.sees("Review the game")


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
