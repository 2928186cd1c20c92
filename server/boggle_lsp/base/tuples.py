"""Makes named tuples in bulk."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T", bound=tuple[object, ...])


def maker(kind: type[T]) -> Callable[[tuple[object, ...]], T]:
    """Returns a function that makes a named tuple of a plain one, which must have every field.

    It runs no Python code, unlike the constructor, and so takes less than half the time.
    """
    return partial(tuple.__new__, kind)
