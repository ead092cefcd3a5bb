"""Keeps a tunnel to this server open, and tells the operator what becomes of it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection

from euchre_server.sharing.child import child_process
from euchre_server.sharing.providers import Provider

# In seconds.
FIRST_PAUSE, LONGEST_PAUSE = 1, 30
STEADY_AFTER = 60  # A tunnel that lasted this long is started again after the first pause.
ANSWER_WITHIN = 20


@dataclass
class Tunnel:
    provider: Provider
    port: int
    use: Callable[[str], None]  # Takes each address as soon as it is known.
    announce: Callable[[str], None]  # Takes it once it answers.
    tell: Callable[[str], None]  # Takes a line for the operator.
    # Since the tunnel last worked, so that each new attempt does not repeat them.
    _told: deque[str] = field(default_factory=lambda: deque(maxlen=50))

    async def keep_open(self) -> None:
        pause = FIRST_PAUSE
        while True:
            started = time.monotonic()
            try:
                await self._run()
            except (OSError, ValueError) as failure:  # The latter is a line that is too long.
                self._tell_once(f"{self.provider.program}: {failure}")
            self._tell_once("The tunnel has closed. Trying again.")
            if time.monotonic() - started > STEADY_AFTER:
                pause = FIRST_PAUSE
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _run(self) -> None:
        """Returns when the program has ended, or its address has."""
        provider, recent = self.provider, deque[str](maxlen=3)
        announcing: asyncio.Task[None] | None = None
        arguments = provider.arguments.format(port=self.port).split()
        async with child_process([provider.program, *arguments]) as process:
            try:
                async for line in _lines_of(process):
                    recent.append(line)
                    if not announcing and (found := provider.address.search("\n".join(recent))):
                        self.use(found[1])
                        announcing = asyncio.create_task(self._announce_when_reached(found[1]))
                    elif provider.expired and provider.expired.search(line):
                        if announcing and announcing.done():  # A new tunnel is unknown at first.
                            return
                    else:
                        self._pass_on(line)
            finally:
                if announcing:
                    announcing.cancel()
        if process.returncode and not announcing and provider.diagnosis:
            await self._diagnose(provider.diagnosis)

    async def _announce_when_reached(self, address: str) -> None:
        is_reached = False
        with suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_WITHIN):
                while not (is_reached := await asyncio.to_thread(_answers, address)):
                    await asyncio.sleep(1)
        self._told.clear()
        self.announce(address)
        if not is_reached:  # Others may reach it all the same.
            self.tell("This computer cannot reach that link yet. A new one can take a few minutes.")
        if not self.provider.is_lasting:
            self.tell("This address ends with this run. With Tailscale, it would last.")

    async def _diagnose(self, arguments: str) -> None:
        program = self.provider.program
        with suppress(TimeoutError):
            async with asyncio.timeout(5), child_process([program, *arguments.split()]) as process:
                lines = [line async for line in _lines_of(process)]
                if await process.wait():
                    for line in lines:
                        self._pass_on(line)
                    self._tell_once(f"Run `{program} up`, or use --share-via cloudflare.")

    def _pass_on(self, line: str) -> None:
        if self.provider.news.search(line):
            self._tell_once(f"{self.provider.program}: {line}")

    def _tell_once(self, line: str) -> None:
        if line not in self._told:
            self._told.append(line)
            self.tell(line)


async def _lines_of(process: asyncio.subprocess.Process) -> AsyncIterator[str]:
    """Yields the lines that are not blank, without anything that could steer a terminal."""
    assert process.stdout is not None
    async for raw in process.stdout:
        if line := "".join(filter(str.isprintable, raw.decode("ascii", "ignore"))).strip():
            yield line


def _answers(address: str) -> bool:
    connection = HTTPSConnection(address.removeprefix("https://"), timeout=3)
    with suppress(OSError, HTTPException), closing(connection):
        connection.request("GET", "/healthz", headers={"User-Agent": "euchre"})
        return connection.getresponse().status == HTTPStatus.OK
    return False
