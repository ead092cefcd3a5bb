"""The system's Chromium, since Playwright's own download is not available everywhere."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.patience import PATIENCE_MS

# Resolves to loopback, and yet is no secure context: the way a phone sees a server on the LAN.
LAN_NAME = "kitchen.test"

DISABLED_FEATURES = [
    # Every window would draw these pop-ups of its address bar, at twice the cost of our page.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    "RenderDocument",  # It builds a new frame for every page that a tab loads.
    # Our list replaces Playwright's. These of its own keep tests steady and off the network.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "PaintHolding",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "AimEnabled",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
]


@asynccontextmanager
async def chromium():
    # The headless shell first: it draws pages with the same engine, and takes less CPU.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [first, "chromium", "chromium-browser", "google-chrome"]
    executable = next(filter(None, map(shutil.which, names)), None)
    assert executable, "Install Chromium, or set CHROMIUM to its path."
    flags = [
        "--disable-gpu",
        "--disable-background-networking",
        f"--disable-features={','.join(DISABLED_FEATURES)}",
        "--js-flags=--no-maglev --no-turbofan",  # A page is gone before optimising pays.
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    ]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=executable, args=flags, timeout=PATIENCE_MS
        )
        yield browser
        await browser.close()
