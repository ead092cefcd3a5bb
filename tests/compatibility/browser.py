"""Uses the page in Chromium, and notes what that leaves in its storage and its cookies."""

import json

from tests.browser.chromium import chromium
from tests.browser.test_identity import cookies_of
from tests.browser.visitor import Visitor, new_page


async def use_page(url, players):
    """Lea skips a step of the lesson, looks at her tables and leagues, and picks French."""
    token = players["tokens"]["Lea"]
    async with chromium() as browser:
        page = await new_page(browser)
        known = {"token": json.dumps(token)}
        lea = await Visitor.arrive(page, f"{url}/learn", name="Lea", remembered=known)
        await lea.actions.first.wait_for()
        await lea.press("Skip")
        await lea.sees("Step 2 of")
        await page.goto(url)
        await lea.sees("Thursdays")
        await page.locator(".language-picker select").select_option(label="Français")
        await cookies_of(lea, token)
        state = await page.context.storage_state()
    [origin], [cookie] = state["origins"], state["cookies"]
    storage = {
        item["name"].removeprefix("euchre."): item["value"] for item in origin["localStorage"]
    }
    return {"storage": storage, "cookie": cookie}
