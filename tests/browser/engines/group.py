"""A browser's processes, which all end together."""

import socket
from contextlib import suppress

import psutil

from tests.support.servers import Process, wait_for


class Group(Process):
    """Keeps its files in its own folder, and is ready once it listens on its port."""

    def __init__(self):
        super().__init__()
        homes = ["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
        self.environment = dict.fromkeys(homes, str(self.folder))

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        descendants = []
        with suppress(psutil.NoSuchProcess):
            descendants = psutil.Process(self.process.pid).children(recursive=True)
        super().kill()
        for process in descendants:
            with suppress(psutil.NoSuchProcess):
                process.terminate()  # Not killed, so that Xvfb can remove its lock file.
        wait_for(lambda: all(map(_has_ended, descendants)), "the browser to end")


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
