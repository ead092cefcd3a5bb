"""Lets compiled code call the portable functions, and hands it their states."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic, overload_method, register_jitable

from euchre_server.bots.any_table import habits, portable, stakes  # noqa: F401
from euchre_server.bots.any_table.state import State
from euchre_server.bots.kernel.bits import size
from euchre_server.bots.kernel.compiler import OPTIONS, Structs, layout

STATE = layout(State)
_FIELDS = attrgetter(*State.__annotations__)

# Importing `habits` and `stakes` has listed them all.
for function in portable.FUNCTIONS:
    register_jitable(**OPTIONS)(function)


def structs_of(states: Iterable[State]) -> Structs:
    return np.array([_FIELDS(state) for state in states], STATE)


# numba lacks two of `int`'s methods. Each is one instruction.


def _count_leading_zeros(typing_context: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(*args, context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


_leading_zeros = cast(Callable[[int], int], intrinsic(_count_leading_zeros))
overload_method(types.Integer, "bit_length")(lambda n: lambda n: 64 - _leading_zeros(n))
overload_method(types.Integer, "bit_count")(lambda n: lambda n: size(n))
