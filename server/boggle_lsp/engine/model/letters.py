"""What a letter is.

It is one alphabetic character, with any marks that Unicode cannot compose into it, or two such
characters around an inner sign, as in Catalan L·L and Breton C’H. `Language.spell` writes an inner
sign only in the letters of its alphabet, and elsewhere a look-alike that is no part of any letter.
So the functions here need no language.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, pairwise

MAX_WORD_LETTERS = 256
MAX_TILE_LETTERS = 3

LOOSE_SIGNS = {"·": "\N{HYPHENATION POINT}", "’": "'"}  # each inner sign, with its look-alike

_SIGNED_LETTER = re.compile(rf"[^\W\d_][{''.join(LOOSE_SIGNS)}][^\W\d_]")
_LETTER_START = re.compile(f"{_SIGNED_LETTER.pattern}|.", re.DOTALL)
_FIRST_JOINING_LETTER = "\u0900"  # no letter before Devanagari shares a cluster with another


def is_mark(character: str) -> bool:
    """Whether a character combines with the one before it, as an accent or a vowel sign does."""
    return unicodedata.category(character)[0] == "M"


def letters_of(text: str) -> Sequence[str]:
    """Splits text into letters. Text that has no marks is returned as it is."""
    if text.isalpha() or text.isascii():
        return text
    if not any(map(is_mark, set(text))):
        return _LETTER_START.findall(text)
    pieces = _LETTER_START.finditer(text)
    starts = [piece.start() for piece in pieces if piece.start() == 0 or not is_mark(piece[0][0])]
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def letters_of_each(texts: Collection[str]) -> Iterable[Sequence[str]]:
    """Does what `letters_of` does for many texts, which mostly takes one look at them all."""
    return texts if "".join(texts).isalpha() else map(letters_of, texts)


def with_inner_signs(text: str) -> str:
    """Writes each look-alike of an inner sign as the sign itself."""
    return text.translate({ord(loose): inner for inner, loose in LOOSE_SIGNS.items()})


def is_signed_letter(written: str) -> bool:
    """Whether text has the form of one letter with a sign inside, such as L·L or C'H."""
    return len(written) == 3 and bool(_SIGNED_LETTER.fullmatch(with_inner_signs(written)))


def graphemes(text: str) -> Sequence[str]:
    """Splits text into what a reader sees as characters. A conjunct such as त्र is two letters."""
    if text.isascii() or (text.isalpha() and max(text) < _FIRST_JOINING_LETTER):
        return text
    from wcwidth import iter_graphemes

    return list(iter_graphemes(text))


def stands_alone(letter: str) -> bool:
    """Whether a letter does not join the one before it, as the Thai vowel ำ does."""
    return len(graphemes(f"A{letter}")) > 1


def clusters(word: str) -> Sequence[str]:
    """Splits a word into the tiles that a reader makes of it: letters, and conjuncts such as त्र.

    A conjunct that is too long for one tile loses its first letters to another.
    """
    letters, seen = letters_of(word), graphemes(word)
    if isinstance(seen, str):
        return letters
    breaks = set(accumulate(map(len, seen)))
    groups: list[list[str]] = []
    for letter, end in reversed(list(zip(letters, accumulate(map(len, letters)), strict=True))):
        if end in breaks or len(groups[-1]) == MAX_TILE_LETTERS:
            groups.append([])
        groups[-1].insert(0, letter)
    return ["".join(group) for group in reversed(groups)]


def conjuncts_in(words: Iterable[str]) -> list[str]:
    """Returns each cluster of several letters, as often as the words have it."""
    every = (cluster for word in words if not word.isascii() for cluster in clusters(word))
    return [cluster for cluster in every if len(letters_of(cluster)) > 1]


def is_word(text: str) -> bool:
    """Whether `text` is letters only."""
    if text.isalpha():
        return True
    if text.isascii():
        return False
    text = _SIGNED_LETTER.sub(lambda letter: letter[0][::2], text)
    return text[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in text)
