"""Small pieces of English that messages are built from."""

from collections.abc import Iterable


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


def closest(written: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that `written` is probably a misspelling of, ignoring case."""
    import difflib

    by_lower = {choice.lower(): choice for choice in choices}
    matches = difflib.get_close_matches(written.lower()[:64], by_lower, 1, 0.65)
    return by_lower[matches[0]] if matches else None
