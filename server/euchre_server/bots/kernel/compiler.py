"""How the kernel is compiled, and how its structs are declared."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.random import Generator
from numpy.typing import NDArray

from euchre_server.bots.kernel import disk_cache, extensions  # noqa: F401
from euchre_server.bots.portable import UNREGISTERED

_Function = TypeVar("_Function", bound=Callable[..., Any])
OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_cached: list[Any] = []

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Structs = NDArray[Any]


def compiled(function: _Function) -> _Function:
    """Compiles on first call, and keeps the result on disk if there is anywhere to write it."""
    while UNREGISTERED:  # Whatever it calls has been imported by now.
        register_jitable(**OPTIONS)(UNREGISTERED.pop())
    dispatcher = numba.njit(**OPTIONS)(function)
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
    """The numpy dtype for a class of `int`, `float` and `Annotated[_, type, shape]` fields.

    Such a struct is read by attribute, as an instance of the class would be. Compiled code passes
    it by reference, so it costs what a C struct does.
    """
    scalars = {int: (np.int64,), float: (np.float64,)}
    fields = get_type_hints(struct, include_extras=True).items()
    parts = [(name, *(scalars.get(hint) or hint.__metadata__)) for name, hint in fields]
    return np.dtype((np.record, parts))


def allocate(dtype: np.dtype[np.void], count: int) -> Structs:
    """Zeroed structs that start on a cache line, which vector loads need to run at full speed."""
    memory = np.zeros(count * dtype.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + count * dtype.itemsize].view(dtype)


def generator(random: Random) -> Generator:
    """Compiled code cannot use Python's."""
    return np.random.default_rng(random.getrandbits(64))
