"""The page plays a whole game in the engines that are not Chromium."""

import asyncio

import pytest

from euchre_protocol.client import connect
from tests.browser.engines.firefox import firefox
from tests.browser.engines.webkit import webkit

pytestmark = pytest.mark.long

NOTE_ERRORS = """() => {
  window.errors = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) => {
      errors.push(`${kind}: ${event.message ?? event.reason ?? event.violatedDirective}`);
    });
  }
}"""
NEXT_STEP = """() => document.documentElement.dataset.status === "finished"
  ? "finished"
  : document.querySelector("[data-action]")?.dataset.action"""
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent)"
HAND = """() => [...document.querySelectorAll('[aria-label="Your hand"] [data-card]')]
  .map((slot) => slot.dataset.card)"""


@pytest.mark.parametrize("engine", [firefox, webkit])
async def test_a_whole_game_by_mouse_with_a_reload(engine, server):
    with engine() as tab:
        tab.open(server.url)
        tab.run(NOTE_ERRORS)
        tab.click('[aria-label="Change solo settings"]')
        tab.click("button", "Quick")
        tab.click('dialog[open] [aria-label="Close"]')
        tab.click("button", "Play now")

        first = tab.until(NEXT_STEP), tab.run(HAND)
        assert len(first[1]) >= 5
        assert tab.run("() => errors") == []
        link = tab.run("() => location.href")
        tab.open(link)
        tab.run(NOTE_ERRORS)
        assert (tab.until(NEXT_STEP), tab.run(HAND)) == first

        async with connect(server.ws_url) as witness:
            await witness.join(link.rpartition("/r/")[2])
            while (action := await asyncio.to_thread(tab.until, NEXT_STEP)) != "finished":
                await asyncio.to_thread(tab.click, f'[data-action="{action}"]')
            score = (await witness.until(lambda view: view["status"] == "finished"))["score"]

        assert max(score) >= 5
        assert tab.run(TEXTS, ".points") == list(map(str, score))
        assert tab.run("() => errors") == []
        tab.click("button", "Rematch")
        tab.until("() => document.documentElement.dataset.status === 'playing'")
