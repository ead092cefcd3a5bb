"""Marks the functions that run both as plain Python and as compiled code.

`casual` runs them as they are, because it must answer in a server that never loads numba. The
searches call the same functions from compiled code, which `kernel/compiler.py` arranges. So they
use only numbers, tables and a state's fields, and not `:=`, which numba gets wrong.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Those that the compiler has not been told of yet.
UNREGISTERED: list[Callable[..., Any]] = []


def portable(function: _Function) -> _Function:
    UNREGISTERED.append(function)
    return function


class Table(dict[tuple[int, int], int]):
    """Constants, read as `table[row, column]`. In compiled code it is an array."""

    def __init__(self, rows: Iterable[Iterable[int]]) -> None:
        self.rows = tuple(map(tuple, rows))
        super().__init__(
            ((row, column), value)
            for row, values in enumerate(self.rows)
            for column, value in enumerate(values)
        )
