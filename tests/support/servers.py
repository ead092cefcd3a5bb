"""Real processes on loopback: `euchre serve` and redis-server."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import redis

from tests.support.forks import Fork
from tests.support.patience import PATIENCE
from tests.support.ports import free_port

MAIN = "from euchre_server.cli import main; main()"
# Goes before a script. Grading every finished game costs more than playing it.
NO_GRADING = "from euchre_server.skill import grader; grader._LOOK_EVERY = 1e6\n"
# A new interpreter, unlike a fork, has a hash seed of its own and runs the handlers at its exit.
EUCHRE = [sys.executable, "-m", "euchre_server"]


def wait_for(condition, what, seconds=PATIENCE):
    """Waits until a function returns something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.02)
    return result


class Process:
    """Keeps its port and its folder when it is killed and started again."""

    def __init__(self):
        self.port = free_port()
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        self.process = None
        self.environment = {}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    @property
    def output(self):
        return (self.folder / "output").read_text(encoding="utf-8")

    def start(self):
        command = self.command()
        environment = {k: v for k, v in os.environ.items() if not k.startswith("EUCHRE_")}
        with (self.folder / "output").open("ab") as output:
            self.process = self.spawn(command, output, environment | self.environment)
        try:
            wait_for(lambda: self.process.poll() is not None or self.is_ready(), command)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.kill()
            raise

    def spawn(self, command, output, environment):
        return subprocess.Popen(
            command, stdout=output, stderr=output, cwd=self.folder, env=environment
        )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)


class Server(Process):
    """By default with no pauses and no rate limits, on a SQLite file of its own.

    It is a fork that runs `script`, unless `program` gives a command to run instead.
    """

    def __init__(self, *flags, store=None, rate_limits=False, script=MAIN, program=()):
        super().__init__()
        self.store = store or f"sqlite:///{self.folder / 'rooms.sqlite'}"
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"
        self._flags = [*([] if rate_limits else ["--no-rate-limits"]), *map(str, flags)]
        self._script, self._program = script, program
        self._starts = 0

    def command(self):
        fixed = ["--port", str(self.port), "--store", self.store, "--pace", "0"]
        return [*self._program, "serve", *fixed, *self._flags]

    def spawn(self, command, output, environment):
        if self._program:
            return super().spawn(command, output, environment)
        return Fork(self._script, command, output.name, self.folder, environment)

    def start(self):
        (self.folder / "output").touch()
        self._starts = self.output.count("Euchre is ready") + 1
        super().start()

    def is_ready(self):
        return self.output.count("Euchre is ready") == self._starts


class RedisServer(Process):
    """Durable, as the compose file runs it."""

    def __init__(self, *flags):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._flags = list(map(str, flags))
        self.client = redis.Redis.from_url(self.url, socket_timeout=PATIENCE)
        # Redis's allocator hangs under faketime, so libc's is loaded ahead of it.
        if "libfaketime" in (preloaded := os.environ.get("LD_PRELOAD", "")):
            self.environment = {"LD_PRELOAD": f"{preloaded}:libc.so.6"}

    def command(self):
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        return [
            "redis-server",
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            *durable,
            *self._flags,
        ]

    def is_ready(self):
        try:
            return self.client.ping()
        except redis.RedisError:
            return False


@contextmanager
def redis_cluster(*flags):
    """Three masters, each with a third of the slots."""
    with ExitStack() as stack:
        buses = [free_port() for _ in range(3)]
        flags = (*flags, "--cluster-enabled", "yes", "--cluster-port")
        masters = [stack.enter_context(RedisServer(*flags, bus)) for bus in buses]
        bounds = [0, 5461, 10922, 16384]
        for number, master in enumerate(masters):
            command = master.client.execute_command
            command("CLUSTER", "ADDSLOTSRANGE", bounds[number], bounds[number + 1] - 1)
            command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for master in masters[1:]:
            master.client.execute_command("CLUSTER", "MEET", "127.0.0.1", masters[0].port, buses[0])
        wait_for(
            lambda: all(
                b"state:ok" in m.client.execute_command("CLUSTER", "INFO") for m in masters
            ),
            "the cluster to form",
        )
        yield masters
