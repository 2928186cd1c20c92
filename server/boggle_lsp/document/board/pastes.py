"""Recognises what comes along with a pasted board: the code around an array, and emoji letters."""

import re
from string import ascii_uppercase

from boggle_lsp.engine.model.language import visible

_NAME = r"[A-Za-z_]\w*+"
_TYPE_AND_NAME = r"[A-Za-z_][\w\s\[\]<>,.:;*&]*+"
# Such as `new char[][]`, `np.array`, `vec!`, or Go's `[][]byte`.
_CONSTRUCTOR = r"new\b[\w\s\[\]]*+|[A-Za-z_][\w.]*+!?|(?:\[\d*+\])++\w++"
_ARRAY_START = r"""[\[{]|\(\s*+(?:[\[("']|$)"""
_DECLARATION = re.compile(
    rf"\s*+(?:{_TYPE_AND_NAME}=\s*+(?:{_CONSTRUCTOR})?(?={_ARRAY_START})|{_NAME}\s*+=\s*+(?=\())"
)
_LONE_DECLARATION = re.compile(rf"\s*+{_TYPE_AND_NAME}=\s*+(?:new\b[\w\s\[\]]*+)?")
_DIMENSIONS = re.compile(r"\[([0-9]{1,3})\]\[([0-9]{1,3})\]")
_QUOTED = re.compile(r""""[^"]*+"|'[^']*+'""")
_ONLY_STRINGS = re.compile(rf"(?:[\s,;\[\](){{}}]++|{_QUOTED.pattern})*+")
_BRACED_ARRAY = re.compile(r"""\ufeff?\s*+\{\s*+(?:\{|(?:"[^"]*+"|'[^']*+')\s*+,\s*+["'])""")
_KEY_END = re.compile(r"""["']\s*+:""")
CODE_COMMENT = re.compile(r"""(?<=[\[\]{}"'])[\s,;]*+(//|/\*)""")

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


def declaration_end(source: str, start: int, end: int) -> int:
    """Returns where a line goes on after a declaration such as `char board[2][2] =`.

    That is `start` for a line that has none.
    """
    if source.find("=", start, end) < 0:
        return start
    declaration = _DECLARATION.match(source, start, end)
    return declaration.end() if declaration else start


def is_lone_declaration(text: str) -> bool:
    """Whether a line is such as `char board[2][2] =`, whose array starts on the next line."""
    return "=" in text and bool(_LONE_DECLARATION.fullmatch(text))


def declared_size(text: str) -> tuple[int, int] | None:
    """Returns the rows and columns that a line such as `char board[2][3] = {` declares."""
    dimensions = _DIMENSIONS.search(text, 0, declaration_end(text, 0, len(text)))
    return (int(dimensions[1]), int(dimensions[2])) if dimensions else None


def quoted_strings(source: str, start: int, end: int) -> list[tuple[int, int]]:
    """Returns the inside of each string, if the line's array has only those and separators."""
    start = declaration_end(source, start, end)
    if not _ONLY_STRINGS.fullmatch(source, start, end):
        return []
    return [(found.start() + 1, found.end() - 1) for found in _QUOTED.finditer(source, start, end)]


def is_braced_array(text: str) -> bool:
    """Whether a source that starts with a brace is an array of C or Java, and no JSON object."""
    return bool(_BRACED_ARRAY.match(text)) and not _KEY_END.search(text)


def with_plain_letters(text: str) -> str:
    """Writes each emoji letter as a plain capital. Every character keeps its offset."""
    return text if text.isascii() else text.translate(_PLAIN_LETTERS)


def tile_text(written: str) -> str:
    """Returns a tile as it is written, but with plain letters and no invisible characters."""
    return written if written.isascii() else visible(written).translate(_PLAIN_LETTERS)
