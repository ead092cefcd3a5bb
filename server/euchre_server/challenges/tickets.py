"""What is kept about one player in one challenge, outside their room."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from euchre_server.batches import all_entries
from euchre_server.challenges.challenge import LONGEST_LIFE, Challenge
from euchre_server.formats.reading import validated
from euchre_server.hosting.node import Node
from euchre_server.store import Entry

TICKET = "ticket"  # Starts a ticket's name, before its challenge and its player.
_MOST_READ = 1000


@dataclass(frozen=True, slots=True)
class Finish:
    """It and `Ticket` are the storage format."""

    name: str
    margin: int
    deals: int
    ended: int
    replay: str
    is_program: bool = False

    @property
    def key(self) -> str:
        return key_of(self.replay, self.ended)


@dataclass(frozen=True, slots=True)
class Ticket:
    is_shown: bool = True
    finish: Finish | None = None


TICKETS = TypeAdapter(Ticket)
Change = Callable[[Ticket], Ticket | None]


class Tickets:
    def __init__(self, node: Node) -> None:
        self._node, self._store = node, node.store

    async def issue(self, challenge: Challenge, player: str, is_shown: bool) -> None:
        """Unless the player has one. It is listed first, so that `forget` is sure to find it."""
        listing, now = _list(player), self._node.clock()
        await self._store.put(listing, Entry(challenge.code, challenge.kept_until), LONGEST_LIFE)
        for entry in await self._store.range(listing, 0, 2):
            if entry.score < now:
                await self._store.remove(listing, entry.name)
        text, keep_for = _text(Ticket(is_shown)), self._node.time_until(challenge.kept_until)
        await self._store.swap(_name(challenge, player), None, text, keep_for)

    async def read(self, challenge: Challenge, player: str) -> Ticket | None:
        stored = await self._store.recall(_name(challenge, player))
        return None if stored is None else validated(TICKETS, stored)

    async def change(self, challenge: Challenge, player: str, change: Change) -> Ticket | None:
        """Returns the ticket as it now is. One that is not there stays that way."""
        name, keep_for = _name(challenge, player), self._node.time_until(challenge.kept_until)
        while (stored := await self._store.recall(name)) is not None:
            ticket = change(validated(TICKETS, stored))
            if await self._store.swap(name, stored, _text(ticket), keep_for):
                return ticket
        return None

    async def challenges_of(self, player: str) -> list[str]:
        return [entry.name for entry in await all_entries(self._store, _list(player))]

    async def latest(self, player: str, most: int) -> list[str]:
        """Returns the codes of the player's challenges, with the last to close first."""
        entries = await self._store.range(_list(player), 0, _MOST_READ)
        return [entry.name for entry in reversed(entries[-most:])]

    async def unlist(self, code: str, player: str) -> None:
        await self._store.remove(_list(player), code)


def key_of(replay: str, ended: int) -> str:
    """Stands for a finish on the board and among the lines. Earlier ones sort first."""
    return f"{ended:014}:{hashlib.sha256(replay.encode()).hexdigest()[:12]}"


def _text(ticket: Ticket | None) -> str | None:
    return None if ticket is None else TICKETS.dump_json(ticket).decode()


def _name(challenge: Challenge, player: str) -> str:
    return f"{TICKET}:{challenge.code}:{player}"


def _list(player: str) -> str:
    return f"tickets:{player}"
