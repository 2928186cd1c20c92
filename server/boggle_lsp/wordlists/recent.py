"""A small cache of the values that were used last."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

HELD = 8

T = TypeVar("T")


class Recent(Generic[T]):
    """Holds the `HELD` values that were used last. Any number of threads may share it."""

    def __init__(self) -> None:
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """Returns the value for a key. `make` runs outside the lock, since it may be slow."""
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        made = make()
        with self._lock:
            value = self._values.setdefault(key, made)
            if len(self._values) > HELD:
                self._values.popitem(last=False)
            return value
