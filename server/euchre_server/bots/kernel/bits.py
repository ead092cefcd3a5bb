"""Sets of small numbers as bitmasks."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic
from numpy.random import Generator

from euchre_server.bots.kernel.compiler import compiled


def _population_count(typing_context: Any, members: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(*args)


# How many members a set has, in one instruction. Only compiled code can call it.
size = cast(Callable[[int], int], intrinsic(_population_count))


@compiled
def first(members: int) -> int:
    """The smallest member of a set that is not empty."""
    return size((members & -members) - 1)


@compiled
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@compiled
def any_one(members: int, random: Generator) -> int:
    """A uniformly random member of a set that is not empty."""
    for _ in range(int(random.random() * size(members))):
        members &= members - 1
    return first(members)


@compiled
def any_few(members: int, count: int, random: Generator) -> int:
    """A uniformly random subset of a set that has at least `count` members."""
    chosen = 0
    for _ in range(count):
        chosen |= 1 << any_one(members & ~chosen, random)
    return chosen


def members_of(members: int) -> list[int]:
    return [member for member in range(members.bit_length()) if members >> member & 1]
