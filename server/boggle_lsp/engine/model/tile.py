"""What one square of a board shows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.engine.model.letters import letters_of

EITHER = "/"  # between the two spellings of an either-or tile
AFFIX = "-"  # after the letters of a prefix tile, and before those of a suffix tile


class Tile(NamedTuple):
    """A tile shows one to three capital letters, or is a block or a wildcard.

    A special tile has two spellings (A/E), or only starts a word (RE-), or only ends one (-ED).
    Neither spelling of a tile starts with the other, so at most one fits at any place of a word.

    `str()` gives its spelling on the wire. It is a tuple because whole boards are hashed and
    compared on every keystroke, which a tuple does without running Python code.
    """

    spelling: str

    def __str__(self) -> str:
        return self.spelling

    @property
    def is_block(self) -> bool:
        """Whether it is a hole in the board, which no path enters."""
        return self.spelling == BLOCK.spelling

    @property
    def is_wildcard(self) -> bool:
        """Whether it stands for any one letter. These are also the tiles that generate fills."""
        return self.spelling == WILDCARD.spelling

    @property
    def is_special(self) -> bool:
        """Whether it is an either-or, a prefix or a suffix tile."""
        return EITHER in self.spelling or AFFIX in self.spelling

    @property
    def only_starts(self) -> bool:
        return self.spelling.endswith(AFFIX)

    @property
    def only_ends(self) -> bool:
        return self.spelling.startswith(AFFIX)

    @property
    def choices(self) -> tuple[tuple[str, ...], ...]:
        """The letters of each spelling: two for an either-or tile, none for a block or wildcard."""
        return _choices_of(self.spelling)

    @property
    def letters(self) -> Sequence[str]:
        """All the letters that it shows. A block and a wildcard show none."""
        if self.is_special:
            return [letter for choice in self.choices for letter in choice]
        return () if self.spelling in _SIGNS else letters_of(self.spelling)

    @property
    def length(self) -> int:
        """The fewest of a word's letters that it spells."""
        return 1 if self.is_wildcard else min(map(len, self.choices), default=0)

    @property
    def most_letters(self) -> int:
        """The most of a word's letters that it spells."""
        return max(map(len, self.choices), default=self.length)

    def spells(self, letters: Sequence[str], place: int) -> int:
        """Returns how many of a word's letters it spells from `place` on: 0 if it does not fit."""
        if place < len(letters) and letters[place] == self.spelling:  # as for most tiles that fit
            return 1
        if self.is_wildcard:
            return int(place < len(letters))
        if place and self.only_starts:
            return 0
        for choice in self.choices:
            end = place + len(choice)
            if choice == tuple(letters[place:end]):
                return 0 if self.only_ends and end < len(letters) else len(choice)
        return 0


BLOCK = Tile(".")
WILDCARD = Tile("?")
_SIGNS = frozenset({BLOCK.spelling, WILDCARD.spelling})


@lru_cache(maxsize=1024)
def _choices_of(spelling: str) -> tuple[tuple[str, ...], ...]:
    if spelling in _SIGNS:
        return ()
    return tuple(tuple(letters_of(each)) for each in spelling.strip(AFFIX).split(EITHER))
