"""Looking back at a game played here: its replay, the coach, and the score sheet."""

import re

import pytest
from playwright.async_api import expect

from euchre_server.review.egn import read_egn
from tests.browser.axe import audit
from tests.browser.chromium import LAN_NAME
from tests.browser.reviewing import COACHING, finish_a_game
from tests.browser.scenes import dealt, hand_over
from tests.browser.visitor import in_browser
from tests.browser.wire import Wire
from tests.support.playing import play_moves
from tests.support.sweeps import sweep

pytestmark = in_browser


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
    saved = await saving.value
    assert len(read_egn((await saved.path()).read_bytes()).deals) == 4
    name = r"euchre-\d{4}-\d\d-\d\d-\d{4}-\w+-June-v-\w+-\w+-\d+-\d+\.egn"
    assert re.fullmatch(name, saved.suggested_filename)
    flagged = re.findall(r"(\d+) of \d+ choices flagged", await ann.dialog.last.inner_text())
    await expect(page.locator(".costliest button")).to_have_count(sum(map(int, flagged)))

    await mistake.click()
    await ann.sees(re.compile(r"Costs \d\.\d\d points\. Better to"))
    await ann.sees("Hindsight")
    await audit(ann, axe_source)
    flag = await page.locator(".flagged").inner_text()
    await ann.press("Share this moment")
    link = await page.get_by_label("Link", exact=True).input_value()
    await (await visit(link.replace(LAN_NAME, "127.0.0.1"))).sees(flag)

    await ann.press("Close", "Back to the table")
    await page.get_by_role("link", name="Home").click()
    await ann.follow("Learn")
    await ann.sees("Calls made")
    await expect(page.locator(".recent-game")).to_have_count(1)
    await audit(ann, axe_source)

    came_from = page.url
    await page.locator(".recent-game").click()
    await ann.press("Step forward", "Game summary", "Close", "Leave the review")
    await expect(page).to_have_url(came_from)

    friend = await visit(server.url + await page.locator(".recent-game").get_attribute("href"))
    await expect(friend.page.locator(".review-table [data-card]")).to_have_count(20)
    await friend.page.keyboard.press("ArrowRight")
    await expect(friend.page).to_have_url(re.compile("#deal=1&step=2$"))
    said = await friend.page.locator(".commentary").inner_text()
    await friend.page.reload()
    await expect(friend.page.locator(".commentary")).to_have_text(said, use_inner_text=True)
    await friend.press("Leave the review")
    await friend.sees("Play now")


async def test_hindsight_is_left_out_of_a_game_that_has_none(visit, server, clients):
    ann = await finish_a_game(visit, server, clients, 1, players=2)
    await ann.follow("Review the game")
    await ann.press("Coach")
    await ann.page.locator(".choices").wait_for(timeout=COACHING)
    await expect(ann.page.get_by_role("columnheader")).to_have_count(2)
    await expect(ann.page.get_by_text("Hindsight")).to_have_count(0)


async def test_the_score_sheet_verifies_each_deal_and_opens_it(visit, server, clients, axe_source):
    ann = await finish_a_game(visit, server, clients, 2)
    assert not await ann.page.evaluate("isSecureContext")
    await ann.page.get_by_role("button", name="Score sheet").last.click()
    await expect(ann.page.locator("dialog [data-finding=verified]").first).to_be_visible()
    await expect(ann.page.locator("[data-finding=failed]")).to_have_count(0)
    await ann.page.get_by_role("button", name=re.compile("(Replay|Review).* 2")).click()
    await expect(ann.page.get_by_label("Deal", exact=True)).to_have_value("1")
    await audit(ann, axe_source)
    await ann.press("Back to the table")
    await expect(ann.dialog).to_have_count(0)
    await ann.sees("Review the game")


async def finished_among_four(clients, server):
    players = await clients.at_table(server, rules={"deals": 1})
    await players[0].start()
    while players[0].view["status"] == "playing":
        await play_moves(players, 1)
    return players


@pytest.mark.parametrize("way_back", sweep(["button", "browser"]))
async def test_a_reviewer_stays_at_the_table_and_sees_a_rematch(visit, server, clients, way_back):
    host, bo, *_ = players = await finished_among_four(clients, server)
    ann = await hand_over(visit, server, players[3])
    page, table = ann.page, ann.page.url
    await ann.settle()
    await page.get_by_role("link", name="Review the game").click()
    await expect(page.locator(".review-table [data-card]")).to_have_count(20)
    # With its moment: a reload while the address is being replaced can lose the entry's state.
    await expect(page).to_have_url(re.compile(f"/g/{host.view['replay']}#"))
    await page.reload()
    await expect(page.locator(".review-table .seat[data-side=south]")).to_contain_text("You")

    await host.request("rematch")
    await ann.sees("A new game has begun.")
    await bo.until(lambda view: view["status"] == "playing")
    assert not bo.view["seats"][3]["away"]
    news = await page.locator(".review-news").bounding_box()
    felt = await page.locator(".review-table").bounding_box()
    assert news["y"] >= felt["y"] + felt["height"]  # So it covers neither score nor cards.

    await (ann.press("Back to the game") if way_back == "button" else page.go_back())
    await expect(page).to_have_url(table)
    await expect(ann.dialog).to_have_count(0)
    await expect(ann.hand).to_have_count(5)


async def test_back_closes_a_deal_opened_from_the_score_sheet_in_mid_game(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    while not players[0].view["sheet"]:
        await play_moves(players, 1)
    ann = await hand_over(visit, server, players[0])
    await ann.press("Scores", "Replay deal 1")
    await expect(ann.page.locator(".review-table [data-card]")).to_have_count(20)
    await expect(ann.page.get_by_text("A new game has begun")).to_have_count(0)
    await ann.page.go_back()
    await expect(ann.dialog).to_have_count(0)
    await ann.reaches("playing")


@pytest.mark.long
async def test_a_shared_link_has_the_public_address_and_leads_into_a_tried_line(
    visit, server, clients
):
    def public(message):
        welcomes = message["type"] == "welcome"
        return [message | {"public_url": "https://cards.example"} if welcomes else message]

    host, *_ = await finished_among_four(clients, server)
    wire = Wire()
    wire.rewrite = public
    ann = await visit(f"{server.url}/g/{host.view['replay']}", prepare=wire.attach)
    await ann.page.get_by_role("button", name="Try: ").first.click()
    await ann.page.get_by_text("If experts play on").wait_for(timeout=COACHING)
    await ann.press("Step forward", "Step forward")
    said = await ann.page.locator(".commentary").inner_text()
    await ann.press("Share this moment")
    await expect(ann.button("Copy link")).to_be_visible()
    link = await ann.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"https://cards.example/g/{host.view['replay']}#deal=1&step=4")

    friend = await visit(link.replace("https://cards.example", server.url))
    await expect(friend.page.locator(".commentary")).to_have_text(said, use_inner_text=True)
    wrong = await visit(f"{server.url}/g/{host.view['replay']}#deal=1&step=2&from=1&try=redeal")
    await expect(wrong.page).to_have_url(re.compile("#deal=1&step=1$"))


async def test_a_game_that_no_file_can_hold_is_not_offered_as_one(visit, server, clients):
    ann = await finish_a_game(visit, server, clients, 1, deck=32, hand_size=7)
    await ann.page.get_by_role("link", name="Review the game").click()
    await ann.button("Game summary").click()
    await ann.sees("no way to record seven-card hands")
    await expect(ann.button("Download the game")).to_have_count(0)
