"""Random numbers that are the same on every machine, in every Python and in the kernel."""

from collections.abc import Iterable, Sequence
from typing import Self, TypeVar

T = TypeVar("T")

_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_LOW_64_BITS = (1 << 64) - 1


class SeededRandom:
    """Draws the high bits of a 64-bit linear congruential generator, with Knuth's constants."""

    def __init__(self, state: int) -> None:
        self._state = state

    @classmethod
    def numbered(cls, seed: int, number: int) -> Self:
        """Returns one of a seed's many generators, without making those before it."""
        return cls(_scrambled(_scrambled(seed) + number))

    def below(self, bound: int) -> int:
        """Draws a number from 0 to `bound - 1`."""
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _LOW_64_BITS
        return (self._state >> 32) * bound >> 32

    def below_each(self, bounds: Iterable[int]) -> list[int]:
        """Draws what `below` would for each bound in turn, in half the time."""
        state = self._state
        drawn = [
            ((state := (state * _MULTIPLIER + _INCREMENT) & _LOW_64_BITS) >> 32) * bound >> 32
            for bound in bounds
        ]
        self._state = state
        return drawn

    def skip(self, draws: int) -> None:
        """Passes over a few draws in one step."""
        multiplier = _MULTIPLIER**draws
        increment = _INCREMENT * (multiplier - 1) // (_MULTIPLIER - 1)  # a geometric series
        self._state = (self._state * multiplier + increment) & _LOW_64_BITS

    def seed(self) -> int:
        """Draws a 64-bit state for another generator."""
        return self.below(1 << 32) << 32 | self.below(1 << 32)

    def pick(self, items: Sequence[T]) -> T:
        """Draws one of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Returns the items in a random order."""
        order = list(items)
        at = len(order)
        for other in self.below_each(range(at, 1, -1)):
            at -= 1
            order[at], order[other] = order[other], order[at]
        return order


def _scrambled(number: int) -> int:
    """Returns an output of SplitMix64, in which numbers that follow each other look unrelated."""
    bits = (number + 1) * 0x9E3779B97F4A7C15 & _LOW_64_BITS
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _LOW_64_BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _LOW_64_BITS
    return bits ^ bits >> 31
