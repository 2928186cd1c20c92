"""A letter is one alphabetic character, with any marks that Unicode cannot compose into it."""

import unicodedata
from collections.abc import Sequence

MAX_WORD_LETTERS = 256
MAX_TILE_LETTERS = 3


def is_mark(character: str) -> bool:
    """Whether a character combines with the one before it, as an accent or a vowel sign does."""
    return unicodedata.category(character)[0] == "M"


def letters_of(text: str) -> Sequence[str]:
    """Splits text into letters. Text that has no marks is returned as it is."""
    if text.isalpha() or text.isascii():
        return text
    letters: list[str] = []
    for character in text:
        if letters and is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def is_word(text: str) -> bool:
    """Whether `text` is letters only."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in text)
