"""A person at the page, who finds things by what they say."""

import json

import pytest
from playwright.async_api import expect

in_browser = pytest.mark.asyncio(loop_scope="session")

SMALL_PHONE = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 844}
TOUCH = {"has_touch": True, "is_mobile": True}


def link(server, client):
    return f"{server.url}/r/{client.room}"


async def stop_the_clock(page):
    """The page's timers then fire only when the test runs `page.clock` forward."""
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.actions = page.locator("[data-action]")
        self.hand = page.get_by_role("group", name="Your hand").locator("[data-card]")
        self.dialog = page.get_by_role("dialog")
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._note_violation)

    @classmethod
    async def arrive(cls, browser, url, *, name=None, client=None, prepare=None, **options):
        """With `client`, takes that Python client's place. Motion is off unless asked for."""
        context = await browser.new_context(
            **{"viewport": PHONE, "reduced_motion": "reduce"} | options
        )
        remembered = {"name": name, "token": client and client.token}
        for key, value in remembered.items():
            if value:
                text = json.dumps(json.dumps(value))
                await context.add_init_script(f"localStorage['euchre.{key}'] ??= {text}")
        visitor = cls(await context.new_page())
        if prepare:
            await prepare(visitor.page)
        await visitor.page.goto(url)
        return visitor

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def room(self):
        return self.page.url.rpartition("/r/")[2]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def action(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def seat(self, side):
        return self.page.locator(f".seat[data-side={side}]")

    async def press(self, *names):
        """Presses buttons in turn, in the open dialog if there is one."""
        for name in names:
            scope = self.dialog if await self.dialog.count() else self.page
            await scope.get_by_role("button", name=name, exact=True).click()

    async def flip(self, switch):
        control = self.page.get_by_role("switch", name=switch, exact=True)
        before = await control.get_attribute("aria-checked")
        await control.click()
        await expect(control).not_to_have_attribute("aria-checked", before)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def reaches(self, status):
        await expect(self.page.locator("html")).to_have_attribute("data-status", status)

    async def cards(self):
        return await self.hand.evaluate_all("slots => slots.map(slot => slot.dataset.card)")

    async def offered(self):
        return await self.actions.evaluate_all("all => all.map(one => one.dataset.action)")

    async def has_a_move(self, end="html[data-status=finished]"):
        """Waits for this person's turn, or for the end."""
        await self.page.locator(f"[data-action], {end}").first.wait_for(state="attached")
        return await self.actions.count() > 0

    async def play_out(self, **until):
        while await self.has_a_move(**until):
            await self.actions.first.click()
