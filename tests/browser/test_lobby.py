"""The lobby is a table that people arrive at, with a call beside it."""

from playwright.async_api import expect

from tests.browser.scenes import hand_over
from tests.browser.visitor import TINY_PHONE, in_browser, link

pytestmark = in_browser

LAPTOP = {"width": 1366, "height": 800}
BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


def overlap(a, b):
    across = a["left"] < b["right"] and b["left"] < a["right"]
    return across and a["top"] < b["bottom"] and b["top"] < a["bottom"]


async def test_every_seat_and_start_are_in_view_for_each_size_of_table(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    await ann.request("make_host", member=bo.member)
    await bo.request("rename", name="W" * 24)
    host = await hand_over(visit, server, bo)  # The page still asks for a name, above the table.
    seats = host.page.get_by_role("region", name="Seats").get_by_role("group")
    for players in (2, 3, 6, 4):
        await host.toggle_rules()
        await host.press(str(players))
        await expect(seats).to_have_count(players)
        await host.toggle_rules()
        for size in (TINY_PHONE, LAPTOP):
            await host.page.set_viewport_size(size)
            await host.page.evaluate("scrollTo(0, 0)")
            boxes = await seats.evaluate_all(BOXES)
            bar = await host.page.locator(".start-bar").bounding_box()
            assert max(box["bottom"] for box in boxes) <= bar["y"], (players, size)
            assert not any(overlap(a, b) for at, a in enumerate(boxes) for b in boxes[:at])
        for name in ("Copy link", "Start game"):
            await expect(host.button(name)).to_be_in_viewport(ratio=1)
    south, west, north, east = boxes
    assert (south["x"], west["y"] + west["height"] / 2) == (
        north["x"],
        east["y"] + east["height"] / 2,
    )

    await host.press("Options for Ann", "Remove…")
    await ann.request("stand")
    await expect(host.dialog).to_have_count(0)

    await host.page.goto(link(server, ann) + "?screen")
    await expect(seats).to_have_count(4)
    await expect(host.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    await expect(host.page.get_by_role("button")).to_have_count(0)


async def test_a_lone_host_can_invite_without_scrolling(visit, server):
    host = await visit(server.url, viewport=TINY_PHONE)
    await host.press("Play with friends")
    await expect(host.button("Invite friends")).to_be_in_viewport(ratio=1)
    await host.press("Invite friends")
    await expect(host.dialog.get_by_role("button", name="Copy link")).to_be_in_viewport(ratio=1)


async def test_a_newcomer_is_seated_in_one_step_before_or_during_a_game(visit, server, clients):
    [ann] = await clients.at_table(server, players=1)

    async def gives_name(name):
        visitor = await visit(link(server, ann))
        await visitor.page.get_by_label("What should we call you?").fill(name)
        await visitor.page.keyboard.press("Enter")
        return visitor

    def is_coming(name, seat):
        return ann.until(lambda view: (view["seats"][seat]["incoming"] or {}).get("name") == name)

    await gives_name("Bo")
    await ann.until(lambda view: view["seats"][1]["name"] == "Bo")
    await ann.start()
    await gives_name("Cy")
    await is_coming("Cy", 2)

    shy = await visit(link(server, ann))
    await shy.press("Just watch")
    await expect(shy.dialog).to_have_count(0)
    await (await visit(link(server, ann), name="Di")).press("Take a seat")
    await is_coming("Di", 3)


async def test_someone_who_may_be_coming_back_is_asked_that_first(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    await ann.start()
    await bo.close()
    await ann.until(lambda view: view["missing"])
    stranger = await visit(link(server, ann))
    await stranger.press("No, I am new", "Take a seat")
    await expect(stranger.dialog.get_by_label("What should we call you?")).to_be_visible()


async def test_the_call_is_for_those_seated_in_the_lobby_and_in_play(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    host = await hand_over(visit, server, ann)
    await host.page.get_by_text("Add a link to talk").click()
    box = host.page.get_by_label("address")
    await box.fill("https://zoom.us@evil.example")
    await box.press("Enter")
    await host.sees("Only https links can be pinned")
    await box.fill(" We are on meet.example.com/family. ")
    await box.press("Enter")

    guest = await visit(link(server, bo), name="Cy", viewport=TINY_PHONE)
    call = guest.page.get_by_role("link", name="Join the call meet.example.com")
    await guest.sees("There is a seat for you")
    await expect(call).to_have_count(0)
    await guest.press("Sit down")
    await expect(call).to_have_attribute("href", "https://meet.example.com/family")
    await expect(call).to_have_attribute("rel", "noopener noreferrer")

    await host.press("Start game")
    await guest.reaches("playing")
    await expect(call).to_be_in_viewport(ratio=1)
    await host.press("Menu", "Settings", "Remove the call")
    await expect(call).to_have_count(0)


async def test_a_lobby_with_typing_off_has_its_reactions(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2, chat=False)
    host, guest = await hand_over(visit, server, ann), await hand_over(visit, server, bo)
    await guest.page.get_by_role("button", name="Thanks").click()
    await expect(host.page.locator(".toasts")).to_contain_text("Bo: \N{PERSON WITH FOLDED HANDS}")
