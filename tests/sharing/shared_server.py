"""A server whose PATH holds only stand-ins, so that it can never start a real tunnel."""

import json
import os
import re
import shutil
import signal
import sys
from pathlib import Path

import psutil
from platformdirs import user_cache_dir

from tests.support.ports import free_port
from tests.support.servers import Server, wait_for

STAND_IN = Path(__file__).with_name("stand_in.py")


def new_address():
    return {"port": free_port()}


class SharedServer(Server):
    def __init__(self, programs, steps, *flags, **options):
        super().__init__("--share", *flags, **options)
        self.programs = self.folder / "programs"
        self.programs.mkdir()
        for name in programs:
            (self.programs / name).write_text(f"#!{sys.executable}\n{STAND_IN.read_text()}")
            (self.programs / name).chmod(0o755)
        plan = {"caddy": shutil.which("caddy"), "steps": steps}
        (self.programs / "plan.json").write_text(json.dumps(plan))
        self.environment = {
            "PATH": str(self.programs),
            "HOME": str(self.folder),
            # Or the server would find no compiled bots in its new home, and compile them again.
            "NUMBA_CACHE_DIR": os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("euchre-server"),
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
            "SSL_CERT_FILE": str(self.programs / "caddy/pki/authorities/local/root.crt"),
        }

    @property
    def starts(self):
        return [*map(json.loads, (self.programs / "starts.jsonl").read_text().splitlines())]

    @property
    def local_link(self):
        return re.findall(r"Euchre is ready at (\S+)", self.output)[-1]

    def public_link(self, number=0):
        """Waits until that many have been printed before it."""

        def links():
            return re.findall(r"Friends can join at (\S+)\n", self.output)[number:]

        return wait_for(links, "the public link")[0]

    def tunnel_processes(self):
        stand_in = psutil.Process(self.starts[-1]["pid"])
        return [stand_in.parent(), stand_in, *stand_in.children()]

    def kill_tunnel(self):
        os.kill(self.starts[-1]["pid"], signal.SIGKILL)

    def have_tunnel_log(self, line):
        (self.programs / "line").write_text(line)
        os.kill(self.starts[-1]["pid"], signal.SIGUSR1)
