"""What a square of a board does to the points of the tile on it."""

from typing import NamedTuple

_TIMES_AS_LETTER = {2: "D", 3: "T"}


class Premium(NamedTuple):
    """A square's own value and its multipliers. They stay where they are when its tile changes."""

    value: int | None = None  # replaces what the tile's letters are worth
    letter_multiplier: int = 1
    word_multiplier: int = 1

    @property
    def label(self) -> str:
        """Its multiplier as games print it, such as DL, TW or 4L, or "" if it has none."""
        for times, kind in ((self.letter_multiplier, "L"), (self.word_multiplier, "W")):
            if times > 1:
                return f"{_TIMES_AS_LETTER.get(times, times)}{kind}"
        return ""


NO_PREMIUM = Premium()
