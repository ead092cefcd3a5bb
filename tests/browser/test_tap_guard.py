"""No tap lands on a control that has only just appeared under it."""

import pytest
from playwright.async_api import expect

from tests.browser.scenes import dealt, hand_over, latest_bid, moves
from tests.browser.visitor import TOUCH, in_browser

pytestmark = in_browser

MOUSE = {"has_touch": False}  # Any device gets a profile of its own, so no other test is frozen.


async def freeze_animations(visitor):
    """What appears from now on stays new until `settle`, however slowly the test runs."""
    await visitor.settle()
    devtools = await visitor.page.context.new_cdp_session(visitor.page)
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})


async def point_in(control, across=0.5):
    box = await control.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


@pytest.mark.parametrize("device", [TOUCH, MOUSE], ids=["finger", "mouse"])
async def test_a_double_tap_on_swap_does_not_order_up(visit, server, clients, device):
    players = await clients.at_table(server, rules={"farmers_hand": "swap"})
    await dealt(players, lambda view: sum(move.startswith("swap") for move in view["legal"]) > 1)
    cards = players[0].view["legal"][-1].split()[1:]
    ann = await hand_over(visit, server, players[0], device=device)
    tap = ann.page.touchscreen.tap if device is TOUCH else ann.page.mouse.click
    await ann.press("Go under: swap three low cards")
    for card in cards:
        await ann.page.locator(f'[data-card="{card}"]').click()
    await freeze_animations(ann)
    point = await point_in(ann.button("Swap these three"), across=0.15)

    await tap(*point)
    await expect(ann.action("order")).to_be_visible()
    order = await ann.action("order").bounding_box()
    assert 0 < point[0] - order["x"] < order["width"]
    assert 0 < point[1] - order["y"] < order["height"]
    await tap(*point)

    await ann.settle()
    await ann.action("pass").click()
    await latest_bid(players[1], 0, "pass")


async def test_a_tap_meant_for_rematch_makes_no_bid(visit, server, clients):
    players = await clients.at_table(server, rules={"deals": 1})
    await dealt(players)
    await moves(players, "order", "discard", *["play"] * 20)
    ann, bo = await hand_over(visit, server, players[0], device=TOUCH), players[1]
    await freeze_animations(ann)

    await bo.request("rematch")
    while bo.view["to_act"] != 0:
        await moves(players[1:], "pass")
    await ann.page.touchscreen.tap(*await point_in(ann.action("order")))

    await ann.settle()
    await ann.action("pass").tap()
    await latest_bid(bo, 0, "pass")


async def test_a_double_tap_neither_closes_a_dialog_nor_goes_through_it(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    ann = await hand_over(visit, server, players[0], device=TOUCH)
    await freeze_animations(ann)
    tap = ann.page.touchscreen.tap
    menu, order = await point_in(ann.button("Menu")), await point_in(ann.action("order"))

    await tap(*menu)
    await expect(ann.dialog).to_be_visible()
    await tap(*menu)
    await ann.settle()
    await ann.button("Close").tap()
    await expect(ann.dialog).to_have_count(0)
    await tap(*order)

    await ann.settle()
    await ann.action("pass").tap()
    await latest_bid(players[1], 0, "pass")
