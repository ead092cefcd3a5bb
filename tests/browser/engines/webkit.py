"""WebKitGTK, the nearest thing to Safari on Linux, driven over classic WebDriver."""

import json
import shutil
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.browser.engines.group import Group
from tests.browser.engines.tab import Tab
from tests.support.patience import PATIENCE


class WebKitDriver(Group):
    def command(self):
        assert shutil.which("WebKitWebDriver"), "Install webkit2gtk-driver and xvfb."
        # It has no headless mode, and no graphics card here.
        self.environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
        return [*display, "WebKitWebDriver", "--host=127.0.0.1", f"--port={self.port}"]


class WebKitTab(Tab):
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self._call("POST", "", capabilities={})["sessionId"]

    def open(self, url):
        self._call("POST", "/url", url=url)

    def close(self):
        self._call("DELETE", "")

    def _evaluate(self, expression):
        return self._call("POST", "/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._call("POST", "/actions", actions=actions)

    def _call(self, method, path, **fields):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as driver:
            driver.request(method, self._path + path, json.dumps(fields) if fields else None)
            response = driver.getresponse()
            answer = json.load(response)
        assert response.status == 200, answer
        return answer["value"]


@contextmanager
def webkit():
    with WebKitDriver() as driver, closing(WebKitTab(driver.port)) as tab:
        yield tab
