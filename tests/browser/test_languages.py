"""Each person reads the page in their own language, and fetches no other."""

import re

import pytest
from playwright.async_api import expect

from euchre_sentences.languages import LANGUAGES
from euchre_sentences.saying import CATALOGUE
from scripts.translations import read
from tests.browser.scenes import following, hand_over
from tests.browser.test_night_screens import TELEVISION, enrolled
from tests.browser.visitor import NO_SITTING_OUT, in_browser
from tests.support.playing import in_step
from tests.support.sweeps import sweep

pytestmark = in_browser


def words(language, key):
    """Returns a message that has no arguments."""
    return read(CATALOGUE / language)[0][key].source.partition(" = ")[2].strip()


async def speaks(visitor, language):
    await expect(visitor.page.locator("html")).to_have_attribute("lang", language)


def picker(visitor):
    return visitor.page.locator(".language-picker select").last


@pytest.mark.parametrize(
    ("locale", "language"), sweep([("fr-CA", "fr"), ("nn-NO", "nb"), ("ja-JP", "en")])
)
async def test_the_page_follows_the_browser_until_a_language_is_picked(
    visit, server, locale, language
):
    ann = await visit(server.url, device={"locale": locale})
    await ann.button(words(language, "home-play")).wait_for()
    await speaks(ann, language)
    await expect(picker(ann).locator("option")).to_have_count(12)

    await picker(ann).select_option(label="Suomi")
    await ann.button(words("fi", "home-play")).wait_for()
    await ann.page.reload()
    await ann.follow(words("fi", "home-privacy"))
    await ann.sees(words("fi", "privacy-summary"))
    await speaks(ann, "fi")


async def test_people_at_one_table_each_have_their_own_and_change_it_in_their_seats(
    visit, server, clients
):
    players = await clients.at_table(server)
    follower = await following(players, lambda legal: len(legal) < 5)
    sockets = []

    async def count_sockets(page):
        page.on("websocket", lambda socket: sockets.append(socket))

    ann = await hand_over(visit, server, players[0], device={"locale": "de-AT"})
    bo = await hand_over(visit, server, follower, prepare=count_sockets)
    await bo.page.locator("[data-state=barred]").first.click()
    refusal = await bo.page.locator(".remark-text").inner_text()

    await bo.press("Menu", "Settings")
    await picker(bo).select_option(label="Français")
    await bo.press(words("fr", "close"))
    await bo.page.locator("[data-state=barred]").first.click()
    await expect(bo.page.locator(".remark-text")).not_to_have_text(refusal)
    await expect(bo.page.locator(".remark-text")).to_contain_text(
        re.compile("cœur|carreau|pique|trèfle", re.IGNORECASE)
    )
    await bo.page.locator(".remark").click()
    await bo.actions.first.click()
    await players[2].until(lambda view: len(view["trick"]) == 2)
    assert len(sockets) == 1
    await ann.button(words("de", "tool-menu")).wait_for()


async def test_a_name_that_the_server_gave_is_translated_but_the_chat_is_not(
    visit, server, clients
):
    (host,) = await clients.at_table(server, players=1)
    nameless = await clients.join(server, host.room, seat=1)
    await in_step(host, nameless)
    assert host.view["seats"][1]["name"] == "Player 2"
    await nameless.request("chat", text="Former player")
    ann = await hand_over(visit, server, host, device={"locale": "de-DE"})
    await ann.sees(words("de", "default-name-player").replace("{ $number }", "2"))
    await ann.sees("Former player")


async def test_a_big_screen_in_the_hosts_browser_has_a_language_of_its_own(visit, server, clients):
    host, *_ = await enrolled(clients, server, players=4)
    ann = await hand_over(visit, server, host, device={"locale": "sv-SE"})
    screen = await ann.page.context.new_page()
    await screen.set_viewport_size(TELEVISION)
    await screen.goto(ann.page.url + "?screen")
    await screen.locator(".language-picker select").select_option(label="Polski")
    await expect(screen.locator("html")).to_have_attribute("lang", "pl")
    await ann.page.reload()
    await ann.reaches("lobby")
    await speaks(ann, "sv")


@pytest.mark.parametrize("language", sweep(sorted({*LANGUAGES} - {"en"}), "pl"))  # The largest.
async def test_the_first_load_is_small_and_in_one_language(visit, server, language):
    urls = {f"{server.url}/{name}" for name in ("icon.svg", "icon-192.png", "icon-512.png")}
    urls.add(f"{server.url}/manifest.webmanifest")

    async def listen(page):
        page.on("request", lambda request: urls.add(request.url))

    device = {"locale": language}
    ann = await visit(server.url, device=device, prepare=listen, remembered=NO_SITTING_OUT)
    await ann.press(words(language, "home-play"))
    await ann.has_a_move()
    await ann.page.evaluate("document.fonts.ready")

    assert {url.split("-")[-2] for url in urls if url.endswith(".ftl")} == {language}
    fetched = [url for url in urls if not url.startswith("data:")]
    answers = [await ann.page.request.get(url, headers={"Euchre-Player": ""}) for url in fetched]
    weight = sum(int(answer.headers["content-length"]) for answer in answers)
    print(f"First load in {language}: {weight:,} bytes")
    assert weight < 200_000


async def test_the_fonts_have_every_letter(visit, server):
    text = "".join(file.read_text("utf-8") for file in CATALOGUE.rglob("*.ftl"))
    letters = "".join(sorted({c for c in text + text.upper() if c.isalpha() and ord(c) < 0x250}))
    ann = await visit(server.url, device={"locale": "pl"})
    await speaks(ann, "pl")
    browser = await ann.page.context.new_cdp_session(ann.page)
    await browser.send("DOM.enable")
    await browser.send("CSS.enable")
    for selector in (".hero h1", ".hero p"):
        part = ann.page.locator(selector)
        await part.evaluate("(part, letters) => part.textContent = letters", letters)
        await part.evaluate("(part) => part.offsetWidth && document.fonts.ready")
        await ann.page.screenshot()  # Only what has been drawn has fonts.
        root = (await browser.send("DOM.getDocument"))["root"]["nodeId"]
        node = await browser.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = (await browser.send("CSS.getPlatformFontsForNode", node))["fonts"]
        assert {font["isCustomFont"] for font in fonts} == {True}, fonts
