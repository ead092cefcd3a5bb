"""The table at every size: nothing that matters is hidden or out of reach."""

import pytest

from tests.browser.scenes import dealt, hand_over, moves
from tests.browser.visitor import SMALL_PHONE, in_browser

pytestmark = in_browser

SCREENS = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]
UNREACHABLE = """() => [...document.querySelectorAll("[data-action], .tool")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((control) => control.dataset.action ?? control.textContent)"""
SCROLLS = """() => document.documentElement.scrollHeight > innerHeight
  || document.documentElement.scrollWidth > innerWidth"""
COVERED = """([cover, parts]) => {
  const over = document.querySelector(cover).getBoundingClientRect();
  return [...document.querySelectorAll(parts)]
    .filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    })
    .map((part) => part.className);
}"""


@pytest.mark.parametrize("before", [["pass"] * 4, ["pass"] * 3 + ["order"]], ids=["bids", "cards"])
async def test_the_fullest_table_fits_every_screen(visit, server, clients, before):
    rules = {"deck": 32, "hand_size": 7, "no_trump": True, "partners_best": True}
    players = await clients.at_table(server, rules=rules)
    for player in players:
        await player.request("rename", name=f"Wilhelmina Wolfeschlege{player.member}")
    await dealt(players)
    await moves(players, *before)
    mover = next(player for player in players if player.view["legal"])
    visitor = await hand_over(visit, server, mover)
    assert sorted(await visitor.offered()) == sorted(mover.view["legal"])

    for width, height in SCREENS:
        await visitor.page.set_viewport_size({"width": width, "height": height})
        await visitor.actions.first.click(trial=True)
        assert await visitor.page.evaluate(UNREACHABLE) == [], (width, height)
        assert not await visitor.page.evaluate(SCROLLS), (width, height)


@pytest.mark.parametrize(
    "before", [[], ["order", "discard", "play", "play", "play"]], ids=["bid", "card"]
)
async def test_a_hint_leaves_the_middle_of_the_table_in_view(visit, server, clients, before):
    players = await clients.at_table(server)
    await dealt(players)
    await moves(players, *before)
    visitor = await hand_over(visit, server, next(each for each in players if each.view["legal"]))
    await visitor.press("Hint")
    await visitor.page.locator(".remark").wait_for()
    middle = ".played .card, .kitty, .felt .dealer, .bid"

    for width, height in SCREENS:
        if height > width:
            await visitor.page.set_viewport_size({"width": width, "height": height})
            assert await visitor.page.evaluate(COVERED, [".remark", middle]) == [], (width, height)
            assert await visitor.page.evaluate(UNREACHABLE) == [], (width, height)


async def test_the_offer_to_go_under_leaves_the_dealer_in_view(visit, server, clients):
    players = await clients.at_table(server, rules={"farmers_hand": "swap"})
    await dealt(players, lambda view: view["legal"][-1].startswith("swap"))
    ann = await hand_over(visit, server, players[0], viewport=SMALL_PHONE)
    await ann.sees("Go under")
    assert await ann.page.evaluate(COVERED, [".decision-stack", ".felt .dealer"]) == []
