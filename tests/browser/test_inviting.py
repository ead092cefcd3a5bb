"""Getting people to the table, and keeping it to the people who were asked."""

from playwright.async_api import expect

from tests.browser.scenes import hand_over
from tests.browser.visitor import in_browser, link

pytestmark = in_browser


async def test_inviting_by_link_share_sheet_and_qr_code(visit, server):
    async def with_share_sheet(page):
        await page.add_init_script("navigator.share = async ({ url }) => window.shared = url")

    clipboard = ["clipboard-read", "clipboard-write"]
    host = await visit(server.url, device={"permissions": clipboard}, prepare=with_share_sheet)
    await host.press("Play with friends", "Copy link", "Share", "QR code")

    assert await host.page.evaluate("navigator.clipboard.readText()") == host.page.url
    assert await host.page.evaluate("window.shared") == host.page.url
    await expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    await host.sees("This link only works on this computer")


async def test_links_point_at_the_public_address(visit, slow_server):
    host = await visit(slow_server.url)
    await host.press("Play with friends")
    invitation = await host.page.get_by_label("Link", exact=True).input_value()
    assert invitation == f"https://cards.example/r/{host.room}"
    await expect(host.page.get_by_text("only works on this computer")).to_have_count(0)


async def test_a_link_unfurls_with_a_title_and_a_picture(visit, server, clients):
    [host] = await clients.at_table(server, players=1)
    preview = await visit(link(server, host), device={"java_script_enabled": False})

    async def tag(name):
        return await preview.page.locator(f'[property="og:{name}"]').get_attribute("content")

    assert "Euchre" in await tag("title")
    picture = await preview.page.request.get(await tag("image"))
    assert picture.headers["content-type"] == "image/jpeg"


async def test_the_join_box_takes_a_pasted_link_or_a_spaced_code(visit, server, clients):
    [host] = await clients.at_table(server, players=1)
    guest = await visit(server.url)
    box = guest.page.get_by_label("Have a code or a link?")
    for typed in (f"Come and play! {link(server, host)} ", f" {' '.join(host.room.lower())}"):
        await box.fill(typed)
        await guest.press("Join")
        await guest.sees("Ann\N{RIGHT SINGLE QUOTATION MARK}s table")
        await guest.page.go_back()
    await box.fill("hello")
    await guest.press("Join")
    await guest.sees("A code has eight")


async def test_an_unknown_room_says_so(visit, server):
    for path in ("/r/CCCCCCCC", "/r/nonsense"):
        await (await visit(server.url + path)).sees("There is no table here")


async def test_the_host_closes_the_room_to_newcomers_or_spectators(visit, server, clients):
    players = await clients.at_table(server)
    host = await hand_over(visit, server, players[0])
    await host.press("Settings")
    await host.flip("Let newcomers in")
    stranger = await visit(link(server, players[1]))
    await stranger.sees("This table is closed")

    await host.flip("Let newcomers in")
    await host.press("Close", "Start game")
    await stranger.press("Try again")
    await stranger.reaches("playing")

    await host.press("Menu", "Settings")
    await host.flip("Allow spectators")
    await expect(stranger.page.get_by_role("heading")).to_contain_text("closed")
