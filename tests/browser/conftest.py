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
from tests.browser.visitor import Visitor
from tests.support.playing import table
from tests.support.servers import Server

CLIENT = Path(__file__).parents[2] / "client_web"

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server():
    """For tests that neither stop it nor need flags of their own."""
    with Server("--host-grace", 1) as running:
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


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser):
    """Opens an address in a browser profile of its own. Any script or CSP error fails the test."""
    visitors = []

    async def visit(url, **options):
        visitors.append(await Visitor.arrive(browser, url, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        await visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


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
