"""Tables of simulated players. The same ones play on the server and on the floor.

They read plain msgpack. The Python client validates every message, and four of those would take
more of the machine than the server that is being measured.
"""

import asyncio
import itertools
import time
from contextlib import suppress
from random import Random
from typing import Any

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

OPENING_AT_ONCE = 25
MOVES_IN_A_DEAL = 23


class Crowd:
    def __init__(self, seconds_per_move: float = 0) -> None:
        self.seconds_per_move = seconds_per_move
        self.random = Random(1)
        self.ids = itertools.count()
        self.players: list[Player] = []
        self.running = False
        self.in_flight = 0
        self.latencies: list[float] = []  # From a move to the last of its table's four patches.
        self.errors: list[str] = []

    async def open_tables(self, url: str, count: int, on_floor: bool = False) -> list[str]:
        gate = asyncio.Semaphore(OPENING_AT_ONCE)

        async def open_one(number: int) -> str:
            async with gate:
                return await (self._floor_table(url, number) if on_floor else self._room(url))

        return await asyncio.gather(*map(open_one, range(count)))

    async def add_spectator(self, url: str, room: str) -> None:
        spectator = await self._arrive(url, Table(), seat=-1)
        await spectator.ask("join", room=room)
        spectator.listen()

    async def play(self, seconds: float) -> int:
        """Returns the number of moves made, once all of them have been answered."""
        before, self.running = len(self.latencies), True
        for player in self.players:
            player.consider(self.random.random() * self.seconds_per_move)
        await asyncio.sleep(seconds)
        self.running = False
        while self.in_flight and not self.errors:
            await asyncio.sleep(0.01)
        if self.errors:
            raise SystemExit(f"The server refused a move: {self.errors[0]}")
        return len(self.latencies) - before

    async def fall_out_of_step(self) -> None:
        """Tables that start together also finish their deals together, as real ones do not."""
        pace, self.seconds_per_move = self.seconds_per_move, 0
        for table in {player.table: None for player in self.players}:
            table.stop_at = self.random.randrange(MOVES_IN_A_DEAL)
        while await self.play(0.5):
            pass
        for player in self.players:
            player.table.stop_at = None
        self.seconds_per_move, self.latencies = pace, []

    async def leave(self) -> None:
        for player in self.players:
            player.socket.transport.abort()
        await asyncio.gather(*(player.listening for player in self.players))
        self.players.clear()

    async def _arrive(self, url: str, table: "Table", seat: int, hello: bool = True) -> "Player":
        socket = await connect(url, compression=None, ping_interval=None, open_timeout=60)
        player = Player(self, table, socket, seat)
        self.players.append(player)
        if hello:
            await socket.send(msgpack.packb({"type": "hello", "protocol": 1}))
        return player

    async def _room(self, url: str) -> str:
        table = Table()
        host, *guests = players = [await self._arrive(url, table, seat) for seat in range(4)]
        await host.ask("create", settings={"bots": ["casual"] * 4})
        for guest in guests:
            await guest.ask("join", room=host.room)
            await guest.ask("sit", seat=guest.seat)
        await host.ask("start")
        for player in players:
            player.listen()
        return host.room

    async def _floor_table(self, url: str, number: int) -> str:
        table = Table()
        for seat in range(4):
            player = await self._arrive(f"{url}/{number}", table, seat, hello=False)
            player.view = {"turn": 0, "to_act": 0, "legal": ["play Jh"]}
            player.listen()
        return str(number)


class Table:
    def __init__(self) -> None:
        self.in_flight: dict[int, tuple[float, int]] = {}  # By turn: when sent, and who has seen.
        self.stop_at: int | None = None  # A turn.


class Player:
    def __init__(self, crowd: Crowd, table: Table, socket: ClientConnection, seat: int) -> None:
        self.crowd, self.table, self.socket, self.seat = crowd, table, socket, seat
        self.room = ""
        self.view: dict[str, Any] = {"to_act": None}
        self._moving = False

    async def ask(self, kind: str, **fields: object) -> None:
        self._send(kind, **fields)
        while (answer := self._receive(await self.socket.recv(decode=False))) != "ack":
            if answer == "error":
                raise SystemExit(f"The server refused {kind}: {self.crowd.errors[-1]}")

    def listen(self) -> None:
        self.listening = asyncio.create_task(self._listen())

    def consider(self, delay: float) -> None:
        if self.view["to_act"] == self.seat and not self._moving:
            self._moving = True
            asyncio.get_running_loop().call_later(delay, self._move) if delay else self._move()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._receive(await self.socket.recv(decode=False))

    def _receive(self, frame: bytes) -> str:
        message = msgpack.unpackb(frame)
        if message["type"] == "patch" and self.seat >= 0:
            self._apply(message["changes"])
        elif message["type"] == "snapshot":
            self.room, self.view = message["room"], message["view"]
        elif message["type"] == "error":
            self.crowd.errors.append(message["message"])
        return str(message["type"])

    def _apply(self, changes: dict[str, Any]) -> None:
        if "turn" in changes:
            self._moving = False
            sent, seen = self.table.in_flight.pop(self.view["turn"])
            if seen < 3:
                self.table.in_flight[self.view["turn"]] = (sent, seen + 1)
            else:
                self.crowd.latencies.append(time.perf_counter() - sent)
                self.crowd.in_flight -= 1
        self.view.update(changes)
        if changes.get("status") == "finished" and self.seat == 0:
            self._send("rematch")
        if self.crowd.running:
            self.consider(self.crowd.seconds_per_move)

    def _move(self) -> None:
        if not self.crowd.running or self.view["turn"] == self.table.stop_at:
            self._moving = False
            return
        turn, legal = self.view["turn"], self.view["legal"]
        # Loners are rare at a real table, and their deals are shorter.
        action = self.crowd.random.choice([a for a in legal if not a.endswith("alone")])
        self.table.in_flight[turn] = (time.perf_counter(), 0)
        self.crowd.in_flight += 1
        self._send("act", turn=turn, action=action)

    def _send(self, kind: str, **fields: object) -> None:
        command = {"type": kind, "id": str(next(self.crowd.ids)), **fields}
        broadcast((self.socket,), msgpack.packb(command))
