"""A secret token is all the identity there is. Only its hash goes any further than here."""

import hashlib
import re
import secrets


def token_for(offered: str | None) -> str:
    """The offered token if it could be one of ours, so that no node has to look it up."""
    if offered is not None and re.fullmatch(r"[\w-]{32}", offered, re.ASCII):
        return offered
    return secrets.token_urlsafe(24)


def player_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]
