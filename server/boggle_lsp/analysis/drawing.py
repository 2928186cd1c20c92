"""Boards in monospaced text."""

from collections.abc import Sequence

from boggle_lsp.document.writing import aligned

_LARGEST_WHOLE = 16
_MARGIN = 2


def numbered(rows: Sequence[Sequence[str]], path: Sequence[int] = ()) -> list[list[str]]:
    """Each tile of the path with its step after it. A big board is cut down to the path's surroundings."""
    width, steps = len(rows[0]), {tile: str(step) for step, tile in enumerate(path, 1)}
    down = _window([tile // width for tile in path], len(rows))
    across = _window([tile % width for tile in path], width)
    return [[rows[row][column].capitalize() + steps.get(row * width + column, "") for column in across] for row in down]


def _window(used: Sequence[int], size: int) -> range:
    if size <= _LARGEST_WHOLE or not used:
        return range(size)
    return range(max(min(used) - _MARGIN, 0), min(max(used) + _MARGIN + 1, size))


def drawn(rows: Sequence[Sequence[str]], path: Sequence[int] = ()) -> list[str]:
    return aligned(numbered(rows, path), "  ")
