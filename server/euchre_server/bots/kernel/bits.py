"""Sets of small numbers as bitmasks."""

from typing import Protocol

from euchre_server.bots.portable import portable


class Dice(Protocol):
    def random(self) -> float: ...


@portable
def size(members: int) -> int:
    return members.bit_count()


@portable
def first(members: int) -> int:
    """The smallest member of a set that is not empty."""
    return size((members & -members) - 1)


@portable
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@portable
def any_one(members: int, random: Dice) -> int:
    """A uniformly random member of a set that is not empty."""
    for _ in range(int(random.random() * size(members))):
        members &= members - 1
    return first(members)


@portable
def any_few(members: int, count: int, random: Dice) -> int:
    """A uniformly random subset of a set that has at least `count` members."""
    chosen = 0
    for _ in range(count):
        chosen |= 1 << any_one(members & ~chosen, random)
    return chosen


def members_of(members: int) -> list[int]:
    return [member for member in range(int(members).bit_length()) if members >> member & 1]
