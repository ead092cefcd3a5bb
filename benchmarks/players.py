"""Simulated players. The same ones play on the server and on the floor.

On the server they also do what a browser does: they ping, and they add to every shuffle.
They read plain msgpack. The Python client validates every message, and four of those would take
more of the machine than the server that is being measured.
"""

import asyncio
import itertools
import time
from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import Any

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from euchre_protocol.deflation import Inflater

OPENING_AT_ONCE = 25
MOVES_IN_A_DEAL = 23
SECONDS_BETWEEN_PINGS = 5
CASUAL = {"bots": ["casual"] * 4}


class Simulation:
    def __init__(self, seconds_per_move: float = 0) -> None:
        self.seconds_per_move = seconds_per_move
        self.random = Random(1)
        self.ids = itertools.count()
        self.players: list[Player] = []
        self.running = False
        # By room, table and turn: when the move was sent, and how many have seen it.
        self.in_flight: dict[tuple[str, int | None, int], tuple[float, int]] = {}
        self.stop_at: dict[str, int | None] = defaultdict(lambda: None)  # By room: a turn.
        self.latencies: list[float] = []  # From a move to the last of its table's four patches.
        self.errors: list[str] = []

    async def open_tables(self, url: str, count: int, on_floor: bool = False) -> list[str]:
        gate = asyncio.Semaphore(OPENING_AT_ONCE)

        async def open_one(number: int) -> str:
            async with gate:
                return await (self._floor_table(url, number) if on_floor else self._room(url))

        return await asyncio.gather(*map(open_one, range(count)))

    async def open_night(self, url: str, people: int, rounds: int = 30, deals: int = 8) -> None:
        """The host alone asks for no edits, like a program that knows only whole fields."""
        host, *guests = [await self._arrive(url, edits=number > 0) for number in range(people)]
        await host.ask("create", night={"rounds": rounds}, rules={"deals": deals}, settings=CASUAL)
        for guest in guests:
            await guest.ask("join", room=host.room)
            await guest.ask("enrol")
        await host.ask("start")

    async def add_spectator(self, url: str, room: str) -> None:
        await (await self._arrive(url)).ask("join", room=room)

    async def play(self, seconds: float) -> int:
        """Returns the number of moves made, once all of them have been answered."""
        before, self.running = len(self.latencies), True
        for player in self.players:
            player.consider(self.random.random() * self.seconds_per_move)
        pinging = asyncio.create_task(self._ping())
        await asyncio.sleep(seconds)
        self.running = False
        pinging.cancel()
        while self.in_flight and not self.errors:
            await asyncio.sleep(0.01)
        if self.errors:
            raise SystemExit(f"The server refused a move: {self.errors[0]}")
        return len(self.latencies) - before

    async def fall_out_of_step(self) -> None:
        """Tables that start together also finish their deals together, as real ones do not."""
        pace, self.seconds_per_move = self.seconds_per_move, 0
        for player in self.players:
            self.stop_at[player.room] = self.random.randrange(MOVES_IN_A_DEAL)
        while await self.play(0.5):
            pass
        self.stop_at.clear()
        self.seconds_per_move, self.latencies = pace, []

    async def leave(self) -> None:
        for player in self.players:
            player.socket.transport.abort()
        await asyncio.gather(*(player.listening for player in self.players))
        self.players.clear()

    async def _ping(self) -> None:
        """Everyone pings once in each period, spread evenly over it."""
        browsers, started, sent = [p for p in self.players if p.is_browser], time.monotonic(), 0
        while browsers:
            await asyncio.sleep(0.01)
            while sent < (time.monotonic() - started) / SECONDS_BETWEEN_PINGS * len(browsers):
                browsers[sent % len(browsers)].send(type="ping")
                sent += 1

    async def _arrive(self, url: str, is_browser: bool = True, edits: bool = True) -> "Player":
        socket = await connect(url, compression=None, ping_interval=None, open_timeout=60)
        player = Player(self, socket, is_browser)
        self.players.append(player)
        if is_browser:
            player.send(type="hello", protocol=2, edits=edits)
        return player

    async def _room(self, url: str) -> str:
        host, *guests = [await self._arrive(url) for _ in range(4)]
        await host.ask("create", settings=CASUAL)
        for seat, guest in enumerate(guests, start=1):
            await guest.ask("join", room=host.room)
            await guest.ask("sit", seat=seat)
        await host.ask("start")
        return host.room

    async def _floor_table(self, url: str, number: int) -> str:
        for seat in range(4):
            player = await self._arrive(f"{url}/{number}", is_browser=False)
            player.room = str(number)
            player.view = {
                "turn": 0,
                "to_act": 0,
                "seat": seat,
                "legal": ["play Jh"],
                "table": None,
            }
        return str(number)


