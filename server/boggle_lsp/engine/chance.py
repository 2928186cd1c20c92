"""Random numbers that are the same on every machine, in every Python and in the kernel."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The high bits of a 64-bit linear congruential generator, with Knuth's constants."""

    def __init__(self, state: int) -> None:
        self._state = state

    def below(self, bound: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        return (self._state >> 32) * bound >> 32

    def seed(self) -> int:
        return self.below(1 << 32) << 32 | self.below(1 << 32)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for at in reversed(range(1, len(order))):
            other = self.below(at + 1)
            order[at], order[other] = order[other], order[at]
        return order
