"""Small pieces of English for messages, and text that is lined up in columns."""

from collections.abc import Iterable, Sequence
from itertools import islice


def clip(text: str, most: int = 40) -> str:
    """Makes a user's text fit a message: short, on one line, and with nothing unprintable."""
    text = text if len(text) <= most else text[: most - 1] + "…"
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def counted(number: int, noun: str) -> str:
    """Writes a number with its noun, as in "1 tile" and "1,024 tiles"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def either(choices: Iterable[str], conjunction: str = "or") -> str:
    """Joins one or more choices as a sentence does: "a, b or c"."""
    *others, last = choices
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def first_few(names: Iterable[str], count: int, most: int) -> str:
    """Joins the first of `count` names, as in "a, b and 7 more". It reads no further ones."""
    rest = [f"{count - most:,} more"] if count > most else []
    return either([*islice(names, most), *rest], "and")


def closest(written: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that `written` is probably a misspelling of, ignoring case."""
    import difflib

    by_lower = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(written.lower()[:64], by_lower, 1, 0.65)
    return by_lower[matches[0]] if matches else None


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
