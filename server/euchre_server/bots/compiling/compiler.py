"""Compiles functions, and declares the structs that they work on."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from struct import Struct
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from euchre_server.bots.compiling import disk_cache, extensions  # noqa: F401
from euchre_server.bots.compiling.portable import UNREGISTERED
from euchre_server.bots.game.state import State

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Without its runtime, numba counts no references and cannot allocate. So callers bring the arrays.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
_cached: list[Any] = []

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Structs = NDArray[Any]


def inner(function: _Function) -> _Function:
    """Marks a function that only compiled code calls."""
    register_jitable(**_OPTIONS)(function)
    return function


def compiled(function: _Function) -> _Function:
    """Compiles on first call, and keeps the result on disk if there is anywhere to write it."""
    while UNREGISTERED:  # Whatever it calls has been imported by now.
        inner(UNREGISTERED.pop())
    dispatcher = numba.njit(**_OPTIONS)(function)
    folder = disk_cache.folder_for(Path(inspect.getfile(function)).parent)
    numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    with suppress(RuntimeError):  # No folder is writable, so every process compiles afresh.
        dispatcher.enable_caching()
        _cached.append(dispatcher)
    return cast(_Function, dispatcher)


def saved_new_code() -> bool:
    """Whether this process has compiled a function that the next one will find on disk."""
    return any(dispatcher.stats.cache_misses for dispatcher in _cached)


def layout(struct: type) -> np.dtype[np.void]:
    """Returns the dtype for a class of `int`, `float` and `Annotated[_, type, shape]` fields.

    Such a struct is read by attribute, as an instance of the class would be. Compiled code passes
    it by reference, so it costs what a C struct does.
    """
    scalars = {int: (np.int64,), float: (np.float64,)}
    fields = get_type_hints(struct, include_extras=True).items()
    parts = [(name, *(scalars.get(hint) or hint.__metadata__)) for name, hint in fields]
    return np.dtype((np.record, parts))


def allocate(dtype: np.dtype[np.void], count: int) -> Structs:
    """Returns zeroed structs that start on a cache line, where vector loads are fastest."""
    memory = np.zeros(count * dtype.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + count * dtype.itemsize].view(dtype)


def _format(field: np.dtype[Any]) -> str:
    return ("d" if field.kind == "f" else "q") * (field.itemsize // 8)


STATE = layout(State)
_FIELDS = attrgetter(*State.__annotations__)
_LISTS = [at for at in reversed(range(len(State.__annotations__))) if STATE[at].shape]
_PACKING = Struct("".join(_format(STATE[name]) for name in State.__annotations__))


def structs_of(*states: State) -> Structs:
    """Packs the bytes itself, since numpy takes three times as long over a struct's fields."""
    packed = bytearray()
    for state in states:
        numbers = [*_FIELDS(state)]
        for at in _LISTS:
            numbers[at : at + 1] = numbers[at]
        packed += _PACKING.pack(*numbers)
    return np.frombuffer(packed, STATE)
