"""What a release's own page left in a browser is still read."""

import pytest
from playwright.async_api import expect

from tests.browser.visitor import in_browser
from tests.compatibility.releases import SINCE_2_0, read, serving

pytestmark = [in_browser, pytest.mark.parametrize("release", SINCE_2_0)]


async def test_its_storage_keeps_the_language_the_lists_and_the_place_in_the_lesson(
    release, visit, server
):
    storage = read(release, "browser.json")["storage"]
    players = read(release, "sqlite.json")["players"]

    async def offline(page):
        """The lists must come from the storage, and not from the server."""
        await page.route_web_socket("**/ws", lambda socket: None)

    lea = await visit(server.url, remembered=storage, prepare=offline)
    await expect(lea.page.locator("html")).to_have_attribute("lang", "fr")
    for path in (f"/l/{players['league']}", f"/c/{players['challenge']}", f"/r/{players['table']}"):
        await expect(lea.page.locator(f'a[href="{path}"]')).to_be_visible()

    lea = await visit(f"{server.url}/learn", remembered=storage | {"language": '"en"'})
    await lea.sees("Step 2 of")


async def test_its_cookie_alone_brings_the_player_back(release, visit):
    cookie = read(release, "browser.json")["cookie"]
    with serving(release, "sqlite") as server:

        async def with_cookie(page):
            path = cookie["path"].rstrip("0123456789") + str(server.port)
            await page.context.add_cookies([cookie | {"path": path, "expires": -1}])

        lea = await visit(server.url, prepare=with_cookie)
        await lea.sees("Thursdays")
