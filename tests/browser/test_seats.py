"""Who sits where, as people come, go and change their minds."""

import asyncio
import random
import re

from playwright.async_api import expect

from tests.browser.scenes import dealt, hand_over, moves
from tests.browser.visitor import in_browser, link
from tests.browser.wire import Wire
from tests.support.playing import play_out, refusal
from tests.support.rigging import start_until_own_turn

pytestmark = in_browser


def names(view):
    return [seat["name"] for seat in view["seats"]]


async def test_the_host_swaps_seats_draws_partners_and_sets_a_bots_level(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    host = await hand_over(visit, server, ann)
    await host.press("Options for Hank", "Strong", "Close")
    await bo.until(lambda view: view["settings"]["bots"][3] == "strong")

    await host.press("Options for Bo", "Swap with June")
    await bo.until(lambda view: view["seat"] == 2)

    for _ in range(30):
        await host.press("Draw for partners")
        if bo.view["seat"] != 2:
            return
    raise AssertionError("Thirty draws never moved Bo.")


async def test_the_host_removes_someone(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    host, guest = await hand_over(visit, server, ann), await hand_over(visit, server, bo)
    await host.press("Options for Bo", "Remove…", "Remove")
    await guest.sees("The host removed you")
    await guest.page.reload()
    await guest.sees("The host removed you")


async def test_the_host_frees_the_seat_of_someone_who_is_away(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    host = await hand_over(visit, server, ann)
    await bo.close()
    await host.press("Options for Bo", "Free this seat")
    await host.sees("3 bots will fill in")


async def test_hosting_passes_on_when_the_host_leaves_or_stays_away(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2)
    heir = await hand_over(visit, server, bo)
    await ann.close()
    await expect(heir.button("Start game")).to_be_visible()

    cy = await clients.join(server, heir.room, 2, name="Cy")
    await heir.press("Menu", "Leave for good", "Stay", "Menu", "Leave for good", "Leave")
    await expect(heir.button("Play now")).to_be_visible()
    await cy.until(lambda view: view["host"] == cy.member and "Bo" not in names(view))
    await expect(heir.page.get_by_role("link", name="Continue")).to_have_count(0)


async def test_a_bot_covers_on_request_until_the_owner_returns(visit, server, clients):
    players = await clients.at_table(server, cover_after=None)
    await dealt(players)
    ann, bo = [await hand_over(visit, server, player) for player in players[:2]]
    cards = await ann.cards()
    await ann.press("Menu", "Home (keeps your place)")
    await expect(bo.seat("east")).to_contain_text("Away")

    await bo.press("Let a bot cover")
    await expect(bo.seat("east")).to_contain_text("bot plays")
    await players[2].until(lambda view: view["bids"])

    await ann.page.get_by_role("link", name="Continue with Bo").click()
    await expect(bo.seat("east")).not_to_contain_text("Away")
    await expect(ann.hand).to_have_count(5)
    assert sorted(await ann.cards()) == sorted(cards)


async def test_a_bot_covers_by_itself_when_others_have_waited(visit, server, clients):
    players = await clients.at_table(server, cover_after=1)
    await dealt(players)
    bo = await hand_over(visit, server, players[1])
    await players[0].close()
    await expect(bo.seat("east")).to_contain_text("bot plays")


async def test_the_wait_for_someone_who_is_away_counts_down(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    bo = await hand_over(visit, server, players[1])
    await players[0].close()
    await expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"^A bot covers in 5\d s"))


async def test_namesakes_are_told_apart_and_keep_their_own_name(visit, server, clients):
    [ann] = await clients.at_table(server, players=1)
    other = await visit(link(server, ann))
    await other.page.get_by_label("What should we call you?").fill("Ann")
    await other.page.keyboard.press("Enter")
    await expect(other.page.get_by_role("group", name="Ann (2)")).to_contain_text("You")
    await other.press("Settings")
    await expect(other.dialog.get_by_label("Your name")).to_have_value("Ann")


async def test_the_turn_clock_is_off_until_the_host_sets_it(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    host = await hand_over(visit, server, players[0])
    await expect(host.page.get_by_role("timer")).to_have_count(0)
    await host.press("Menu", "Settings")
    await host.page.get_by_label("Turn clock").select_option(label="30 sec")
    await host.press("Fast", "Close")
    await expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"^2\d s$"))
    await players[1].until(lambda view: view["settings"]["speed"] == "fast")


async def test_the_host_hands_a_stranded_seat_over_between_deals(visit, server, clients):
    players = await clients.at_table(server, rules={"stick_the_dealer": False})
    await dealt(players, dealer=0)
    await moves(players, *["pass"] * 7)
    host = await hand_over(visit, server, players[0])
    await players[1].close()
    stranger = await visit(link(server, players[2]), name="Bo again")

    await host.press("1 watching", "Options for Bo again")
    await host.dialog.get_by_role("button", name="Give them Bo").click()
    await stranger.sees("seat at the next deal")
    await expect(stranger.hand).to_have_count(0)

    await host.press("Close", "Pass")
    await expect(stranger.hand).to_have_count(5)
    await expect(host.seat("west")).to_contain_text("Bo again")
    await expect(host.page.locator(".toasts")).to_contain_text("Bo again")


async def test_a_latecomer_watches_and_then_takes_a_bots_seat(visit, server, clients):
    [ann] = await clients.at_table(server, players=1, rules={"target": 25})
    await ann.start()
    late = await visit(link(server, ann))
    await late.press("Just watch", "Menu", "Players and seats")
    await late.dialog.get_by_label("What should we call you?").fill("Lee")
    await (
        late.dialog.get_by_role("group", name="June").get_by_role("button", name="Sit here").click()
    )
    await late.sees("seat at the next deal")

    async for view in ann.turns():
        await ann.act(view["legal"][0])
        await ann.until(lambda view: view["legal"] or view["seats"][2]["member"])
        if ann.view["seats"][2]["member"]:
            break
    assert names(ann.view)[2] == "Lee"
    await expect(late.hand.first).to_be_visible()


async def test_the_host_abandons_a_game_after_confirming(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    host = await hand_over(visit, server, players[0])
    await host.press("Menu", "Abandon this game", "Keep playing")
    assert players[1].view["status"] == "playing"
    await host.press("Menu", "Abandon this game", "Abandon")
    await host.reaches("lobby")
    await expect(host.dialog).to_have_count(0)


async def test_rematches_keep_a_tally(visit, server, clients):
    ann, bo = await clients.at_table(server, players=2, rules={"deals": 1})
    host = await hand_over(visit, server, ann)

    async def game(*presses):
        await host.press(*presses)
        await bo.until(lambda view: view["status"] == "playing")
        await host.reaches("playing")
        await asyncio.gather(host.rush(), play_out(bo, random.Random(1)))

    await game("Start game")
    await game("Change partners")
    assert names(bo.view)[:2] != ["Ann", "Bo"]
    await expect(host.page.get_by_role("row", name="Bo").get_by_role("cell").last).to_have_text("2")

    await host.press("New rules")
    await host.dialog.get_by_role("button", name="Canadian Order").click()
    await host.press("Deal with these rules")
    await bo.until(lambda view: view["status"] == "playing" and view["rules"]["canadian_loner"])


async def test_a_host_who_stands_up_watches_four_bots(visit, server, clients):
    [ann] = await clients.at_table(server, players=1, rules={"deals": 1})
    host = await hand_over(visit, server, ann)
    await host.press("Options for Ann", "Stand up and watch")
    await host.sees("4 bots will fill in")
    await host.press("Start game")
    await host.reaches("finished")
    await expect(host.page.locator(".seat", has_text="Bot")).to_have_count(4)


async def test_removing_someone_can_close_the_room_in_the_same_step(visit, server, clients):
    ann, _ = await clients.at_table(server, players=2)
    host = await hand_over(visit, server, ann)
    await host.press("Options for Bo", "Remove…")
    await host.sees("They could come back as someone new")
    await host.press("Remove and close the room")
    await host.sees("The host removed Bo")
    assert (await refusal(clients.join(server, host.room))).code == "room_closed"


async def test_drawing_partners_in_mid_game_asks_first(visit, server, clients):
    players = await clients.at_table(server)
    await dealt(players)
    wire = Wire()
    host = await hand_over(visit, server, players[0], prepare=wire.attach)
    await host.press("Menu", "Players and seats", "Draw for partners…", "Keep these partners")
    assert [seat["incoming"] for seat in players[1].view["seats"]] == [None] * 4
    await host.press("Draw for partners…", "Draw")
    await wire.answered(await wire.next_sent("draw_partners"))


async def test_a_spectator_cancels_taking_a_seat(visit, server, clients):
    ann, fan = await clients.at_table(server, players=1, spectators=1)
    await start_until_own_turn(ann)  # So that the deal cannot end, and seat them.
    await fan.sit(2)
    await ann.until(lambda view: view["seats"][2]["incoming"])
    visitor = await hand_over(visit, server, fan, name="Fan")
    await visitor.press("Cancel")
    await ann.until(lambda view: view["seats"][2]["incoming"] is None)
    await expect(visitor.button("Take a seat")).to_be_visible()
