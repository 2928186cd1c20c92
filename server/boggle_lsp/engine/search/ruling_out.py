"""Proofs that a word has no path, for boards with special tiles, which backends do not prune."""

from collections import Counter
from collections.abc import Sequence

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of

STEPS_A_LOOK = 100  # what it costs to try one tile at one place of the word


def is_ruled_out(board: Board, word: str, cancel: Cancel) -> bool:
    """Whether a word plainly has no path. Otherwise it may still have none."""
    letters = letters_of(word)
    return _lacks_letters(board, letters) or not _has_walk(board, letters, cancel)


def _lacks_letters(board: Board, letters: Sequence[str]) -> bool:
    room = sum(tile.most_letters for tile in board.tiles)
    lacking = Counter(letters) - board.letter_counts
    return len(letters) > room or lacking.total() > board.wildcard_count


def _has_walk(board: Board, letters: Sequence[str], cancel: Cancel) -> bool:
    """Whether touching tiles spell the letters, if a path could bend and come back to a tile."""
    within_reach: list[set[int]] = [set() for _ in letters]  # for each place in the word
    within_reach[0].update(range(len(board.tiles)))
    for place, indices in enumerate(within_reach):
        cancel.check()
        for index in indices:
            if spelled := board.tiles[index].spells(letters, place):
                if place + spelled == len(letters):
                    return True
                within_reach[place + spelled].update(board.topology.neighbors_of(index))
    return False