class Player:
    def __init__(self, simulation: Simulation, socket: ClientConnection, is_browser: bool) -> None:
        self.simulation, self.socket, self.is_browser = simulation, socket, is_browser
        self.room = ""
        self.bytes_received = 0
        self.view: dict[str, Any] = {"seat": None}
        self.listening = asyncio.create_task(self._listen())
        self._asked: tuple[str, asyncio.Event] | None = None
        self._moving = False

    async def ask(self, kind: str, **fields: object) -> None:
        self._asked = (self._command(kind, **fields), asyncio.Event())
        await self._asked[1].wait()
        if self.simulation.errors:
            raise SystemExit(f"The server refused {kind}: {self.simulation.errors[0]}")

    def send(self, **message: object) -> None:
        broadcast((self.socket,), msgpack.packb(message))

    def consider(self, delay: float) -> None:
        seat = self.view["seat"]
        if seat is not None and self.view["to_act"] == seat and not self._moving:
            self._moving = True
            asyncio.get_running_loop().call_later(delay, self._move) if delay else self._move()

    async def _listen(self) -> None:
        unpack = Inflater().unpack
        with suppress(ConnectionClosed):
            while True:
                frame = await self.socket.recv(decode=False)
                self.bytes_received += len(frame)
                self._receive(unpack(frame))

    def _receive(self, message: dict[str, Any]) -> None:
        if message["type"] == "patch":
            changes = message["changes"]  # No player reads the fields that edits are for.
            if "turn" in changes and "table" not in changes and self.view["seat"] is not None:
                self._see_move()
            self._apply(changes)
        elif message["type"] == "snapshot":
            self.room = message["room"]
            self._apply(message["view"])
        elif message["type"] == "error" and message["code"] != "stale_commitment":
            self.simulation.errors.append(message["message"])
        if self._asked and message.get("id") == self._asked[0]:
            self._asked[1].set()

    def _see_move(self) -> None:
        simulation, move = self.simulation, (self.room, self.view["table"], self.view["turn"])
        self._moving = False
        sent, seen = simulation.in_flight.pop(move)
        if seen < 3:
            simulation.in_flight[move] = (sent, seen + 1)
        else:
            simulation.latencies.append(time.perf_counter() - sent)

    def _apply(self, changes: dict[str, Any]) -> None:
        view = self.view
        view.update(changes)
        if view["seat"] is None:
            return
        if changes.get("next_commitment"):
            own = self.simulation.random.randbytes(32).hex()
            self._command("contribute", commitment=view["next_commitment"], contribution=own)
        if changes.get("status") == "finished" and view["seat"] == 0 and not view["night"]:
            self._command("rematch")
        if self.simulation.running:
            self.consider(self.simulation.seconds_per_move)

    def _move(self) -> None:
        simulation, turn, legal = self.simulation, self.view["turn"], self.view["legal"]
        if not simulation.running or turn == simulation.stop_at[self.room]:
            self._moving = False
            return
        # Loners are rare at a real table, and their deals are shorter.
        action = simulation.random.choice([a for a in legal if not a.endswith("alone")])
        simulation.in_flight[self.room, self.view["table"], turn] = (time.perf_counter(), 0)
        self._command("act", turn=turn, action=action)

    def _command(self, kind: str, **fields: object) -> str:
        command_id = str(next(self.simulation.ids))
        self.send(type=kind, id=command_id, **fields)
        return command_id
