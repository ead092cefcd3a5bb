"""People whom the host put on the roster by name. Each is a member, with no player behind it."""

import unicodedata

from euchre_server.nights.night import Night

_BY_NAME = "no phone: "  # No token's hash begins like this, so nobody can connect as them.
# Accents, once they are taken off their letters; then strokes, which do not come off.
_PLAIN: dict[int, str | None] = dict.fromkeys(range(0x300, 0x370))
_PLAIN |= str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "\u2019": "'"})


def folded(name: str) -> str:
    """The same for two spellings that differ only in letter case, accents or spacing."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Cf")


def stand_in_for(name: str) -> str:
    """What such a member has in place of a player. Added again, they get their results back."""
    return _BY_NAME + folded(name)


def player_of(night: Night, member: int) -> str | None:
    """Of anyone in the standings, even if they have left. None if they have no phone."""
    if member in night.people.members:
        player = night.people.members[member].player
    else:
        player = next((player for player, n in night.departed.items() if n == member), _BY_NAME)
    return None if player.startswith(_BY_NAME) else player


def is_phoneless(night: Night, member: int | None) -> bool:
    return member is not None and member in night.people.members and not player_of(night, member)
