"""Chooses the seed of a search."""

import secrets
import zlib

from boggle_lsp.document.puzzle import Puzzle

_BELOW = 1 << 31  # a seed that is made here fits the integers of any client


def seed_of(puzzle: Puzzle, *, again: bool = False) -> int:
    """Returns the seed that a puzzle's settings give it, or else a random one.

    With `again`, a written seed is mixed with the tiles, since it may be the one that gave them.
    """
    seed = puzzle.settings.seed
    if seed is None:
        return secrets.randbelow(_BELOW)
    if puzzle.inherits("seed"):
        seed = seed_in_pack(seed, puzzle.index)
    if again and puzzle.board and puzzle.has_letters:
        return _mixed(seed, *puzzle.board.tiles)
    return seed


def seed_in_pack(seed: int, index: int) -> int:
    """Gives each puzzle of a pack a seed of its own. The first keeps the pack's.

    Adding the index would make the packs of seeds 1 and 2 share all but one of their boards.
    """
    return _mixed(seed, index) if index else seed


def _mixed(*parts: object) -> int:
    return zlib.crc32(" ".join(map(str, parts)).encode()) % _BELOW
