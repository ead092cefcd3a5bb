"""One Chromium and one server for every browser test. Mark test modules with `in_browser`."""

import shutil
import subprocess
import sysconfig
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import expect

from euchre_protocol.client import connect
from tests.browser.chromium import chromium
from tests.browser.visitor import PHONE, Visitor, new_page, step_outside
from tests.support.patience import PATIENCE_MS
from tests.support.playing import table
from tests.support.servers import MAIN, NO_GRADING, Server

CLIENT = Path(__file__).parents[2] / "client_web"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server():
    """Like `shared_server`, but grades no games."""
    with Server("--host-grace-seconds", 1, script=NO_GRADING + MAIN) as running:
        yield running


@pytest.fixture(scope="session")
def slow_server():
    """Its pauses outlast a test, and its links point elsewhere."""
    with Server("--pace", 20, "--public-url", "https://cards.example") as running:
        yield running


@pytest.fixture(scope="session")
def axe_source():
    deno = shutil.which("deno", path=sysconfig.get_path("scripts")) or "deno"
    command = [deno, "task", "--quiet", "axe"]
    return subprocess.check_output(command, cwd=CLIENT, encoding="utf-8")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def spare_pages():
    """A new profile costs more than most tests do, so ordinary ones are wiped and used again."""
    return []


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, server, spare_pages):
    """Opens an address in a browser profile of its own. Any script or CSP error fails the test."""
    visits = []

    async def visit(url, *, viewport=PHONE, device=None, **arrival):
        ordinary = url.startswith(server.url) and not device and "prepare" not in arrival
        if ordinary and spare_pages:
            page = spare_pages.pop()
            await page.set_viewport_size(viewport)
        else:
            page = await new_page(browser, viewport=viewport, **device or {})
        visits.append((await Visitor.arrive(page, url, **arrival), ordinary))
        return visits[-1][0]

    yield visit
    for visitor, ordinary in visits:
        page = visitor.page
        if ordinary and page.context.pages == [page]:
            await step_outside(page, server.url)
            spare_pages.append(page)
        else:
            await page.context.close()
        visitor.leave()
    assert [error for visitor, _ in visits for error in visitor.errors] == []


@pytest_asyncio.fixture(loop_scope="session")
async def clients():
    """Python clients, which last until the end of the test."""
    async with AsyncExitStack() as stack:

        class Clients:
            async def at_table(self, server, **options):
                return await stack.enter_async_context(table(server.ws_url, **options))

            async def join(self, server, room, seat=None, **identity):
                client = await stack.enter_async_context(connect(server.ws_url, **identity))
                await client.join(room)
                if seat is not None:
                    await client.sit(seat)
                return client

        yield Clients()
