"""Teaches numba the little that portable functions use and that it lacks."""

import operator
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core.imputils import lower_constant
from numba.extending import (
    intrinsic,
    models,
    overload,
    overload_method,
    register_model,
    typeof_impl,
)

from euchre_server.bots.portable import Table

# Two of `int`'s methods, each of which is one instruction.


def _count_ones(typing_context: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(*args)


def _count_leading_zeros(typing_context: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(*args, context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


_ones = cast(Callable[[int], int], intrinsic(_count_ones))
_leading_zeros = cast(Callable[[int], int], intrinsic(_count_leading_zeros))
overload_method(types.Integer, "bit_count")(lambda n: lambda n: _ones(n))
overload_method(types.Integer, "bit_length")(lambda n: lambda n: 64 - _leading_zeros(n))


class _TableType(types.Dummy):
    """Each table is a type of its own, so its numbers are known when a lookup is compiled."""

    def __init__(self, table: Table) -> None:
        self.array = np.array(table.rows, np.int64)
        super().__init__(f"Table({hash(table.rows)})")


def _look_up(table: Any, place: Any) -> Any:
    if not isinstance(table, _TableType):
        return None
    array = table.array
    return lambda table, place: array[place]


register_model(_TableType)(models.OpaqueModel)
typeof_impl.register(Table)(lambda table, _: _TableType(table))
cast(Any, lower_constant)(_TableType)(lambda context, *_: context.get_dummy_value())
overload(operator.getitem, strict=False)(_look_up)
