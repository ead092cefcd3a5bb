"""The browser's own check of each shuffle."""

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.scenes import hand_over
from tests.browser.visitor import in_browser, step_outside
from tests.browser.wire import Wire

pytestmark = in_browser


async def contributed(visit, server, clients, wire):
    """In the lobby of a one-deal game, with the browser's contribution acknowledged."""
    [host] = await clients.at_table(server, players=1, rules={"deals": 1})
    ann = await hand_over(visit, server, host, prepare=wire.attach)
    offer = await wire.next_sent("contribute")
    await wire.answered(offer)
    return host, ann, offer


async def mark_after_the_game(ann):
    await ann.rush()
    await ann.press("Score sheet")
    return ann.dialog.locator("[data-finding]")


@pytest.mark.parametrize("part", ["secret", "contributions"])
async def test_a_tampered_deal_shows_as_failed(visit, server, clients, part):
    def falsify(message):
        if revealed := message.get("changes", {}).get("revealed"):
            revealed[part] = revealed[part][::-1]
        return [message]

    wire = Wire()
    wire.rewrite = falsify
    _, ann, _ = await contributed(visit, server, clients, wire)
    await ann.press("Start game")

    await expect(await mark_after_the_game(ann)).to_have_text("✗ Check failed")
    await ann.page.get_by_text("Is the deck fair? 0 of 1 verified").click()
    await ann.sees({"secret": "not the one", "contributions": "did not use it"}[part])


async def test_a_contribution_from_ones_other_device_is_no_failure(visit, server, clients):
    host, ann, offer = await contributed(visit, server, clients, Wire())
    address, room = ann.page.url, ann.room
    await step_outside(ann.page, address)

    async with connect(server.ws_url, token=host.token) as tablet:
        await tablet.join(room)
        await tablet.request("contribute", commitment=offer["commitment"], contribution="ab" * 32)
        await tablet.start()
    await ann.page.goto(address)

    await expect(await mark_after_the_game(ann)).to_have_text("Not checked")
