"""A secret token is all the identity there is. Only its hash goes any further than here."""

import hashlib
import re
import secrets

from euchre_protocol.commands import Hello
from euchre_server.venue.presence import Guest, Link


def token_for(offered: str | None) -> str:
    """The offered token if it could be one of ours, so that no node has to look it up."""
    if offered is not None and re.fullmatch(r"[\w-]{32}", offered, re.ASCII):
        return offered
    return secrets.token_urlsafe(24)


def player_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def guest_of(token: str, hello: Hello, link: Link) -> Guest:
    """A television has an id of its own, so that it does not take its owner's seat from them."""
    if hello.screen:
        return Guest(player_of(f"screen:{token}"), "", link, screen_of=player_of(token))
    return Guest(player_of(token), hello.name or "", link)
