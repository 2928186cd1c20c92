"""Letters as chat programs draw them: regional indicators, and letters in squares or circles."""

from string import ascii_uppercase

from boggle_lsp.engine.model.language import visible

# Each of these starts a run of 26 code points, from A to Z.
_FIRST_LETTERS = (
    "\N{REGIONAL INDICATOR SYMBOL LETTER A}",
    "\N{SQUARED LATIN CAPITAL LETTER A}",
    "\N{NEGATIVE SQUARED LATIN CAPITAL LETTER A}",
    "\N{CIRCLED LATIN CAPITAL LETTER A}",
    "\N{CIRCLED LATIN SMALL LETTER A}",
    "\N{NEGATIVE CIRCLED LATIN CAPITAL LETTER A}",
)
_PLAIN_LETTERS = {
    ord(first) + number: letter
    for first in _FIRST_LETTERS
    for number, letter in enumerate(ascii_uppercase)
}


def with_plain_letters(text: str) -> str:
    """Writes each emoji letter as a plain capital. Every character keeps its offset."""
    return text if text.isascii() else text.translate(_PLAIN_LETTERS)


def tile_text(written: str) -> str:
    """Returns a tile as it is written, but with plain letters and no invisible characters."""
    return written if written.isascii() else visible(written).translate(_PLAIN_LETTERS)
