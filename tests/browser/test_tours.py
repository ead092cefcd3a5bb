"""Tours the screens with two readers.

One reads a made-up language, and fails on any text that bypasses the catalogue. The other reads
the real ones on the smallest phone, and fails on any word that is cut. `make test` takes one tour.
"""

import re

import pytest
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.proofreader import Proofreader
from tests.browser.pseudo_language import PseudoLanguage
from tests.browser.reviewing import COACHING, DESKTOP
from tests.browser.scenes import dealt, following, hand_over, moves, seated_for
from tests.browser.test_crowding import SCENES
from tests.browser.test_editor import DEAL
from tests.browser.test_league import founded
from tests.browser.test_night_playoff import in_the_semi_finals
from tests.browser.test_night_screens import TELEVISION, enrolled
from tests.browser.test_real_night import real_night
from tests.browser.visitor import in_browser, link
from tests.challenges.attempts import LAST, finish
from tests.profiles.asking import graded, play_solo
from tests.support.playing import NAMES, eventually, to_move
from tests.support.sweeps import sweep

pytestmark = in_browser


@pytest.fixture(params=sweep([PseudoLanguage, Proofreader]))
def reader(request):
    reader = request.param(request.node.name.removeprefix("test_").replace("[", "-").strip("]"))
    yield reader
    assert not reader.faults, "\n".join(sorted(reader.faults))


async def test_text_that_bypasses_the_catalogue_is_noticed(visit, server):
    reader = PseudoLanguage("")
    ann = await visit(server.url, prepare=reader.attach)
    await ann.button(reader.words("Play now")).evaluate("(button) => button.title = 'Bare words'")
    await eventually(lambda: reader.faults)
    assert reader.faults == {"Bare words"}


@pytest.mark.long
async def test_the_pages_outside_a_game(visit, server, reader):
    ann = await visit(server.url, name="Ann", prepare=reader.attach)
    await reader.sees(ann, "Play now")
    await reader.open_dialogs(ann, ["Change solo settings"])
    await reader.press(ann, "Play with friends", "QR code", "Copy link")
    await ann.toggle_rules()
    await ann.page.get_by_text(reader.words("More options")).click()
    pages = {
        "/learn": "tap your highest card",
        "/how-to-play": "House rules",
        "/r/CCCCCCCC": "no table here",
        "/print": "Partner",
        "/study": "Review a game file",
        "/events": "Start a league",
        "/league": "Start the league",
        "/c/new": "Deals",
        "/review": "Choose a file",
    }
    for path, text in pages.items():
        await ann.page.goto(server.url + path)
        await reader.sees(ann, text)
    await ann.page.goto(server.url + DEAL)
    choices = ann.page.get_by_role("list", name=reader.words("Every choice"))
    await choices.get_by_role("listitem").first.wait_for(timeout=COACHING)
    await reader.look(ann)
    await ann.page.goto(f"{server.url}/puzzles")
    await reader.open_dialogs(ann, ["Themes"], ["So far"], ["Share"])
    await reader.press(ann, "Answer")
    await choices.get_by_role("listitem").first.wait_for()
    await reader.look(ann)


async def test_a_hint_a_refusal_a_notice_and_the_dialogs(visit, server, clients, reader):
    players = await clients.at_table(server)
    follower = await following(players, lambda legal: len(legal) < 5)
    await players[0].request("make_host", member=follower.member)
    bo = await hand_over(visit, server, follower, prepare=reader.attach)
    remark = bo.page.locator(".remark")
    await bo.page.locator("[data-state=barred]").first.click()
    await remark.click()
    await reader.press(bo, "Hint")
    await remark.wait_for(timeout=COACHING)
    await reader.look(bo)
    await players[2].request("chat", text="Ann")
    await players[3].request("leave")
    await expect(bo.page.locator(".toasts p")).to_contain_text(["Di"])

    items = ["Invite friends", "Players and seats", "Settings", "How to play", "Your devices"]
    await reader.open_dialogs(bo, *(["Menu", item] for item in items), ["Scores"], ["Last trick"])
    await reader.open_dialogs(bo, ["Menu", "Abandon this game"], ["Menu", "Leave for good"])
    async with connect(server.ws_url, token=follower.token) as other_device:
        await other_device.join(players[0].room)
        await reader.sees(bo, "Play here")


@pytest.mark.long
async def test_the_end_of_a_game_its_review_and_the_record(visit, server, clients, reader):
    (client,) = await clients.at_table(server, players=1, rules={"deals": 1})
    await client.start()
    ann = await hand_over(visit, server, client, prepare=reader.attach)
    await ann.rush(-1)
    await reader.look(ann)
    await reader.open_dialogs(ann, ["Scores"], ["Last trick"], ["Chat"])
    await reader.follow(ann, "Review the game")
    await reader.press(ann, "Game summary", "Ask the coach")
    await ann.page.get_by_text(reader.words("flagged")).first.wait_for(timeout=COACHING)
    await reader.look(ann)
    await ann.page.set_viewport_size(DESKTOP)
    await ann.page.locator(".move-list").wait_for()
    await reader.look(ann)
    await ann.page.goto(ann.page.url.partition("#")[0] + "/learn")
    lesson = "|".join(map(reader.words, ["Find a better move", "flagged none"]))
    await ann.page.get_by_text(re.compile(lesson)).first.wait_for(timeout=COACHING)
    await reader.look(ann)
    await ann.page.goto(server.url)
    await reader.follow(ann, "Your record")
    await ann.page.locator(".record-games a").first.wait_for()
    await reader.look(ann)


