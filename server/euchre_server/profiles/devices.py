"""Makes another device the same player, by a link that works once or by one that lasts."""

from dataclasses import replace

from euchre_protocol.commands import OfferIdentity
from euchre_server.profiles import offers
from euchre_server.profiles.cabinet import Cabinet, ProfileDamaged
from euchre_server.profiles.identity import added_token, device_of
from euchre_server.profiles.saved import SavedProfile
from euchre_server.venue.presence import Guest
from euchre_server.venue.refusal import Refusal

OFFER_LIFE = 10 * 60 * 1000
MAX_DEVICES = 100  # A browser that has lost its storage comes back as a new one.


class SignedOut(Refusal):
    def __init__(self) -> None:
        super().__init__("signed_out", "This device was signed out from another. Reload the page.")


class Devices:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, self._store = cabinet, cabinet.store

    async def check(self, guest: Guest) -> None:
        """Raises SignedOut for an added device that its player's profile does not list."""
        if guest.device is not None:
            try:
                require_device(await self._cabinet.read(guest.screen_of or guest.player), guest)
            except ProfileDamaged:
                raise SignedOut from None

    async def offer(self, guest: Guest, command: OfferIdentity) -> None:
        digest = offers.digest_of(command.secret)
        parcel = offers.sealed(command.parcel, command.secret)
        offer = offers.Offer(guest.player, guest.device, command.lasting, parcel)

        async def with_link(profile: SavedProfile) -> SavedProfile:
            require_device(profile, guest)
            await offers.leave(self._store, digest, offer, self._cabinet.life_left(profile))
            if profile.link not in (None, digest):
                profile = await self.without_link(profile, guest)
            return replace(profile, link=digest)

        if command.lasting:
            await self._cabinet.change(guest.player, with_link)
        else:
            await self.check(guest)
            await offers.leave(self._store, digest, offer, OFFER_LIFE)

    async def claim(self, guest: Guest, secret: str) -> tuple[str | None, str]:
        """A token for the guest, unless they are that player already, and the parcel."""
        digest = offers.digest_of(secret)
        offer = await offers.find(self._store, digest)
        if offer is None or not (offer.is_lasting or await self._is_first(guest, digest)):
            raise _no_such_link()
        token = None if offer.player == guest.player else added_token(offer.player)

        async def with_device(profile: SavedProfile) -> SavedProfile:
            made_by_player = offer.device is None or offer.device in profile.devices
            if not (profile.link == digest if offer.is_lasting else made_by_player):
                raise _no_such_link()
            if device := token and device_of(token):
                return replace(profile, devices=(*profile.devices, device)[-MAX_DEVICES:])
            require_device(profile, guest)
            return profile

        await self._cabinet.change(offer.player, with_device)
        return token, offers.unsealed(offer, secret)

    async def without_link(self, profile: SavedProfile, keeping: Guest) -> SavedProfile:
        """Signs out every added device but one, since any of them may have come by that link."""
        if profile.link is not None:
            await offers.erase(self._store, profile.link)
        return replace(profile, link=None, devices=(keeping.device,) if keeping.device else ())

    async def _is_first(self, guest: Guest, digest: str) -> bool:
        """The first to use a link may ask again, in case the answer was lost."""
        name = f"claimant:{digest}"
        return await self._store.claim(name, guest.player, OFFER_LIFE) == guest.player


def require_device(profile: SavedProfile, guest: Guest) -> None:
    if guest.device is not None and guest.device not in profile.devices:
        raise SignedOut


def _no_such_link() -> Refusal:
    return Refusal("move_expired", "That link has been used or replaced, or is too old.")
