"""Lines text up in the columns of a terminal or an editor."""

from collections.abc import Sequence


def display_width(text: str) -> int:
    """Returns the number of columns that `text` takes, where a wide character takes two."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(wcswidth(text), 0) or len(text)


def padded(text: str, width: int) -> str:
    """Adds spaces to `text` until it is `width` columns wide."""
    return text + " " * (width - display_width(text))


def aligned(rows: Sequence[Sequence[str]], gap: str = " ") -> list[str]:
    """Joins each row into a line, with all cells as wide as the widest."""
    cells = set().union(*rows)
    if "".join(cells).isascii() and set(map(len, cells)) == {1}:  # nothing needs padding
        return [gap.join(row).rstrip() for row in rows]
    width = max(map(display_width, cells), default=0)
    filled = {cell: padded(cell, width) for cell in cells}
    return [gap.join([filled[cell] for cell in row]).rstrip() for row in rows]
