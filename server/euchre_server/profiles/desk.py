"""Answers a player's questions about their own profile."""

from collections.abc import Awaitable, Callable, Sequence

from euchre_protocol.codec import encode
from euchre_protocol.commands import ClaimIdentity
from euchre_protocol.profile import AskProfile
from euchre_protocol.replies import Identity
from euchre_server.hosting.viewer import Viewer
from euchre_server.profiles.cabinet import Cabinet
from euchre_server.profiles.devices import Devices, require_device
from euchre_server.profiles.saved import SavedProfile
from euchre_server.profiles.views import view_of
from euchre_server.venue.presence import Guest

# Erases what one part of the server keeps about a player. Called again, it must do no harm.
Eraser = Callable[[str], Awaitable[None]]

_A_PROFILE = 2e-3  # In seconds: what it costs to read a full one.


class ProfileDesk:
    def __init__(self, cabinet: Cabinet, replay_life: int, erasers: Sequence[Eraser]) -> None:
        self.devices = Devices(cabinet)
        self._cabinet, self._replay_life, self._erasers = cabinet, replay_life, erasers

    async def show(self, viewer: Viewer, command: AskProfile) -> None:
        viewer.connection.charge(_A_PROFILE)
        profile = await self._cabinet.read(viewer.guest.player)
        require_device(profile, viewer.guest)
        replays_since = self._cabinet.clock() - self._replay_life
        viewer.send(encode(view_of(profile, command.id, replays_since)))

    async def claim_identity(self, viewer: Viewer, command: ClaimIdentity) -> None:
        viewer.connection.charge(_A_PROFILE)
        token, parcel = await self.devices.claim(viewer.guest, command.secret)
        viewer.send(encode(Identity(id=command.id, token=token, parcel=parcel)))

    async def forget(self, guest: Guest) -> None:
        """Leaves only the time, so that a game that is delivered late does not count afresh."""

        async def emptied(profile: SavedProfile) -> SavedProfile:
            require_device(profile, guest)
            devices = (await self.devices.without_link(profile, guest)).devices
            # The node that ended a game may have a clock that is ahead of this one's.
            ends = (game.ended for game in profile.latest)
            now = max(self._cabinet.clock(), profile.forgotten, *ends)
            return SavedProfile(now + self._cabinet.keep_for, forgotten=now, devices=devices)

        await self._cabinet.change(guest.player, emptied, or_blank=True)
        for erase in self._erasers:
            await erase(guest.player)
