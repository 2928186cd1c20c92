"""What one square of a board shows."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.engine.model.letters import letters_of


class Tile(NamedTuple):
    """A tile shows one to three capital letters, or is a block or a wildcard.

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
    def letters(self) -> Sequence[str]:
        """The letters that it shows. A block and a wildcard show none."""
        return () if self.spelling in _SIGNS else letters_of(self.spelling)

    @property
    def length(self) -> int:
        """The number of a word's letters that it spells."""
        return 1 if self.is_wildcard else len(self.letters)

    def fits(self, letters: Sequence[str], place: int) -> bool:
        """Whether it can spell the letters of a word that start at `place`."""
        if self.is_wildcard:
            return place < len(letters)
        own = tuple(self.letters)
        return bool(own) and own == tuple(letters[place : place + len(own)])


BLOCK = Tile(".")
WILDCARD = Tile("?")
_SIGNS = frozenset({BLOCK.spelling, WILDCARD.spelling})
