"""Random numbers that are the same on every machine, in every Python and in the kernel."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_LOW_64_BITS = (1 << 64) - 1


class SeededRandom:
    """Draws the high bits of a 64-bit linear congruential generator, with Knuth's constants."""

    def __init__(self, state: int) -> None:
        self._state = state

    def below(self, bound: int) -> int:
        """Draws a number from 0 to `bound - 1`."""
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _LOW_64_BITS
        return (self._state >> 32) * bound >> 32

    def seed(self) -> int:
        """Draws a 64-bit state for another generator."""
        return self.below(1 << 32) << 32 | self.below(1 << 32)

    def pick(self, items: Sequence[T]) -> T:
        """Draws one of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Returns the items in a random order."""
        order = list(items)
        for at in range(len(order) - 1, 0, -1):
            other = self.below(at + 1)
            order[at], order[other] = order[other], order[at]
        return order
