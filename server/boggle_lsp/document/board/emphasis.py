"""Tells Markdown's emphasis, as in `**MILK**`, from wildcards and blocks, which use its signs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import Layout
from boggle_lsp.document.board.notations import BARS, COMMAS, WRAPPERS, Line
from boggle_lsp.document.diagnostic import Diagnostic

_HIDDEN = "\N{WORD JOINER}"  # it is invisible, so it is no part of any tile
_NO_TILE = rf"\s*_/\-{COMMAS}{BARS}{re.escape(WRAPPERS)}"


def _between(opening: str, sign: str, after: str = "") -> re.Pattern[str]:
    """Matches text that starts and ends with a tile, and has the same signs on both sides."""
    return re.compile(rf"({opening})([^{_NO_TILE}][^{sign}]*+)(?<![{_NO_TILE}])\1{after}")


_EMPHASES = (
    _between("_{2,3}", "_"),
    _between(r"(?<!\w)_", "_", after=r"(?!\w)"),  # within a word, one underscore is only itself
    _between(r"\*{1,3}", "*"),
)


class Choice(NamedTuple):
    """Whether the signs are emphasis, and what to say about that."""

    is_emphasis: bool
    diagnostics: list[Diagnostic]


def without_emphasis(line: Line) -> Line:
    """Hides the signs that could be emphasis. A line that has none is returned itself."""
    text = written = line.text
    if "*" not in text and "_" not in text:
        return line
    for emphasis in _EMPHASES:
        text = emphasis.sub(_hide_signs, text)
    return line if text == written else line.rewritten(text)


def _hide_signs(match: re.Match[str]) -> str:
    signs = _HIDDEN * len(match[1])
    return signs + match[2] + signs


def choose_reading(lines: Sequence[Line], as_tiles: Layout, as_emphasis: Layout) -> Choice:
    """Takes the reading of `lines` that makes a board, and warns where both do."""
    if as_tiles.spellings == as_emphasis.spellings:
        return Choice(False, [])
    marked = [line for line in lines if without_emphasis(line) is not line]
    is_bold = any("**" in line.text or "__" in line.text for line in marked)
    span = marked[0].span
    if as_tiles.is_board and as_emphasis.is_board:
        kind = kinds.SIGNS_AS_EMPHASIS if is_bold else kinds.EMPHASIS_AS_TILES
        return Choice(is_bold, [kind.at(span)])
    if as_emphasis.is_board or (is_bold and not as_tiles.is_board):
        return Choice(True, [kinds.EMPHASIS_SKIPPED.at(span)])
    return Choice(False, [])