@pytest.mark.long
async def test_a_graded_record(visit, shared_server, reader):
    async with connect(shared_server.ws_url, name="Ann") as player:
        await play_solo(player, deals=8)
        await graded(player)
    ann = await visit(f"{shared_server.url}/record", client=player, prepare=reader.attach)
    await reader.sees(ann, "Your costliest habit")


@pytest.mark.long
async def test_a_challenge(visit, server, reader):
    async with connect(server.ws_url, name="Bo") as bo:
        code = await finish(bo, way=LAST, rules={"deals": 2})
    ann = await visit(f"{server.url}/c/{code}", name="Ann", prepare=reader.attach)
    await reader.press(ann, "Play")
    await ann.rush()
    await reader.look(ann)
    await reader.follow(ann, "Compare and share")
    await ann.page.get_by_label(reader.words("Text to share")).wait_for()
    await reader.look(ann)
    await ann.page.goto(f"{server.url}/daily")
    await ann.button(reader.words("Play")).wait_for()
    await reader.look(ann)


@pytest.mark.long
async def test_a_night_of_each_kind(visit, server, clients, reader):
    players = await enrolled(clients, server, players=5)
    host = await hand_over(visit, server, players[0], prepare=reader.attach)
    await reader.press(host, "Start the night")
    await reader.open_dialogs(host, ["Menu", "Host controls"], ["Menu", "Players and seats"])
    await host.page.set_viewport_size(TELEVISION)
    await host.page.goto(link(server, players[1]) + "?screen")
    await reader.sees(host, "Round")

    real = await real_night(clients, server, NAMES[1:4], rounds=1)
    ann = await hand_over(visit, server, real, prepare=reader.attach)
    await reader.press(ann, "Enter our score")
    for box in await ann.dialog.get_by_role("textbox").all():
        await box.fill("5")
    await reader.press(ann, "Save the score")
    await ann.reaches("finished")
    await reader.look(ann)


@pytest.mark.long
async def test_a_playoff(visit, server, clients, reader):
    client = await in_the_semi_finals(clients, server)
    ann = await hand_over(visit, server, client, prepare=reader.attach)
    await reader.sees(ann, "Semi-finals")
    await reader.open_dialogs(ann, ["Host controls"], ["Add or drop a player"])


@pytest.mark.long
async def test_a_league(visit, server, reader):
    async with connect(server.ws_url, name="Ann") as client:
        code = await founded(client, [{"Ann": 9, "Bo": 4}, {"Bo": 7, "Cy": 3}])
    ann = await visit(f"{server.url}/l/{code}", client=client, prepare=reader.attach)
    await ann.page.get_by_role("link", name="Bo").first.click()
    await reader.sees(ann, "Place")
    await ann.page.go_back()
    await reader.follow(ann, "Organise")
    await reader.follow(ann, "Import scores")
    file = {"name": "Ann", "mimeType": "text/csv", "buffer": b"1/2/20;Ann;X\n;Bo;1\n;Bo;2"}
    await ann.page.get_by_label(reader.words("Choose a file")).set_input_files(file)
    await reader.sees(ann, "is not a whole number")
    await reader.sees(ann, "Rounds to add up")


@pytest.mark.long
async def test_a_stream(visit, server, clients, reader):
    (client,) = await clients.at_table(server, players=1, rules={"deals": 1})
    stream = await visit(f"{link(server, client)}?broadcast", prepare=reader.attach)
    await reader.sees(stream, "as soon as it has been played")
    await client.start()
    async for view in client.turns():
        await client.act(view["legal"][0])
    await stream.page.get_by_text(reader.words("chosen")).wait_for(timeout=COACHING)
    await reader.look(stream)


@pytest.mark.long
@pytest.mark.parametrize("preset", ["standard", "three_handed", "six_handed_bid"])
async def test_the_fullest_tables(visit, server, clients, reader, preset):
    players = await seated_for(clients, server, preset)
    await dealt(players, dealer=len(players) - 1)
    room = players[0].room
    for scene in SCENES[preset]:
        await moves(players, *scene)
        mover = await to_move(players)
        visitor = await hand_over(visit, server, mover, prepare=reader.attach)
        await reader.look(visitor)
        await reader.press(visitor, "Hint")
        await visitor.page.locator(".remark").wait_for(timeout=COACHING)
        await reader.look(visitor)
        await visitor.page.goto("about:blank")
        await mover.join(room)
