"""How either-or, prefix and suffix tiles are written: `A/E`, `RE-` and `-ED`."""

import re
from typing import NamedTuple

from boggle_lsp.document.spans import Token
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, is_word, letters_of
from boggle_lsp.engine.model.tile import AFFIX, EITHER

HYPHENS = "-‐‑–−"  # with those that a word processor makes of it

_SPELLING = f"([^{HYPHENS}{EITHER}]{{1,24}}+)"
_FORMS = {
    f"{{}}{EITHER}{{}}": re.compile(f"{_SPELLING}{EITHER}{_SPELLING}"),
    f"{{}}{AFFIX}": re.compile(f"{_SPELLING}[{HYPHENS}]"),
    f"{AFFIX}{{}}": re.compile(f"[{HYPHENS}]{_SPELLING}"),
}
_LETTER = r"(?:[^\W\d_]|[\u0300-\u1fff])"  # the range has the marks that may end a letter
_SIGN_AT_LETTER = re.compile(f"{_LETTER}[{HYPHENS}/]|[{HYPHENS}/]{_LETTER}")


class SpecialToken(Token):
    """A token that has the form of a special tile, in a puzzle that allows those."""

    __slots__ = ()


class SpecialParts(NamedTuple):
    """A special tile, taken apart."""

    form: str  # a template for `str.format`, which takes the spellings
    spellings: tuple[str, ...]


def special_parts(written: str) -> SpecialParts | None:
    """Takes a special tile apart. It does not judge whether the spellings are letters."""
    for form, pattern in _FORMS.items():
        if match := pattern.fullmatch(written):
            return SpecialParts(form, match.groups())
    return None


def looks_special(written: str) -> bool:
    """Whether text has the form of a special tile, with one to three letters in each spelling."""
    parts = special_parts(written) if len(written) > 1 else None
    return parts is not None and all(
        is_word(spelling) and len(letters_of(spelling)) <= MAX_TILE_LETTERS
        for spelling in parts.spellings
    )


def has_sign_at_letter(text: str) -> bool:
    """Whether a slash or a hyphen touches a letter, as it does in every special tile."""
    return bool(_SIGN_AT_LETTER.search(text))
