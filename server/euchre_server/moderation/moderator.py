"""Lists the rooms in a store, and erases one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pydantic_core import from_json

from euchre_server.archive import erase_list, erase_replays, has_replay, listed_replays
from euchre_server.formats.reading import Damaged, TooNew, parsed, suspecting_damage
from euchre_server.formats.records import RecordCodec
from euchre_server.formats.summary import Summary, summary_of
from euchre_server.indexing.history import History, states_after
from euchre_server.moderation.names import Erased, NameEraser
from euchre_server.store.inventory import Inventory, Log, Lost
from euchre_server.venue.protocol import StateMachine


class Listing(NamedTuple):
    code: str
    status: str
    kind: str | None = None
    people: Sequence[str] = ()
    last_active: str | None = None
    expires: str | None = None


class NotStored(Exception):
    pass


class Moderator:
    def __init__(
        self, url: str, inventory: Inventory, machines: Mapping[str, StateMachine[Any]]
    ) -> None:
        self._inventory, self._machines = inventory, machines
        self._codec, self._names = RecordCodec(machines), NameEraser(url, inventory, machines)

    async def rooms(self) -> list[Listing]:
        """Returns every room, the most recently active first."""
        await self._inventory.format()  # Refuses a store that is too new.
        listings = [self._listing(log) async for log in self._inventory.logs()]
        return sorted(listings, key=lambda room: room.last_active or "", reverse=True)

    async def erase(self, code: str) -> int:
        """Erases a room and what came of it, even if it has expired. Returns how many replays."""
        inventory = self._inventory
        await inventory.format()
        log = await inventory.log(code)
        # Erase these first. If this is stopped, the log may be all that leads to them.
        replays, had_names = await self._erase_results(code, log)
        if log is None and not replays and not had_names:
            raise NotStored
        if (last := await inventory.erase_log(code)) != log:  # A game may have ended in between.
            replays |= (await self._erase_results(code, last))[0]
        await erase_list(inventory, code)
        return len(replays)

    async def erase_replay(self, replay: str) -> None:
        await self._inventory.format()
        had_names = await self._names.erase(Erased(None, {replay}))
        if not await has_replay(self._inventory, replay) and not had_names:
            raise NotStored
        await erase_replays(self._inventory, [replay])

    async def _erase_results(self, code: str, log: Log | Lost | None) -> tuple[set[str], bool]:
        """Returns the room's replays, and whether any record or league had a name from it."""
        history = self._history(log)
        replays = history.replays.keys() | await listed_replays(self._inventory, code)
        await erase_replays(self._inventory, replays)
        players = {player for _, player in history.players}
        return replays, await self._names.erase(Erased(code, replays, players))

    async def scrub(self) -> bool:
        return await self._inventory.scrub()

    def _listing(self, log: Log | Lost) -> Listing:
        try:
            if isinstance(log, Lost):
                raise Damaged
            with suspecting_damage():
                active, expires = _time(parsed(log.records[-1])["at"]), _time(log.expires)
                kind, summary = self._kind_and_summary(log)
                return Listing(log.name, kind=kind, last_active=active, expires=expires, **summary)
        except (Damaged, TooNew) as failure:
            return Listing(log.name, failure.code.removeprefix("room_"))

    def _kind_and_summary(self, log: Log) -> tuple[str, Summary]:
        """Returns a log's kind and summary. It replays only an older release's, which has none."""
        for record in reversed(from_json(b"[%b]" % b",".join(log.records))):
            if record.get("kind") == "league":
                return "league", {"status": "open", "people": []}
            if "summary" in record:
                return record["kind"], record["summary"]
        *_, state = self._states(log)
        return state.kind, summary_of(state)

    def _history(self, log: Log | Lost | None) -> History:
        """Returns as much as can be read. It includes replays that the room's list lacks."""
        history = History()
        with suppress(Damaged):
            for state in self._states(log) if isinstance(log, Log) else ():
                history.add(state)
        return history

    def _states(self, log: Log) -> Iterator[Any]:
        return states_after(self._codec.decode(log.records), self._machines)


def _time(milliseconds: int) -> str:
    latest = datetime(9999, 1, 1, tzinfo=UTC).timestamp()
    moment = datetime.fromtimestamp(min(milliseconds / 1000, latest), UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
