"""A cache with a budget."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


class BoundedCache(Generic[_Key, _Value]):
    """Once its items weigh more than `capacity`, those unused for longest are dropped."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._items: OrderedDict[_Key, tuple[_Value, int]] = OrderedDict()

    def get(self, key: _Key) -> _Value | None:
        if key not in self._items:
            return None
        self._items.move_to_end(key)
        return self._items[key][0]

    def put(self, key: _Key, value: _Value, weight: int = 1) -> None:
        self.remove(key)
        self._items[key] = (value, weight)
        self._room -= weight
        while self._room < 0:
            self.remove(next(iter(self._items)))

    def remove(self, key: _Key) -> None:
        if key in self._items:
            self._room += self._items.pop(key)[1]
