"""The system's Firefox, driven over WebDriver BiDi. Playwright can drive only its own build."""

import itertools
import json
import shutil
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.engines.group import Group
from tests.browser.engines.tab import Tab
from tests.support.patience import PATIENCE
from tests.support.ports import free_port


class Firefox(Group):
    def command(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        assert program, "Install Firefox."
        # Firefox calls home. A proxy that nobody runs stops that, and loopback goes around it.
        nowhere = free_port()
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": nowhere,
        }
        (self.folder / "user.js").write_text(
            "".join(
                f'user_pref("{key}", {json.dumps(value)});\n' for key, value in preferences.items()
            )
        )
        port = ["--remote-debugging-port", str(self.port)]
        return [program, "--headless", "--no-remote", "--profile", self.folder, *port]

    def is_ready(self):
        return "WebDriver BiDi listening" in self.output


class FirefoxTab(Tab):
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def _evaluate(self, expression):
        target = {"context": self._context}
        answer = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _perform(self, actions):
        self._call("input.performActions", context=self._context, actions=actions)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox():
    with Firefox() as browser:
        url = f"ws://127.0.0.1:{browser.port}/session"
        with connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None) as socket:
            yield FirefoxTab(socket)
