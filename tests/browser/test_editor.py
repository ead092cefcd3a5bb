"""The hand editor: tapping in a deal, the coach's answer, and the link."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.chromium import LAN_NAME
from tests.browser.reviewing import COACHING
from tests.browser.visitor import TINY_PHONE, TOUCH, in_browser

pytestmark = in_browser

DEAL = "/hand#cards=Jh.Ah.9c.Ts.Ks&up=9h&dealer=right"
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def tile(visitor, card):
    return visitor.page.locator(f'[data-tile="{card}"]')


def offer(visitor, action):
    return visitor.page.locator(f'[data-offer="{action}"]')


async def is_asked(visitor, question):
    await expect(visitor.page.locator("#question")).to_have_text(question)


async def values(visitor):
    rows = visitor.page.get_by_role("list", name="Every choice").get_by_role("listitem")
    await rows.first.wait_for(timeout=COACHING)
    return await rows.all_inner_texts()


async def test_a_deal_is_tapped_in_on_a_phone_and_its_link_gives_the_same_answer(
    visit, server, axe_source
):
    ann = await visit(f"http://{LAN_NAME}:{server.port}/", viewport=TINY_PHONE, device=TOUCH)
    await ann.follow("Learn")
    await ann.page.get_by_role("link", name="Settle an argument").tap()
    await is_asked(ann, "Tap the 5 cards you were dealt")
    for card in ("Jh", "Jd", "Ah", "Kh", "As", "9h"):
        await tile(ann, card).tap()
    await audit(ann, axe_source)
    await ann.button("Partner").tap()
    await is_asked(ann, "What did Right say?")
    await offer(ann, "pass").tap()
    best, *others = await values(ann)
    assert best.startswith("Order it up alone")
    assert [bool(re.search(r"±\d\.\d\d\s+\w.+\.$", row)) for row in others] == [True, True]

    await offer(ann, "pass").tap()
    await is_asked(ann, "What did Left say?")
    await ann.press("You Pass")
    await ann.sees("You did this")
    said = await values(ann)
    assert not await ann.page.evaluate(TOO_WIDE)
    await audit(ann, axe_source)

    await ann.press("Share")
    link = await ann.page.get_by_label("Link", exact=True).input_value()
    friend = await visit(link.replace(LAN_NAME, "127.0.0.1"))
    assert await values(friend) == said


async def test_a_hand_is_set_as_a_puzzle_whose_link_hides_the_answer(visit, server, axe_source):
    ann = await visit(f"{server.url}{DEAL}&moves=order.play-Jh&at=1")
    said = await values(ann)
    await ann.follow("Set it as a puzzle")
    await ann.press("Share")
    friend = await visit(await ann.page.get_by_label("Link", exact=True).input_value())
    await ann.press("Close", "Leave")
    await is_asked(ann, "What did you say?")

    await expect(friend.hand).to_have_count(5)
    await expect(friend.page.get_by_role("list", name="Every choice")).to_have_count(0)
    await friend.action("pass").click()
    answers = await values(friend)
    assert [row.replace("Your try\n", "") for row in answers] == [
        row.replace("You did this\n", "") for row in said
    ]
    await audit(friend, axe_source)
    await friend.follow("Open in the editor")
    await friend.sees("You did this")


async def test_only_cards_that_a_seat_could_hold_are_offered(visit, server, axe_source):
    bo = await visit(f"{server.url}{DEAL}&moves=order.play-Jh.play-9d.play-Th.play-9h")
    await is_asked(bo, "What did you lead?")
    await offer(bo, "play Ah").focus()
    await bo.page.keyboard.press("Enter")
    await is_asked(bo, "What did Left play?")
    await expect(bo.page.locator("#question")).to_be_focused()
    offered = bo.page.locator("[data-tile]:enabled")
    cards = await offered.evaluate_all("all => all.map(one => one.dataset.tile).join(' ')")
    assert cards == "As Qs Js 9s Ac Kc Qc Jc Tc Ad Kd Qd Td"
    await audit(bo, axe_source)
    await tile(bo, "Qd").click()
    await expect(bo.page).to_have_url(re.compile(r"play-Ah\.play-Qd$"))
    await bo.page.reload()
    await is_asked(bo, "What did Partner play?")
    await bo.press("Undo")
    await is_asked(bo, "What did Left play?")


async def test_the_score_the_rules_and_a_card_can_be_changed_afterwards(visit, server):
    cy = await visit(f"{server.url}{DEAL}&moves=pass.pass.pass.pass")
    await cy.page.get_by_role("button", name="Us 0, them 0").click()
    await cy.page.get_by_label("Them").select_option("9")
    await cy.page.get_by_role("button", name="British with the joker").click()
    await cy.press("Done")
    await cy.page.get_by_role("button", name="Change the deal").click()
    await tile(cy, "9c").click()
    await cy.sees("The 4 moves of this deal can be shown once it has a whole hand")
    await tile(cy, "B").click()
    await cy.press("Done")
    await cy.sees("Second round of bidding")
    await expect(cy.page).to_have_url(re.compile(r"cards=.*B.*score=0-9.*joker=true"))
    assert len(await values(cy)) == 7


async def test_a_bad_link_names_its_fault_and_leaves_a_way_on(visit, server):
    di = await visit(f"{server.url}{DEAL}&moves=order.play-Ks.play-Jh.play-As")
    await di.sees("Move 3 is not possible. The jack of hearts is in your hand.")
    await tile(di, "Qs").click()
    await is_asked(di, "What did Partner play?")
    await expect(di.page.get_by_text("not possible")).to_have_count(0)
    for ending, cause in [
        ("&up=Jh", "The jack of hearts is there twice."),
        ("&up=<b>", "'<b>' is not a card."),
        ("&score=12-3", "no deal begins at 12 to 3"),
        ("&hand_size=7", "Seven-card hands need the 32-card deck."),
        ("&dealer=rig", "Its dealer is “rig”"),
    ]:
        await di.page.goto(server.url + DEAL + ending)
        await di.sees(cause)
    await di.press("Start a new hand")
    await is_asked(di, "Tap the 5 cards you were dealt")


@pytest.mark.long
async def test_no_slip_of_the_finger_loses_the_moves(visit, server):
    moves = "&moves=order.play-Jh.play-9d.play-Th.play-Qh"
    ed = await visit(server.url + DEAL + moves)

    async def is_whole():
        await is_asked(ed, "What did you lead?")
        await expect(ed.page).to_have_url(re.compile(re.escape(moves) + "$"))

    await ed.page.get_by_role("button", name="Change the deal").click()
    await ed.press("Left")
    await ed.sees("is not possible")
    await ed.press("Right")
    for card in ("Jh", "Jd", "Jd", "Jh"):
        await tile(ed, card).click()
    await ed.press("Done")
    await is_whole()

    for card in ("Qh", "9d"):  # The first is played later in the trick.
        await ed.page.get_by_role("button", name=re.compile("^Left .* of ")).click()
        await is_asked(ed, "What did Left play?")
        await expect(ed.page.locator(".next-move")).to_have_attribute("aria-busy", "false")
        await tile(ed, card).click()
        await is_asked(ed, "What did Partner play?")
    await ed.press("Go to the end")
    await is_whole()

    await ed.press("Start a new hand", "Go back to the hand with 5 moves")
    await is_whole()

    await ed.page.get_by_role("button", name="Us 0, them 0").click()
    await ed.page.get_by_label("Them").select_option("9")
    await ed.press("Done")
    await expect(ed.page).to_have_url(re.compile("score=0-9"))
    await ed.page.get_by_role("link", name="Home").click()
    await ed.page.go_back()
    await ed.sees("Us 0, them 9")
