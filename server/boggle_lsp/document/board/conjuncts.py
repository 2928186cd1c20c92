"""Notices a conjunct of an Indic script that may have been split into two tiles."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import Token

_VIRAMA_CLASS = 9  # the combining class of the signs that take a consonant's vowel away
# These are written out in full, and join no consonants.
_NEVER_JOINING = "\N{TAMIL SIGN VIRAMA}\N{SINHALA SIGN AL-LAKUNA}\N{MYANMAR SIGN ASAT}"


def split_conjuncts(line: Line, tiles: Sequence[Token]) -> Iterator[Diagnostic]:
    """Warns of the first place where a bare row was cut after a virama.

    Unicode's grapheme clusters keep the conjuncts of some scripts whole, but not those of all.
    """
    if len(line.runs) != 1 or tiles is line.hyphenated or line.text.isascii():
        return
    for left, right in pairwise(tiles):
        sign = left.text[-1:] or " "
        joins = unicodedata.combining(sign) == _VIRAMA_CLASS and sign not in _NEVER_JOINING
        if joins and right.text[:1].isalpha():
            span = left.span.to(right.span)
            yield kinds.SPLIT_CONJUNCT.at(span, left=left.text[:8], right=right.text[:8])
            return
