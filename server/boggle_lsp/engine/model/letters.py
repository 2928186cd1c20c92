"""A letter is one alphabetic character, with any marks that Unicode cannot compose into it."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

MAX_WORD_LETTERS = 256
MAX_TILE_LETTERS = 3

_FIRST_JOINING_LETTER = "\u0900"  # no letter before Devanagari shares a cluster with another


def is_mark(character: str) -> bool:
    """Whether a character combines with the one before it, as an accent or a vowel sign does."""
    return unicodedata.category(character)[0] == "M"


def letters_of(text: str) -> Sequence[str]:
    """Splits text into letters. Text that has no marks is returned as it is."""
    if text.isalpha() or text.isascii():
        return text
    starts = [at for at, character in enumerate(text) if at == 0 or not is_mark(character)]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def graphemes(text: str) -> Sequence[str]:
    """Splits text into what a reader sees as characters. A conjunct such as त्र is two letters."""
    if text.isascii() or (text.isalpha() and max(text) < _FIRST_JOINING_LETTER):
        return text
    from wcwidth import iter_graphemes

    return list(iter_graphemes(text))


def is_word(text: str) -> bool:
    """Whether `text` is letters only."""
    if text.isalpha():
        return True
    return text[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in text)
