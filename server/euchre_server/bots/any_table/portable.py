"""Marks the functions that run both as plain Python and as compiled code.

`casual` runs them as they are, because it must answer in a server that never loads numba. The
search has the same functions compiled, by `compiling`. So they use only numbers and a `State`,
and not `:=`, which numba gets wrong.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

FUNCTIONS: list[Callable[..., Any]] = []


def portable(function: _Function) -> _Function:
    FUNCTIONS.append(function)
    return function
