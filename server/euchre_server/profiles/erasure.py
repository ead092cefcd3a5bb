"""Erases a player's profile, and takes their name off everything that lasts.

Each step can be repeated, and drops a trace only after it has erased what the trace leads to.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from euchre_server.archive import Archive
from euchre_server.batches import for_each
from euchre_server.formats.reading import Unreadable
from euchre_server.hosting.router import RoomRouter
from euchre_server.profiles.companions import companions_in, new_pseudonym, without_name
from euchre_server.profiles.entered_rooms import EnteredRooms
from euchre_server.profiles.marks import Marks
from euchre_server.profiles.repository import ProfileDamaged, ProfileRepository
from euchre_server.profiles.saved import SavedProfile
from euchre_server.profiles.traces import InProfile, InReplay, Traces
from euchre_server.rooms.events import Forgotten
from euchre_server.store import StoreDamaged
from euchre_server.venue.context import Context
from euchre_server.venue.protocol import State, Transition

# Erases what one part of the server keeps about a player. Called again, it must do no harm.
Eraser = Callable[[str], Awaitable[None]]

log = logging.getLogger(__name__)


class Erasure:
    def __init__(
        self,
        router: RoomRouter,
        profiles: ProfileRepository,
        archive: Archive,
        entered: EnteredRooms,
        erasers: Sequence[Eraser],
    ) -> None:
        self._router, self._profiles, self._archive = router, profiles, archive
        self._entered, self._erasers = entered, erasers
        self._marks = Marks(profiles.store, profiles.keep_for)
        self._traces = Traces(profiles.store, archive.keep_for, profiles.keep_for)

    async def erase(self, player: str, pseudonym: str) -> None:
        """Erases the rooms first, since every other copy of a name comes from a room."""
        traces = self._traces
        with _skipping_damage():
            for code in await self._entered.all_codes(player):
                with _skipping_damage():
                    await self._in_room(player, code)
        with _skipping_damage():
            replays = await traces.replays(player)
            await for_each(replays, partial(self._in_replay, player, pseudonym))
        with _skipping_damage():
            profiles = await traces.profiles(player)
            await for_each(profiles, partial(self._in_profile, player, pseudonym))
        for erase in self._erasers:
            with _skipping_damage():
                await erase(player)
        await self._profiles.change(
            player, partial(self._emptied, player, pseudonym), or_blank=True
        )

    async def _in_room(self, player: str, code: str) -> None:
        room = await self._router.visit(code)
        journal = room.journal

        def decision(state: State, context: Context) -> Transition[Any]:
            if self._router.node.as_room(state).people.next_member == 0:  # The room has expired.
                return Transition(state)
            journal.checkpoint_next()  # The store then drops the earlier records, with the name.
            return journal.venue.evolve(state, [Forgotten(player)], context.now)

        # Only the first record of a batch can be a checkpoint, and `reads_audience` starts one.
        await room.perform(decision, reads_audience=True)
        # Deliver these now, without the name, so that a slow node's writes are mere repeats.
        for result in journal.room.undelivered:
            for writer in self._router.node.late_writers.get(type(result), ()):
                await writer(code, result)
        people = journal.room.people
        member = people.find(player)
        # Someone who is still connected may give a new name, so keep their room listed.
        if member is None or people.members[member].link is None:
            await self._entered.remove(player, code)

    async def _in_replay(self, player: str, pseudonym: str, trace: InReplay) -> None:
        await self._marks.note_forgotten(player, trace.replay, pseudonym)
        with _skipping_damage():
            age = self._profiles.clock() - trace.ended
            await self._archive.anonymise(trace.replay, trace.members, age)
        await self._traces.drop_replay(player, trace.replay)

    async def _in_profile(self, player: str, pseudonym: str, trace: InProfile) -> None:
        stand_in = pseudonym if trace.known_as == player else new_pseudonym()

        async def changed(profile: SavedProfile) -> SavedProfile:
            return without_name(profile, trace.known_as, stand_in)

        with _skipping_damage():
            if trace.known_as in companions_in(await self._profiles.read(trace.owner)):
                await self._profiles.change(trace.owner, changed)
        await self._traces.drop_profile(trace.owner, InProfile(player, trace.owner))
        await self._traces.drop_profile(player, trace)

    async def _emptied(self, player: str, pseudonym: str, profile: SavedProfile) -> SavedProfile:
        if profile.forgetting != pseudonym:  # Another node has done it, and these games are new.
            return profile
        marks = (self._marks.note_forgotten(player, g.replay, pseudonym) for g in profile.latest)
        await asyncio.gather(*marks)
        profiles = self._profiles
        return SavedProfile(profiles.clock() + profiles.keep_for, devices=profile.devices)


@contextmanager
def _skipping_damage() -> Iterator[None]:
    """Logs and skips a damaged item, so that the name is still erased from all the others."""
    try:
        yield
    except (Unreadable, ProfileDamaged, StoreDamaged):
        log.error("Something that may name a forgotten player cannot be read.")
