"""Who gets into a room, and who gets back in."""

import re

from playwright.async_api import expect

from tests.browser.axe import audit
from tests.browser.scenes import dealt, hand_over
from tests.browser.visitor import in_browser, link
from tests.browser.wire import Wire

pytestmark = in_browser


async def test_the_host_lets_a_screen_in_and_undoes_a_removal(visit, server, clients, axe_source):
    ann, bo = await clients.at_table(server, players=2)
    screen = await visit(link(server, ann) + "?screen")
    await screen.sees("Waiting for the game to start")
    await ann.request("configure", settings={"spectators": False, "newcomers": False})
    await screen.sees("Ask the host to let this screen in")
    code = re.search(r"\d{3}\s\d{3}", await screen.page.get_by_role("heading").inner_text())[0]
    host = await hand_over(visit, server, ann)
    await host.page.get_by_label("Let a player or a big screen in").fill(code)
    await host.press("Let in")
    await screen.sees("Ann")

    await bo.request("chat", text="Something rude")
    await host.press("Options for Bo", "Mute")
    await bo.request("leave")
    await host.sees("Others in the chat")
    await host.press("Options for Bo", "Remove…", "Remove")
    await expect(host.page.get_by_text("Others in the chat")).to_have_count(0)
    await audit(host, axe_source)
    returning = await visit(host.page.url, client=bo)
    await returning.sees("The host removed you")
    await host.press("Let back")
    await expect(host.button("Let back")).to_have_count(0)
    await returning.press("Try again")
    await returning.sees("There is a seat for you")


async def test_a_device_that_wakes_leaves_the_seat_and_the_name_alone(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    wire, room, token = Wire(), players[0].room, players[0].token
    phone = await hand_over(visit, server, players[0], name="Ann", prepare=wire.attach)
    await phone.has_a_move()
    wire.deaf = wire.mute = True
    tablet = await clients.join(server, room, token=token)
    await tablet.request("rename", name="Annie")

    await wire.cut()

    await phone.sees("This table is open somewhere else")
    await tablet.request("chat", text="Still here")
    await phone.press("Play here")
    await phone.has_a_move()
    assert players[1].view["seats"][0]["name"] == "Annie"


async def test_a_page_that_wakes_to_an_upgrade_leaves_the_seat_alone_too(visit, server, clients):
    [ann] = await clients.at_table(server, players=1)
    wire, room = Wire(), ann.room
    phone = await hand_over(visit, server, ann, prepare=wire.attach)
    wire.deaf = wire.mute = True
    tablet = await clients.join(server, room, token=ann.token)
    wire.rewrite = lambda sent: [sent | {"build": "newer"} if "build" in sent else sent]

    async with phone.page.expect_event("load"):
        await wire.cut()

    await phone.sees("This table is open somewhere else")
    await tablet.request("chat", text="Still here")


async def test_a_name_that_is_half_typed_at_the_start_can_be_finished(visit, server, clients):
    [ann] = await clients.at_table(server, players=1)
    await ann.request("configure", settings={"spectators": False})
    friend = await visit(link(server, ann))
    box = friend.page.get_by_label("What should we call you?")
    await box.fill("Ros")
    await ann.start()
    await friend.sees("A game is under way")
    await expect(box).to_be_focused()
    await friend.page.keyboard.type("alind\n")
    await ann.until(lambda view: view["spectators"][0]["name"] == "Rosalind")


async def test_a_finished_table_is_captioned_with_its_own_rules(visit, server, clients):
    [ann] = await clients.at_table(server, players=1, rules={"deals": 1})
    await ann.start()
    async for view in ann.turns():
        await ann.act(view["legal"][0])
    await ann.request("configure", rules={"target": 11})
    visitor = await hand_over(visit, server, ann)
    await expect(visitor.page.locator(".in-force")).to_contain_text("Deal 1 of 1")
