"""An action is a small number, so that a set of actions is one integer.

To play, discard or give a card is the number of the card's bit. The other actions are below.
"""

from euchre_server.bots.compiling.portable import portable

PASS, REDEAL, SWAP, FIRST_CALL = range(4)
UNSEEN = 62  # In a history, a card that moved face down.
ACTIONS = 64

# A call has a strain and a level. In Bid Euchre PLAIN is the least bid allowed, ALONE is a moon,
# and each level above that promises one trick more.
STRAINS = 6
PLAIN, ALONE = 0, 1
LEVELS = 10  # That fit in a set. Only an opening bid of twelve tricks does not.
_AT_EVERY_LEVEL = sum(1 << FIRST_CALL + STRAINS * level for level in range(LEVELS))


@portable
def call_of(strain: int, level: int) -> int:
    return FIRST_CALL + STRAINS * level + strain


@portable
def strain_of(call: int) -> int:
    return (call - FIRST_CALL) % STRAINS


@portable
def level_of(call: int) -> int:
    return (call - FIRST_CALL) // STRAINS


@portable
def level_for(extra_tricks: int) -> int:
    """Returns the level of a bid that promises this many tricks more than it must."""
    return ALONE + extra_tricks if extra_tricks else PLAIN


def swap_of(cards: int) -> int:
    """Numbers a swap of these cards. In a set, and for the net, every swap is just SWAP."""
    return SWAP + ACTIONS * cards


@portable
def calls_in(strain: int) -> int:
    return _AT_EVERY_LEVEL << strain


@portable
def calls_at(level: int) -> int:
    return (1 << STRAINS) - 1 << call_of(0, level)


@portable
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@portable
def first(members: int) -> int:
    """Returns the smallest member of a set that is not empty."""
    return ((members & -members) - 1).bit_count()


def members_of(members: int) -> list[int]:
    return [member for member in range(members.bit_length()) if members >> member & 1]
