"""Carries a player's identity to another of their devices, by way of the store.

The parcel holds a token, so it is stored masked with a key that is made from the secret. The
secret is never stored, and so neither the store nor a backup of it can be used to play as anyone.
"""

import hashlib
import secrets

from euchre_server.store import Store
from euchre_server.venue.refusal import Refusal

OFFER_LIFE = 10 * 60 * 1000
_SALT_BYTES = 16  # So that a client that uses a secret twice does not use a key twice.


async def offer(store: Store, secret: str, parcel: str) -> None:
    salt = secrets.token_bytes(_SALT_BYTES)
    sealed = salt + _masked(parcel.encode(), secret, salt)
    await store.claim(_name("parcel", secret), sealed.hex(), OFFER_LIFE)


async def claim(store: Store, secret: str, player: str) -> str:
    """Only the first player to ask gets the parcel. They may ask again, if the answer was lost."""
    stored = await store.recall(_name("parcel", secret))
    if stored is None or await store.claim(_name("claimant", secret), player, OFFER_LIFE) != player:
        raise Refusal("move_expired", "That link has been used, or is too old. Make a new one.")
    sealed = bytes.fromhex(stored)
    return _masked(sealed[_SALT_BYTES:], secret, sealed[:_SALT_BYTES]).decode()


def _name(kind: str, secret: str) -> str:
    return f"{kind}:{hashlib.sha256(secret.encode()).hexdigest()}"


def _masked(content: bytes, secret: str, salt: bytes) -> bytes:
    """Masking twice gives the content back."""
    key = hashlib.shake_256(salt + secret.encode()).digest(len(content))
    return (int.from_bytes(content) ^ int.from_bytes(key)).to_bytes(len(content))
